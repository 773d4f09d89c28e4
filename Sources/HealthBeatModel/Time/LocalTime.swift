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
    let aroundDecimalMark = text.utf8.split(omittingEmptySubsequences: false) {
      $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: ",")
    }
    let parts = aroundDecimalMark[0].split(
      separator: UInt8(ascii: ":"), omittingEmptySubsequences: false)
    let numbers = parts.compactMap(digitsValue)
    guard (2...3).contains(parts.count), numbers.count == parts.count else { return nil }
    if let fraction = aroundDecimalMark.dropFirst().first {
      guard aroundDecimalMark.count == 2, parts.count == 3, digitsValue(fraction) != nil else {
        return nil
      }
    }
    self.init(hour: numbers[0], minute: numbers[1], second: numbers.count == 3 ? numbers[2] : 0)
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
