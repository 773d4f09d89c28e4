import HealthBeatModel
import Platform

/// What restoring a backup would do. Each list is oldest first.
package struct RestorePlan: Sendable {
  package struct EntryChange: Sendable {
    package let now: Entry
    package let restored: Entry
  }

  /// Where the backup is.
  package let path: String
  /// How many entries the backup holds.
  package let entryCount: Int
  /// The entries that are in the diary, and not in the backup.
  package private(set) var removed: [Entry]
  package private(set) var changed: [EntryChange]
  /// The entries that are in the backup, and not in the diary.
  package let broughtBack: [Entry]
  package private(set) var settings: [SettingChange]
  /// Whether sync is on, so that all of this will happen on the other devices too.
  package let isSynced: Bool
  package let origin: BackupOrigin

  /// The backup's current revision of each entry and setting.
  let entryRevisions: [EntryID: Revision]
  let settingRevisions: [String: SettingRevision]

  /// The backup as a snapshot, or nil if it is one of the user's own.
  package var snapshot: Snapshot? {
    Snapshot(name: Files.name(of: path), in: Files.folder(of: path))
  }

  package var isEmpty: Bool {
    removed.isEmpty && changed.isEmpty && broughtBack.isEmpty && settings.isEmpty
  }

  /// The part of the plan that brings back what the diary lacks, and removes or changes nothing.
  package var missingOnly: RestorePlan {
    var plan = self
    plan.removed = []
    plan.changed = []
    plan.settings = settings.filter { $0.old == nil }
    return plan
  }

  init(diary: Diary, backup: Database, path: String, isSynced: Bool) throws {
    var inBackup: [EntryID: Revision] = [:]
    try backup.entryTable.forEachShownRevision { inBackup[$0.entry.id] = $0 }
    let restored = History(inBackup.values.map(\.entry))
    let inDiary = Dictionary(diary.history.lazy.map { ($0.id, $0) }) { first, _ in first }
    let settingsInBackup = try backup.settingTable.revisions()

    self.path = path
    entryCount = restored.count
    removed = diary.history.filter { inBackup[$0.id] == nil }
    changed = restored.compactMap { entry in
      guard let now = inDiary[entry.id], now.weighIn != entry.weighIn else { return nil }
      return EntryChange(now: now, restored: entry)
    }
    broughtBack = restored.filter { inDiary[$0.id] == nil }
    // A restore never renames a person. Only a diary without a name takes the backup's.
    settings = SettingChange.all(from: diary.settings, to: Settings(settingsInBackup)).filter {
      !$0.key.isOfProfile || (diary.settings.profile.name == nil && $0.old == nil)
    }
    self.isSynced = isSynced
    origin = try BackupOrigin(of: backup, history: restored)
    entryRevisions = inBackup
    settingRevisions = Dictionary(settingsInBackup.map { ($0.key, $0) }, uniquingKeysWith: max)
  }
}
