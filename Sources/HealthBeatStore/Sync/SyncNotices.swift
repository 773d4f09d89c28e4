import HealthBeatModel
import Platform

/// What sync has done that the window has to tell the user about. It is kept on disk until it is
/// dismissed, because the round may have run in a command or while the window was closing.
package struct SyncNotices: Equatable, Sendable {
  /// Entries that another device removed.
  package struct Removal: Equatable, Sendable {
    package let entryCount: Int
    /// The snapshot that still has them.
    package let snapshotPath: String
  }

  private static let mostConflictsKept = 100

  /// The entries where an edit lost to one from another device, in the order in which that
  /// happened.
  package var conflictIDs: [EntryID] = []
  package var removal: Removal?

  package init() {}

  init(storedOn device: Device) {
    let ids = (device[.setAsideNotice] ?? "").split(separator: ",")
    conflictIDs = ids.compactMap { EntryID(String($0)) }
    if let count = device[.removalNoticeCount].flatMap({ Int($0) }),
      let path = device[.removalNoticeSnapshot], Files.exists(path)
    {
      removal = Removal(entryCount: count, snapshotPath: path)
    }
  }

  mutating func add(_ round: SyncRound) {
    conflictIDs += round.effect.conflicts.map(\.entry.id).without(conflictIDs)
    guard round.removedMany, let snapshot = round.snapshot else { return }
    // If an earlier notice is still waiting, its snapshot is kept, because only that one has the
    // entries that were removed first.
    removal = Removal(
      entryCount: round.effect.removed.count + (removal?.entryCount ?? 0),
      snapshotPath: removal?.snapshotPath ?? snapshot.path)
  }

  func store(on device: Device) throws {
    let ids = conflictIDs.suffix(Self.mostConflictsKept).map(\.description)
    try device.set([
      .setAsideNotice: ids.isEmpty ? nil : ids.joined(separator: ","),
      .removalNoticeCount: removal.map { String($0.entryCount) },
      .removalNoticeSnapshot: removal?.snapshotPath,
    ])
  }
}
