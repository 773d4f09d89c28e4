// Feeds the scales' decoders and conversations. An input is a run of packets, each after two bytes
// that give its source and its length.

@testable import HealthBeatModel
@testable import HealthBeatScales

private let keys: [UInt16] = [0x01C0, 0xF0FF, 0xFFFF, 0x06D0]
private let services: [BluetoothUUID] = [0x181D, 0x181B, 0xFCD2]
private let characteristics: [BluetoothUUID] = [
  0x2A2B, 0x2A9C, 0x2A9D, 0x2A9F, 0xFFF1, 0xFFF2, 0xFFE4, 0xFFE9,
  BluetoothUUID("00002a2f-0000-3512-2118-0009af100700"),
]

/// Checks that no packets date a reading in the future, or make us ask for a QN scale's memory.
func checkScales(_ bytes: [UInt8], today: LocalDate) {
  guard let address = BluetoothAddress("C8:47:8C:12:34:56") else { fatalError("Not an address") }
  let scale = Scale(address: address, displayUnit: .kilograms, readerID: 1)
  var conversations = ScaleFamily.allCases.compactMap {
    $0.conversation(with: scale, offering: Set(characteristics))
  }
  var settler = Settler(address: address)
  var log = DiagnosticLog()
  var seconds = Moment(date: today).unixSeconds
  var rest = bytes[...]
  while let source = rest.popFirst().map(Int.init), let size = rest.popFirst() {
    let packet = Packet(rest.prefix(Int(size % 32)))
    rest = rest.dropFirst(packet.count)
    seconds += Int(size / 32) * 30
    let now = Moment(unixSeconds: seconds, utcOffset: nil)

    var heard = Advertisement(address: address, name: "eufy T9150")
    heard.manufacturerData[keys[source % keys.count]] = packet
    heard.serviceData[services[source % services.count]] = packet
    if rest.isEmpty { log.add(heard, at: 0) }
    var samples = [ScaleFamily(recognising: heard)?.sample(in: heard)].compactMap { $0 }
    var readings: [ScaleReading] = []
    for index in conversations.indices {
      let characteristic = characteristics[source % characteristics.count]
      var steps = conversations[index].receive(packet, from: characteristic, at: now)
      if source >= 128 { steps += conversations[index].resume() }
      for case .sample(let sample) in steps { samples.append(sample) }
      for case .reading(let reading) in steps { readings.append(reading) }
      for case .request(.write(let written, 0xFFF2)) in steps {
        precondition(written.first != 0x22, "A QN scale's memory was asked for")
      }
    }
    for case .reading(let reading) in samples.flatMap({ settler.hear($0, at: now) }) {
      readings.append(reading)
    }
    precondition(readings.allSatisfy { $0.moment.date <= now.date }, "A reading is in the future")
  }
  // This only needs not to crash.
  _ = log.text
}
