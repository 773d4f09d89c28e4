import HealthBeatModel

/// The bytes of an advertisement or a notification.
///
/// A byte past the end reads as zero, so a short packet can never stop the program. Each decoder
/// checks the length that its layout needs.
package struct Packet: Hashable, Sendable {
  package let bytes: [UInt8]

  package init(_ bytes: some Sequence<UInt8>) { self.bytes = Array(bytes) }

  var count: Int { bytes.count }

  subscript(offset: Int) -> UInt8 { bytes.indices.contains(offset) ? bytes[offset] : 0 }

  subscript(offsets: Range<Int>) -> Packet { Packet(offsets.map { self[$0] }) }

  func littleEndian(at offset: Int, size: Int = 2) -> Int {
    self[offset..<offset + size].bytes.reversed().reduce(0) { $0 << 8 | Int($1) }
  }

  func bigEndian(at offset: Int, size: Int = 2) -> Int {
    self[offset..<offset + size].bytes.reduce(0) { $0 << 8 | Int($1) }
  }

  /// Reads Bluetooth's seven bytes of date and time. Returns nil if the calendar has no such time.
  func clock(at offset: Int) -> Moment? {
    let fields = self[offset + 2..<offset + 7].bytes.map(Int.init)
    guard let date = LocalDate(year: littleEndian(at: offset), month: fields[0], day: fields[1]),
      let time = LocalTime(hour: fields[2], minute: fields[3], second: fields[4])
    else { return nil }
    return Moment(date: date, time: time)
  }
}

extension BinaryInteger {
  /// Whether a bit is set. Bit 0 is the lowest.
  func hasBit(_ bit: Int) -> Bool { self >> bit & 1 == 1 }

  func littleEndianBytes(size: Int = 2) -> [UInt8] {
    (0..<size).map { UInt8(truncatingIfNeeded: self >> ($0 * 8)) }
  }

  /// Hexadecimal in lower case, with zeros in front to make up this many digits.
  func hex(digits: Int = 2) -> String {
    let text = String(self, radix: 16)
    return String(repeating: "0", count: Swift.max(0, digits - text.count)) + text
  }
}

extension LocalDate {
  /// The year, the month and the day, as Bluetooth writes them.
  var bluetoothBytes: [UInt8] { year.littleEndianBytes() + [UInt8(month), UInt8(day)] }
}

extension Moment {
  /// The value of the Current Time characteristic: date, time, weekday, and two bytes of zero for
  /// the fraction of a second and the reason for the change.
  var currentTimeBytes: [UInt8] {
    let fields = [time?.hour ?? 0, time?.minute ?? 0, time?.second ?? 0, date.weekday, 0, 0]
    return date.bluetoothBytes + fields.map { UInt8($0) }
  }
}
