import HealthBeatModel
import Platform
import TestSupport

@testable import HealthBeatScales

let address: BluetoothAddress = {
  guard let address = BluetoothAddress("C8:47:8C:12:34:56") else { preconditionFailure() }
  return address
}()

let scale = Scale(address: address, displayUnit: .kilograms, readerID: 0x0102_0304)

/// A time on the tenth of March 2026, this many seconds after seven in the morning.
func morning(_ seconds: Int = 0) -> Moment {
  let wall = scaleClock(seconds)
  return Zone.local.moment(date: wall.date, time: wall.time)
}

/// The same time as a scale's clock gives it.
func scaleClock(_ seconds: Int = 0) -> Moment {
  Moment(unixSeconds: day("2026-03-10").dayNumber * 86_400 + 7 * 3600 + seconds, utcOffset: nil)
}

let unsetClock = Moment(unixSeconds: 37_000, utcOffset: nil)

func little(_ number: Int, size: Int = 2) -> [UInt8] { number.littleEndianBytes(size: size) }
func big(_ number: Int, size: Int = 2) -> [UInt8] { little(number, size: size).reversed() }
func dateBytes(_ moment: Moment) -> [UInt8] { Array(moment.currentTimeBytes.prefix(7)) }

/// A packet of zeros, with these bytes at these offsets.
func layout(_ size: Int, _ fields: [Int: [UInt8]]) -> [UInt8] {
  var bytes = [UInt8](repeating: 0, count: size)
  for (offset, field) in fields {
    bytes.replaceSubrange(offset..<offset + field.count, with: field)
  }
  return bytes
}

func advertisement(service: BluetoothUUID, _ bytes: [UInt8]) -> Advertisement {
  var advertisement = Advertisement(address: address)
  advertisement.serviceData[service] = Packet(bytes)
  return advertisement
}

func advertisement(key: UInt16, _ bytes: [UInt8], name: String? = nil) -> Advertisement {
  var advertisement = Advertisement(address: address, name: name)
  advertisement.manufacturerData[key] = Packet(bytes)
  return advertisement
}

extension [ConversationStep] {
  var readings: [ScaleReading] {
    compactMap { if case .reading(let one) = $0 { one } else { nil } }
  }

  var writes: [[UInt8]] {
    compactMap { if case .request(.write(let bytes, _)) = $0 { bytes } else { nil } }
  }
}
