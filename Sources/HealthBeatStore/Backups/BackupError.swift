import Platform

/// Why a backup could not be made or restored. None of these says that the diary is damaged.
package enum BackupError: Error, Equatable {
  case notABackup(path: String)
  case damaged(path: String)
  case newerVersion(path: String)
  /// The backup has no entries or records, and restoring it would remove all of the diary's.
  case wouldEmptyDiary(path: String)
  /// There is nothing to back up.
  case diaryIsEmpty
  /// A large change did not go ahead, because no snapshot could be taken first.
  case noSnapshot(cause: FileError)
}
