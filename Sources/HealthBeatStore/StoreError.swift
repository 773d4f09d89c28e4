import Glibc
import HealthBeatModel
import Platform

/// Why the diary could not be read or changed. Whatever the cause, the file is as it was.
package enum StoreError: Error, Equatable {
  case diskFull
  case readOnly(path: String)
  case locked
  /// Also thrown for a diary that is missing or blank although it has snapshots. `Recovery` mends
  /// it.
  case damaged(path: String)
  case newerVersion(path: String)
  case unavailable(path: String, reason: String)
  /// SQLite refused one of our statements although the diary's tables are as they should be. This
  /// is a mistake in the program. The statement has no values in it.
  case statementFailed(sql: String, reason: String)
  case noSuchEntry(EntryID)
  case noSuchRecord(RecordID)

  /// Makes the error for a value of `errno`.
  init(code: Int32, path: String) {
    switch code {
    case ENOSPC, EDQUOT, EFBIG: self = .diskFull
    case EROFS: self = .readOnly(path: path)
    default: self = .unavailable(path: path, reason: FileError.reason(for: code))
    }
  }
}

extension Error {
  /// Whether this error says that the diary needs to be recovered.
  package var isDamage: Bool {
    if case .damaged = self as? StoreError { true } else { false }
  }

  /// Whether this error says that the diary or its folder takes no writes.
  var isFailureToWrite: Bool {
    switch self as any Error {
    case StoreError.diskFull, StoreError.readOnly, BackupError.noSnapshot: true
    default: false
    }
  }
}

/// Something that went wrong after a change had been saved.
package enum SaveWarning: Sendable {
  /// The disk reported an error when it was asked to keep the change through a power cut.
  case notConfirmed(any Error)
  case snapshotFailed(any Error)
  case backupFolderFailed(any Error)

  package var cause: any Error {
    switch self {
    case .notConfirmed(let error), .snapshotFailed(let error), .backupFolderFailed(let error): error
    }
  }
}
