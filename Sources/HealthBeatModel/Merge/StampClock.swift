/// Hands out stamps that follow the stamps seen, however wrong the computer's clock is.
package struct StampClock: Sendable {
  /// How far ahead another device's clock may be and still pull this one along: a year.
  private static let greatestLead: Int64 = 366 * 86_400 * 1_000_000

  /// The id of the device that the stamps are for.
  package let device: Int64
  /// The latest clock that was handed out or followed.
  package private(set) var latest: Int64
  private let now: Int64

  /// `now` is the computer's clock, in microseconds since 1970.
  package init(device: Int64, now: Int64, latestSeen: Int64) {
    let usableClocks = Stamp.earliestOrdinaryClock...Stamp.validClocks.upperBound / 2
    self.device = device
    self.now = now
    latest = max(now - 1, latestSeen).clamped(to: usableClocks)
  }

  /// Makes later stamps follow another device's. A stamp from a clock that is wildly wrong is
  /// ignored, or every device would be stuck in that future for good.
  package mutating func follow(_ stamp: Stamp) {
    if stamp.clock <= now + Self.greatestLead { latest = max(latest, stamp.clock) }
  }

  /// Returns a new stamp, which is later than `earlier` however far in the future that lies.
  package mutating func next(after earlier: Stamp? = nil) -> Stamp {
    latest += 1
    return Stamp(clock: max(latest, (earlier?.clock ?? 0) + 1), device: device)
  }

  /// Returns a new stamp for an import, a restore or an undo. If `earlier` is marked as coming
  /// from a file, so is the new stamp.
  mutating func nextKeepingFileMark(after earlier: Stamp) -> Stamp {
    earlier.isFromFile ? Stamp(clock: earlier.clock + 1, device: device) : next(after: earlier)
  }
}
