/// When and where a revision was made: a hybrid logical clock, with the device to break ties.
public struct Stamp: Hashable, Comparable, Sendable {
  /// Microseconds since 1970, or later where that was needed to follow a known stamp.
  public let clock: Int64
  public let device: Int64

  public init(clock: Int64, device: Int64) { (self.clock, self.device) = (clock, device) }

  public static func < (left: Stamp, right: Stamp) -> Bool {
    (left.clock, left.device) < (right.clock, right.device)
  }
}

extension Stamp {
  /// The clocks that a stored stamp may have. No computer's clock comes near the end, and counting
  /// on from there cannot overflow.
  package static let clocks: Range<Int64> = 0..<1 << 62
}

/// Hands out stamps that follow the stamps seen, however wrong the computer's clock is.
package struct StampClock: Sendable {
  /// How far ahead another device's clock may be and still pull this one along: a year.
  private static let horizon: Int64 = 366 * 86_400 * 1_000_000

  package private(set) var latest: Int64
  private let device: Int64
  private let now: Int64

  package init(device: Int64, now: Int64, latestSeen: Int64) {
    (self.device, self.now) = (device, now)
    latest = max(now - 1, latestSeen).clamped(to: 0...Stamp.clocks.upperBound / 2)
  }

  /// Takes note of another device's stamp. One from a clock that is wildly wrong is passed over, or
  /// every device would be stuck in that future for good.
  package mutating func witness(_ stamp: Stamp) {
    if stamp.clock <= now + Self.horizon { latest = max(latest, stamp.clock) }
  }

  /// A new stamp, which is later than `rival` wherever in the future that lies.
  package mutating func next(after rival: Stamp? = nil) -> Stamp {
    latest += 1
    return Stamp(clock: max(latest, (rival?.clock ?? 0) + 1), device: device)
  }
}
