/// Names an entry on every computer, for good. Written as `1f3a-09bc-11d2-77e0`, which no
/// spreadsheet takes for a number.
public struct EntryID: Hashable, Sendable, LosslessStringConvertible {
  package let bits: Int64

  package init(bits: Int64) { self.bits = bits }

  /// A new id for a typed entry. Its top bit is clear.
  public static func random(using generator: inout some RandomNumberGenerator) -> EntryID {
    EntryID(bits: .random(in: 1...Int64.max, using: &generator))
  }

  /// The id of an imported row, the same on every computer. Give the moment as the file states it,
  /// before any change of zone.
  ///
  /// The fields are packed and not hashed, so that different rows cannot collide. Stored diaries
  /// depend on this layout.
  public init(importing weight: Weight, at moment: Moment) {
    let quarterHours = moment.utcOffset.map { ($0.minutes / 15 + 57).clamped(to: 1...127) }
    let fields = [
      (value: moment.date - .earliest, width: 17),
      (value: (moment.time?.secondOfDay ?? -1) + 1, width: 17),
      (value: quarterHours ?? 0, width: 7),
      (value: weight.unit == .kilograms ? 0 : 1, width: 1),
      (value: weight.thousandths, width: 21),
    ]
    bits = fields.reduce(1) { $0 << $1.width | Int64($1.value & (1 << $1.width - 1)) }
  }

  public init?(_ text: String) {
    let digits = text.filter { $0 != "-" }
    guard digits.utf8.count == 16, digits.first != "+", let value = UInt64(digits, radix: 16) else {
      return nil
    }
    bits = Int64(bitPattern: value)
  }

  public var description: String {
    String(unsafeUninitializedCapacity: 19) { text in
      var rest = UInt64(bitPattern: bits)
      for place in (0..<19).reversed() {
        guard place % 5 != 4 else {
          text[place] = UInt8(ascii: "-")
          continue
        }
        let digit = UInt8(rest & 15)
        text[place] = digit + (digit < 10 ? 48 : 87)
        rest >>= 4
      }
      return 19
    }
  }
}
