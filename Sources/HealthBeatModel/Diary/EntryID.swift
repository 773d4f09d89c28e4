/// Names an entry on every computer, for good. It is written as `1f3a-09bc-11d2-77e0`, which no
/// spreadsheet takes for a number.
public struct EntryID: Hashable, Sendable, LosslessStringConvertible {
  private static let digitCount = 16
  private static let digitsPerGroup = 4
  private static let hexDigits = Array("0123456789abcdef".utf8)

  package let bits: Int64

  package init(bits: Int64) { self.bits = bits }

  /// A new id for a typed entry. Its top bit is clear, and that of an imported row's id is set.
  public static func random(using generator: inout some RandomNumberGenerator) -> EntryID {
    EntryID(bits: .random(in: 1...Int64.max, using: &generator))
  }

  /// The id of an imported row, which is the same on every computer. Give the moment as the file
  /// states it, before any change of zone.
  ///
  /// The fields are packed and not hashed, so that different rows cannot collide. Stored diaries
  /// depend on this layout.
  public init(importing weight: Weight, at moment: Moment) {
    // A missing time or offset is stored as 0, so real ones count from 1. Offsets are in quarter
    // hours, shifted so that 1 is 14 hours behind UTC and 57 is UTC itself.
    let codeOfZeroOffset = 57
    let time = moment.time.map { $0.secondOfDay + 1 }
    let offset = moment.utcOffset.map { ($0.minutes / 15 + codeOfZeroOffset).clamped(to: 1...127) }
    let fields = [
      (value: moment.date - .earliest, bitCount: 17),
      (value: time ?? 0, bitCount: 17),
      (value: offset ?? 0, bitCount: 7),
      (value: weight.unit == .kilograms ? 0 : 1, bitCount: 1),
      (value: weight.thousandths, bitCount: 21),
    ]
    // The fields take 63 bits, so the 1 that they follow ends up as the top bit.
    bits = fields.reduce(1) { packed, field in
      let mask = (1 << field.bitCount) - 1
      return (packed << field.bitCount) | Int64(field.value & mask)
    }
  }

  /// Reads sixteen hexadecimal digits, with or without hyphens.
  public init?(_ text: String) {
    var value: UInt64 = 0
    var count = 0
    for byte in text.utf8 where byte != UInt8(ascii: "-") {
      guard let digit = Character(Unicode.Scalar(byte)).hexDigitValue else { return nil }
      value = value << 4 | UInt64(digit)
      count += 1
    }
    guard count == Self.digitCount else { return nil }
    bits = Int64(bitPattern: value)
  }

  public var description: String {
    let length = Self.digitCount + Self.digitCount / Self.digitsPerGroup - 1
    return String(unsafeUninitializedCapacity: length) { text in
      var rest = UInt64(bitPattern: bits)
      for place in (0..<length).reversed() {
        if (place + 1).isMultiple(of: Self.digitsPerGroup + 1) {
          text[place] = UInt8(ascii: "-")
        } else {
          text[place] = Self.hexDigits[Int(rest % 16)]
          rest /= 16
        }
      }
      return length
    }
  }
}
