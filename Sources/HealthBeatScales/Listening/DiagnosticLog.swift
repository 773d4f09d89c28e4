import Platform

/// What one device has broadcast, for someone who wants to add its family. It is in English, has no
/// date, and has `xx` wherever the device gave its address or a part of it.
struct DiagnosticLog {
  private static let mostPackets = 500
  /// A shorter piece of an address is found by chance too often, and tells little.
  private static let shortestHiddenRun = 2

  private var packets: [(seconds: Double, advertisement: Advertisement)] = []

  /// Keeps the latest packets, and leaves out repeats.
  mutating func add(_ advertisement: Advertisement, at seconds: Double) {
    let hasData = !advertisement.serviceData.isEmpty || !advertisement.manufacturerData.isEmpty
    let last = packets.last?.advertisement
    let isIntroduced = last?.name == advertisement.name && last?.services == advertisement.services
    guard advertisement != last, hasData || !isIntroduced else { return }
    packets.append((seconds, advertisement))
    if packets.count > Self.mostPackets { packets.removeFirst() }
  }

  var text: String {
    guard let start = packets.first?.seconds, let latest = packets.last?.advertisement else {
      return ""
    }
    let runs = Self.runs(of: latest.address)
    let family = packets.lazy.compactMap { ScaleFamily(recognising: $0.advertisement) }.first
    let services = latest.services.map { Self.hiding(runs, in: $0) }.sorted()
    var lines = [
      "Health Beat \(Product.version) scale log",
      "name: " + Self.hiding(runs, inText: latest.name?.withoutControlCharacters ?? ""),
      "family: " + (family?.rawValue ?? "unknown"),
      "services: " + services.joined(separator: " "),
    ]
    for (seconds, advertisement) in packets {
      let serviceLines = advertisement.serviceData.map { uuid, packet in
        "service \(Self.hiding(runs, in: uuid)): \(Self.hiding(runs, in: packet.bytes))"
      }
      // The key is shown as the first two bytes, which it is on the air. An address can span both.
      let manufacturerLines = advertisement.manufacturerData.map { key, packet in
        "manufacturer: " + Self.hiding(runs, in: key.littleEndianBytes() + packet.bytes)
      }
      let milliseconds = Int((seconds - start) * 1000)
      lines += (serviceLines + manufacturerLines).sorted().map { "\(milliseconds) ms \($0)" }
    }
    return lines.joined(separator: "\n") + "\n"
  }

  /// The shortest pieces of an address, forwards and backwards. Every longer piece is made of them.
  private static func runs(of address: BluetoothAddress) -> [[UInt8]] {
    (0...address.bytes.count - shortestHiddenRun).flatMap { start in
      let run = Array(address.bytes[start..<start + shortestHiddenRun])
      return [run, run.reversed()]
    }
  }

  private static func hiding(_ runs: [[UInt8]], in bytes: [UInt8]) -> String {
    let hidden = positions(of: runs, in: bytes)
    return bytes.indices.map { hidden.contains($0) ? "xx" : bytes[$0].hex() }.joined(separator: " ")
  }

  private static func hiding(_ runs: [[UInt8]], in uuid: BluetoothUUID) -> String {
    uuid.shortText == uuid.text ? hiding(runs, inText: uuid.text) : uuid.shortText
  }

  /// Hides hexadecimal digits in any case, whatever punctuation stands between them.
  private static func hiding(_ runs: [[UInt8]], inText text: String) -> String {
    var characters = Array(text)
    let places = characters.indices.filter { characters[$0].isLetter || characters[$0].isNumber }
    let digitRuns = runs.map { run in run.flatMap { [Int($0 >> 4), Int($0 & 0xF)] } }
    let digits = places.map { characters[$0].hexDigitValue ?? -1 }
    for position in positions(of: digitRuns, in: digits) { characters[places[position]] = "x" }
    return String(characters)
  }

  private static func positions<Item: Equatable>(of runs: [[Item]], in items: [Item]) -> Set<Int> {
    var found = Set<Int>()
    for start in items.indices {
      for run in runs where items[start...].starts(with: run) {
        found.formUnion(start..<start + run.count)
      }
    }
    return found
  }
}
