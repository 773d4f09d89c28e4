/// How far a wall clock is ahead of UTC.
public struct UTCOffset: Hashable, Sendable, CustomStringConvertible {
  private static let mostMinutes = 18 * 60

  private let storedMinutes: Int16

  /// Returns nil beyond 18 hours either way.
  public init?(minutes: Int) {
    guard (-Self.mostMinutes...Self.mostMinutes).contains(minutes) else { return nil }
    storedMinutes = Int16(minutes)
  }

  /// Reads `+01:00`, `-0530` or `+01`.
  public init?(iso text: some StringProtocol) {
    guard let sign = text.first, sign == "+" || sign == "-" else { return nil }
    let digits = text.utf8.dropFirst().filter { $0 != UInt8(ascii: ":") }
    guard digits.count == 2 || digits.count == 4, let value = digitsValue(digits) else {
      return nil
    }
    let hours = digits.count == 2 ? value : value / 100
    let minutes = digits.count == 2 ? 0 : value % 100
    guard minutes < 60 else { return nil }
    self.init(minutes: (sign == "-" ? -1 : 1) * (hours * 60 + minutes))
  }

  public var minutes: Int { Int(storedMinutes) }

  /// The ISO 8601 form, such as `+01:00`.
  public var description: String {
    (minutes < 0 ? "-" : "+") + padded(abs(minutes) / 60, to: 2) + ":"
      + padded(abs(minutes) % 60, to: 2)
  }
}
