/// A time of day on the wall clock, to the second.
public struct LocalTime: Hashable, Comparable, Sendable, CustomStringConvertible {
  static let secondsPerDay = 86_400
  private static let secondsPerHour = 3600

  private let storedSeconds: Int32

  public init?(secondOfDay: Int) {
    guard (0..<Self.secondsPerDay).contains(secondOfDay) else { return nil }
    storedSeconds = Int32(secondOfDay)
  }

  public init?(hour: Int, minute: Int, second: Int = 0) {
    guard (0..<24).contains(hour), (0..<60).contains(minute), (0..<60).contains(second) else {
      return nil
    }
    self.init(secondOfDay: hour * Self.secondsPerHour + minute * 60 + second)
  }

  /// Reads `07:30` or `07:30:15`, dropping any fraction of a second.
  public init?(iso text: some StringProtocol) {
    let bytes = Array(text.utf8)
    let decimalMark = bytes.firstIndex { $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: ",") }
    let whole = bytes[..<(decimalMark ?? bytes.endIndex)]
    guard let (hour, minute, second) = digitGroups(whole, separator: ":") else { return nil }
    if let decimalMark {
      guard second != nil, digitsValue(bytes[(decimalMark + 1)...]) != nil else { return nil }
    }
    self.init(hour: hour, minute: minute, second: second ?? 0)
  }

  public var secondOfDay: Int { Int(storedSeconds) }
  public var hour: Int { secondOfDay / Self.secondsPerHour }
  public var minute: Int { secondOfDay / 60 % 60 }
  public var second: Int { secondOfDay % 60 }

  /// The ISO 8601 form, with seconds.
  public var description: String {
    "\(padded(hour, to: 2)):\(padded(minute, to: 2)):\(padded(second, to: 2))"
  }

  public static func < (left: LocalTime, right: LocalTime) -> Bool {
    left.secondOfDay < right.secondOfDay
  }
}
