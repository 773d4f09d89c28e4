/// A time of day on the wall clock, to the second.
public struct LocalTime: Hashable, Comparable, Sendable, CustomStringConvertible {
  private let count: Int32

  public init?(secondOfDay: Int) {
    guard (0..<86_400).contains(secondOfDay) else { return nil }
    count = Int32(secondOfDay)
  }

  public init?(hour: Int, minute: Int, second: Int = 0) {
    guard (0..<24).contains(hour), (0..<60).contains(minute), (0..<60).contains(second) else {
      return nil
    }
    self.init(secondOfDay: hour * 3600 + minute * 60 + second)
  }

  /// Reads `07:30` or `07:30:15`, dropping any fraction of a second.
  public init?(iso text: some StringProtocol) {
    let halves = text.utf8.split(omittingEmptySubsequences: false) { $0 == 46 || $0 == 44 }
    let parts = halves[0].split(separator: UInt8(ascii: ":"), omittingEmptySubsequences: false)
    let numbers = parts.compactMap(digitsValue)
    guard (2...3).contains(parts.count), numbers.count == parts.count,
      halves.count == 1 || (halves.count == 2 && parts.count == 3 && digitsValue(halves[1]) != nil)
    else { return nil }
    self.init(hour: numbers[0], minute: numbers[1], second: numbers.count == 3 ? numbers[2] : 0)
  }

  public var secondOfDay: Int { Int(count) }
  public var hour: Int { secondOfDay / 3600 }
  public var minute: Int { secondOfDay / 60 % 60 }
  public var second: Int { secondOfDay % 60 }

  /// The ISO 8601 form, with seconds.
  public var description: String {
    "\(padded(hour, to: 2)):\(padded(minute, to: 2)):\(padded(second, to: 2))"
  }

  public static func < (left: LocalTime, right: LocalTime) -> Bool { left.count < right.count }
}

/// How far a wall clock is ahead of UTC.
public struct UTCOffset: Hashable, Sendable, CustomStringConvertible {
  private let count: Int16

  /// Fails beyond 18 hours either way.
  public init?(minutes: Int) {
    guard (-1080...1080).contains(minutes) else { return nil }
    count = Int16(minutes)
  }

  /// Reads `+01:00`, `-0530` or `+01`.
  public init?(iso text: some StringProtocol) {
    guard let sign = text.first, sign == "+" || sign == "-" else { return nil }
    let digits = text.utf8.dropFirst().filter { $0 != UInt8(ascii: ":") }
    guard digits.count == 2 || digits.count == 4, let value = digitsValue(digits) else {
      return nil
    }
    let (hours, minutes) = digits.count == 2 ? (value, 0) : (value / 100, value % 100)
    guard minutes < 60 else { return nil }
    self.init(minutes: (sign == "-" ? -1 : 1) * (hours * 60 + minutes))
  }

  public var minutes: Int { Int(count) }

  /// The ISO 8601 form, such as `+01:00`.
  public var description: String {
    (minutes < 0 ? "-" : "+") + padded(abs(minutes) / 60, to: 2) + ":"
      + padded(abs(minutes) % 60, to: 2)
  }
}
