import Glibc
import HealthBeatModel
import Platform

/// A folder of snapshots, and the rule for how many are kept.
struct SnapshotFolder {
  private static let dailyKept = 7
  private static let monthlyKept = 12
  private static let keptAfterImports = 2
  private static let keptBeforeLargeChanges = 10

  let path: String
  /// What this computer's file names start with, if others may use the folder too. No other file in
  /// the folder is ever listed or removed.
  let owner: String?
  /// How many seconds to wait for another program that is taking a snapshot.
  let lockTimeout: Double

  /// Returns the snapshots, newest first.
  func snapshots() throws -> [Snapshot] {
    guard Files.exists(path) else { return [] }
    let all = try Files.names(in: path).compactMap { Snapshot(name: $0, in: path) }
    return all.filter { $0.owner == owner }.sorted { $0.number > $1.number }
  }

  /// Adds a snapshot and returns it. A second daily one for a day is not taken, and gives nil.
  /// Old snapshots are removed only once the new one is safe.
  @discardableResult
  func add(_ reason: Snapshot.Reason, at moment: Moment, copy makeCopy: () throws -> CheckedCopy)
    throws -> Snapshot?
  {
    try Files.makeFolder(path)
    return try withLock(on: path, timeout: lockTimeout) {
      let earlier = try snapshots()
      let hasDaily = earlier.contains { $0.reason == .daily && $0.moment.date == moment.date }
      if reason == .daily, hasDaily { return nil }
      try removeLeftovers()
      let copy = try makeCopy()
      let snapshot = Snapshot(
        owner: owner, number: (earlier.first?.number ?? 0) + 1, moment: moment, reason: reason,
        entryCount: copy.entryCount, folder: path)
      do {
        try copy.write(to: snapshot.path)
      } catch {
        unlink(snapshot.path)
        throw error
      }
      for old in Self.expired(among: [snapshot] + earlier) { unlink(old.path) }
      return snapshot
    }
  }

  /// Removes the temporary files of a process that was killed while it held the folder's lock.
  private func removeLeftovers() throws {
    for name in try Files.names(in: path) where name.hasPrefix(owner ?? "") {
      if Files.isLeftover(name, ofSuffix: Snapshot.suffix) { unlink("\(path)/\(name)") }
    }
  }

  /// Returns the snapshots that are no longer kept. Give them newest first.
  private static func expired(among snapshots: [Snapshot]) -> [Snapshot] {
    let daily = snapshots.filter { $0.reason == .daily }
    let afterImports = snapshots.filter { $0.reason == .imported }
    let beforeLargeChanges = snapshots.filter { $0.reason != .daily && $0.reason != .imported }
    var monthsSeen = Set<CalendarMonth>()
    let firstOfEachMonth = daily.reversed().filter {
      monthsSeen.insert($0.moment.date.calendarMonth).inserted
    }
    let kept = Set(daily.prefix(dailyKept))
      .union(firstOfEachMonth.suffix(monthlyKept))
      .union(afterImports.prefix(keptAfterImports))
      .union(beforeLargeChanges.prefix(keptBeforeLargeChanges))
    return snapshots.filter { !kept.contains($0) }
  }
}
