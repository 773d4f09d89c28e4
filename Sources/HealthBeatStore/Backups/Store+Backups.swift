import Glibc
import Platform

extension Store {
  var shelf: Shelf { Shelf(folder: folder + "/snapshots", patience: patience) }

  /// Newest first. The diary itself is not opened, so this works when it is damaged.
  package func snapshots() throws -> [Snapshot] { try shelf.snapshots() }

  /// Copies the diary to a file, and returns how many entries that holds. A file that is there is
  /// replaced only by a sound diary with something in it.
  @discardableResult
  package func backUp(to destination: String) throws -> Int {
    let target = Files.located(destination)
    let own = [path, path + "-journal", path + "-wal", device.path, lockPath, shelf.folder]
    guard !own.contains(where: { Files.isWithin(target, $0) }), !SyncFile.hasSuffix(target) else {
      throw Failure(
        badInput: tr(
          "Health Beat needs “{file}” for itself. Choose another name or folder.", destination))
    }
    if let state = try? FileState(target), !state.isRegular {
      // What goes to a pipe or a device cannot be read back.
      throw FileError(.write, destination, code: state.isFolder ? EISDIR : EINVAL)
    }
    guard try read({ try $0.position() != Database.Position() }) == true else {
      throw Failure(tr("The diary is empty, so there is nothing to back up."))
    }
    let backup = try checkedCopy()
    try backup.write(to: destination)
    return backup.entryCount
  }

  /// Follows the day's first change, so that it holds that day's weigh-in and never takes the last
  /// free space from it.
  func takeDailySnapshot() {
    do {
      try shelf.add(.daily, at: now, of: checkedCopy)
      backupFailure = nil
    } catch {
      backupFailure = tr(
        "Your change is saved, but today’s snapshot failed. {reason}", error.explanation)
    }
  }

  /// Call it as the diary's only writer, before writing. An empty diary needs no snapshot.
  func snapshot(_ database: Database, before reason: Snapshot.Reason) throws {
    if try database.position() != Database.Position() { try requireSnapshot(reason) }
  }

  /// For the large changes, which do not go ahead without a snapshot.
  func requireSnapshot(_ reason: Snapshot.Reason) throws {
    do {
      try shelf.add(reason, at: now, of: checkedCopy)
    } catch let error as FileError {
      guard StoreError(code: error.code, path: path) != .diskFull else { throw StoreError.diskFull }
      throw Failure(
        tr(
          "Nothing was changed, because a snapshot could not be taken first. {reason}",
          error.message))
    }
  }

  func checkedCopy() throws -> Backup {
    try Backup(of: .copy(of: path, patience: patience), migrations: migrations)
  }

  func readBackup(_ file: String) throws -> Backup {
    try Backup(reading: file, migrations: migrations, patience: patience)
  }
}
