import Glibc
import HealthBeatModel
import Platform

/// Backs one diary up, and restores it.
package struct Backups {
  let store: Store

  package init(of store: Store) { self.store = store }

  // MARK: Automatic backups

  /// Returns the snapshots beside the diary, newest first. This works when the diary is damaged.
  package func snapshots() throws -> [Snapshot] { try store.automaticBackups.snapshots() }

  /// The folder that the daily backup also goes to. It is this computer's choice, and is not
  /// synced.
  package var folder: String? { store.device[.backupFolder] }

  /// Chooses a folder that exists and backs everyone up to it at once, or stops doing so for nil. If
  /// that first backup fails, the store's `saveWarnings` say why.
  package func setFolder(_ path: String?) throws {
    let chosen = try path.map { try ChosenFolder.validate($0, for: .backups, diary: store.files) }
    try store.device.set([.backupFolder: chosen, .lastFolderBackup: nil])
    for other in try store.everyonesStores() where other.files.person != store.files.person {
      // If this fails, that person's next change tries again and says why.
      guard other.files.hasDiary, other.device[.removed] == nil else { continue }
      try? other.device.set([.lastFolderBackup: nil])
      try? other.catchUpOnBackups()
    }
    try store.catchUpOnBackups()
  }

  // MARK: The user's own backups

  /// Copies the diary to a file, and returns how many entries that holds. An existing file is
  /// replaced only by a sound diary with something in it.
  @discardableResult
  package func backUp(to path: String) throws -> Int {
    try store.files.checkTargetOfBackup(path)
    if let state = try? FileState(path), !state.isRegular {
      // A backup is checked by reading it back, which a pipe or a device does not allow.
      throw FileError(.write, path, code: state.isFolder ? EISDIR : EINVAL)
    }
    guard try store.read({ try $0.position().isAtStart }) == false else {
      throw BackupError.diaryIsEmpty
    }
    let copy = try store.automaticBackups.copyOfDiary()
    try copy.write(to: path)
    return copy.entryCount
  }

  // MARK: Restoring

  /// Compares a backup or a snapshot with the diary, and changes nothing. It throws
  /// `StoreError.damaged` only for the diary, never for the file.
  package func planRestore(from path: String) throws -> RestorePlan {
    let backup = try CheckedCopy(
      ofBackup: path, schema: store.schema, lockTimeout: store.lockTimeout)
    let diary = try store.diary()
    try store.verify()

    func compare(with database: Database) throws -> RestorePlan {
      try RestorePlan(
        diary: diary, in: database, backup: backup, path: path,
        isSynced: FolderSync(of: store).ownFolder != nil)
    }
    let plan = try store.read(compare) ?? compare(with: store.schema.makeEmptyDiary(path: path))
    guard backup.entryCount + backup.recordCount > 0 || !plan.removesAnything else {
      throw BackupError.wouldEmptyDiary(path: path)
    }
    return plan
  }

  /// Does what the plan says and no more, as one undoable change. Whatever was added or changed
  /// since the plan was made stays. Returns nil if there was nothing to do.
  @discardableResult
  package func restore(_ plan: RestorePlan, progress: WorkProgress = WorkProgress()) throws
    -> ChangeID?
  {
    guard !plan.isEmpty else { return nil }
    return try store.change(.restore) { writer in
      try store.takeSnapshot(of: writer.database, before: .restore)
      var steps = StepCounter(total: plan.entries.count + plan.records.count, progress: progress)
      try plan.entryRestore.apply(with: &writer, counting: &steps)
      try plan.recordRestore.apply(with: &writer, counting: &steps)
      let settings = try writer.database.settingTable.settings()
      for change in plan.settings where settings[change.key] == change.old {
        let key = change.key.rawValue
        try writer.set(key, to: change.new, source: .file, original: plan.settingRevisions[key])
      }
    }.change
  }
}
