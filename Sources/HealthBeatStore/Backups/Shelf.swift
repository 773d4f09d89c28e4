import Glibc
import HealthBeatModel
import Platform

/// The folder of snapshots.
struct Shelf {
  let folder: String
  let patience: Double

  var hasSnapshots: Bool { (try? snapshots().isEmpty) == false }

  /// Newest first.
  func snapshots() throws -> [Snapshot] {
    guard Files.exists(folder) else { return [] }
    return try Files.names(in: folder).compactMap { Snapshot(name: $0, in: folder) }
      .sorted { $0.number > $1.number }
  }

  /// Adds a snapshot, unless it is a second daily one for its day. Old ones go only once the new
  /// one is safe.
  func add(_ reason: Snapshot.Reason, at moment: Moment, of copy: () throws -> Backup) throws {
    try Files.makeFolder(folder)
    try withLock(on: folder, patience: patience) {
      let earlier = try snapshots()
      let hasDaily = earlier.contains { $0.reason == .daily && $0.moment.date == moment.date }
      if reason == .daily, hasDaily { return }
      // These are from a process that was killed while it held this lock.
      for name in try Files.names(in: folder) where name.hasPrefix(".health-beat-") {
        unlink("\(folder)/\(name)")
      }
      let backup = try copy()
      let snapshot = Snapshot(
        number: (earlier.first?.number ?? 0) + 1, moment: moment, reason: reason,
        entryCount: backup.entryCount, folder: folder)
      do {
        try backup.write(to: snapshot.path)
      } catch {
        unlink(snapshot.path)
        throw error
      }
      for old in Self.expired(among: [snapshot] + earlier) { unlink(old.path) }
    }
  }

  /// All but the last 7 daily snapshots, the first of each of the last 12 months that have one,
  /// and the last 10 others. Give them newest first.
  private static func expired(among snapshots: [Snapshot]) -> [Snapshot] {
    let daily = snapshots.filter { $0.reason == .daily }
    var months = Set<CalendarMonth>()
    let monthly = daily.reversed().filter { months.insert($0.moment.date.calendarMonth).inserted }
    let others = snapshots.filter { $0.reason != .daily }
    let kept = Set(daily.prefix(7)).union(monthly.suffix(12)).union(others.prefix(10))
    return snapshots.filter { !kept.contains($0) }
  }
}
