import HealthBeatModel
import Platform

/// Takes the snapshots beside the diary, and the copies in the backup folder of the user's choice.
struct AutomaticBackups {
  let device: Device
  let schema: Schema
  let now: Moment

  /// Returns the snapshots beside the diary, newest first. The diary itself is not opened.
  func snapshots() throws -> [Snapshot] { try ownFolder.snapshots() }

  /// Returns this computer's copies in the backup folder, newest first.
  func copiesInBackupFolder() throws -> [Snapshot] { try backupFolder()?.snapshots() ?? [] }

  /// Takes what is due after a change has been saved, and returns what failed.
  ///
  /// The daily backup is taken after the day's first change. That way it includes the change, and
  /// on a nearly full disk it cannot use up the space that the change needs. An import is always
  /// followed by a backup.
  func takeAfterChange(isImport: Bool) -> [SaveWarning] {
    var sharedCopy: CheckedCopy?

    func take(in folder: SnapshotFolder) throws {
      func copy() throws -> CheckedCopy {
        let copy = try sharedCopy ?? copyOfDiary()
        sharedCopy = copy
        return copy
      }
      let daily = try folder.add(.daily, at: now, copy: copy)
      if isImport, daily == nil { try folder.add(.imported, at: now, copy: copy) }
    }

    var warnings: [SaveWarning] = []
    do {
      try take(in: ownFolder)
    } catch {
      warnings.append(.snapshotFailed(error))
    }
    do {
      // The folder may be on a slow or sleeping disk, so it is left alone once it has today's copy.
      let isDue = isImport || device[.lastFolderBackup] != now.date.description
      if isDue, let folder = try backupFolder() {
        try take(in: folder)
        try device.set([.lastFolderBackup: now.date.description])
      }
    } catch {
      warnings.append(.backupFolderFailed(error))
    }
    return warnings
  }

  /// Takes a snapshot for a large change, which must not go ahead if this throws.
  @discardableResult
  func takeSnapshot(before reason: Snapshot.Reason) throws -> Snapshot? {
    do {
      return try ownFolder.add(reason, at: now, copy: copyOfDiary)
    } catch let error as FileError {
      let isDiskFull = StoreError(code: error.code, path: error.path) == .diskFull
      if isDiskFull { throw StoreError.diskFull }
      throw BackupError.noSnapshot(cause: error)
    }
  }

  func copyOfDiary() throws -> CheckedCopy {
    try CheckedCopy(ofDiary: device.files.diary, schema: schema, lockTimeout: device.lockTimeout)
  }

  private var ownFolder: SnapshotFolder {
    SnapshotFolder(path: device.files.snapshots, owner: nil, lockTimeout: device.lockTimeout)
  }

  /// Returns nil if no backup folder is chosen.
  private func backupFolder() throws -> SnapshotFolder? {
    guard let path = device[.backupFolder] else { return nil }
    try ChosenFolder.requirePresent(path, for: .backups)
    let shortID = String(try device.id(), radix: 16).prefix(8)
    return SnapshotFolder(
      path: path, owner: "\(device.syncPlace.name)-\(shortID)", lockTimeout: device.lockTimeout)
  }
}
