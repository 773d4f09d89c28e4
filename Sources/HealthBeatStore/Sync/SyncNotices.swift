import HealthBeatModel
import Platform

/// What sync has done that the window has to tell the user about. It is kept on disk until it is
/// dismissed, because the round may have run in a command or while the window was closing.
package struct SyncNotices: Equatable, Sendable {
  /// Entries and records that another device removed.
  package struct Removal: Equatable, Sendable {
    package let entryCount: Int
    /// The measurements of those entries are not counted.
    package let recordCount: Int
    /// The snapshot that still has them.
    package let snapshotPath: String
  }

  private static let mostConflictsKept = 100

  /// The entries where an edit lost to one from another device, in the order in which that
  /// happened.
  package var conflictIDs: [EntryID] = []
  /// The same for records.
  package var recordConflictIDs: [RecordID] = []
  package var removal: Removal?

  package init() {}

  init(storedOn device: Device) {
    conflictIDs = Self.ids(in: device[.setAsideNotice])
    recordConflictIDs = Self.ids(in: device[.recordSetAsideNotice])
    if let count = device[.removalNoticeCount].flatMap({ Int($0) }),
      let path = device[.removalNoticeSnapshot], Files.exists(path)
    {
      let recordCount = device[.removalNoticeRecordCount].flatMap { Int($0) } ?? 0
      removal = Removal(entryCount: count, recordCount: recordCount, snapshotPath: path)
    }
  }

  mutating func add(_ round: SyncRound) {
    conflictIDs += round.effect.conflicts.map(\.entry.id).without(conflictIDs)
    recordConflictIDs += round.effect.recordConflicts.map(\.item.id).without(recordConflictIDs)
    guard round.removedMany, let snapshot = round.snapshot else { return }
    // If an earlier notice is still waiting, its snapshot is kept, because only that one has the
    // entries that were removed first.
    removal = Removal(
      entryCount: round.effect.removed.count + (removal?.entryCount ?? 0),
      recordCount: round.effect.recordsRemovedSeparately.count + (removal?.recordCount ?? 0),
      snapshotPath: removal?.snapshotPath ?? snapshot.path)
  }

  func store(on device: Device) throws {
    try device.set([
      .setAsideNotice: Self.text(of: conflictIDs),
      .recordSetAsideNotice: Self.text(of: recordConflictIDs),
      .removalNoticeCount: removal.map { String($0.entryCount) },
      .removalNoticeRecordCount: removal.map { String($0.recordCount) },
      .removalNoticeSnapshot: removal?.snapshotPath,
    ])
  }

  private static func ids<ID: LosslessStringConvertible>(in text: String?) -> [ID] {
    (text ?? "").split(separator: ",").compactMap { ID(String($0)) }
  }

  private static func text(of ids: [some ItemID]) -> String? {
    ids.isEmpty ? nil : ids.suffix(mostConflictsKept).map(\.description).joined(separator: ",")
  }
}
