import HealthBeatModel
import Platform

/// What restoring a backup would do. Each list is oldest first.
package struct RestorePlan: Sendable {
  /// Where the backup is.
  package let path: String
  /// What becomes of the records, as they are shown.
  package private(set) var records: ItemChanges<StoredRecord>
  /// Whether the diary has records and the backup is from before there were any. It says nothing
  /// about them, so they stay as they are.
  package let leavesRecordsAlone: Bool
  package private(set) var settings: [SettingChange]
  /// Whether sync is on, so that all of this will happen on the other devices too.
  package let isSynced: Bool
  package let origin: BackupOrigin

  private(set) var entryRestore: TableRestore<Revision>
  private(set) var recordRestore: TableRestore<RecordRevision>
  /// The backup's current revision of each setting.
  let settingRevisions: [String: SettingRevision]

  /// The backup as a snapshot, or nil if it is one of the user's own.
  package var snapshot: Snapshot? {
    Snapshot(name: Files.name(of: path), in: Files.folder(of: path))
  }

  /// What becomes of the entries.
  package var entries: ItemChanges<Entry> { entryRestore.changes }
  package var isEmpty: Bool { entries.isEmpty && records.isEmpty && settings.isEmpty }
  package var removesAnything: Bool { !entries.removed.isEmpty || !records.removed.isEmpty }

  /// The part of the plan that brings back what the diary lacks, and removes or changes nothing.
  package var missingOnly: RestorePlan {
    var plan = self
    plan.entryRestore.changes = ItemChanges(added: entries.added)
    plan.recordRestore.changes = ItemChanges(added: recordRestore.changes.added)
    plan.records = ItemChanges(added: records.added)
    plan.settings = settings.filter { $0.old == nil }
    return plan
  }

  /// `database` holds `diary`.
  init(diary: Diary, in database: Database, backup: CheckedCopy, path: String, isSynced: Bool)
    throws
  {
    let settingsInBackup = try backup.database.settingTable.revisions()
    let knowsRecords = backup.formatVersion >= Schema.firstVersionWithRecords

    self.path = path
    entryRestore = try TableRestore(diary: Array(diary.history), backup: backup.database.entryTable)
    recordRestore = try TableRestore(
      diary: knowsRecords ? database.recordTable.shownItems() : [],
      backup: backup.database.recordTable)
    // Nobody can judge the loss of a record that this release cannot show.
    recordRestore.changes.removed.removeAll { RecordMeaning($0.content).isUnknown }
    recordRestore.changes.changed.removeAll { RecordMeaning($0.old.content).isUnknown }
    records = try recordRestore.changes.placed(oldIn: database, newIn: backup.database)
    records.sort()
    leavesRecordsAlone = !knowsRecords && !diary.records.isEmpty
    // A restore never renames a person. Only a diary without a name takes the backup's.
    settings = SettingChange.all(from: diary.settings, to: Settings(settingsInBackup)).filter {
      !$0.key.isOfProfile || (diary.settings.profile.name == nil && $0.old == nil)
    }
    self.isSynced = isSynced
    origin = try BackupOrigin(
      of: backup.database, history: History(entryRestore.originals.values.map(\.entry)))
    settingRevisions = Dictionary(settingsInBackup.map { ($0.key, $0) }, uniquingKeysWith: max)
  }
}
