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

/// Hands out stamps that follow every stamp seen, however wrong the computer's clock is.
package struct StampClock: Sendable {
  private var latest: Int64
  private let device: Int64

  package init(device: Int64, now: Int64, latestSeen: Int64) {
    (self.device, latest) = (device, max(now - 1, latestSeen))
  }

  package mutating func next() -> Stamp {
    latest += 1
    return Stamp(clock: latest, device: device)
  }
}
