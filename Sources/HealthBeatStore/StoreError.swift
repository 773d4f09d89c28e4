import Glibc
import HealthBeatModel
import Platform

/// Why the diary could not be read or changed. Whatever the cause, the file is as it was.
package enum StoreError: ExplainedError, Equatable {
  case diskFull
  case readOnly(path: String)
  case locked
  /// Also a diary that is missing or blank although it has snapshots. `Store.recover` mends it.
  case damaged(path: String)
  case newerVersion(path: String)
  case unavailable(path: String, reason: String)
  case noSuchEntry(EntryID)

  package var isBadInput: Bool {
    if case .noSuchEntry = self { true } else { false }
  }

  package var message: String {
    switch self {
    case .diskFull:
      tr("The disk is full, so nothing was saved. Free some space and try again.")
    case .readOnly(let path):
      tr(
        "The diary “{file}” is read-only, so nothing was saved. Check the permissions of the file and its folder.",
        path)
    case .locked:
      tr("The diary is locked by another program. Try again when that has finished.")
    case .damaged(let path):
      tr(
        "The diary “{file}” is damaged or missing. Recover it in the window or with “health-beat recover”, which deletes nothing.",
        path)
    case .newerVersion(let path):
      tr(
        "The diary “{file}” is from a newer version of Health Beat. Update Health Beat to open it.",
        path)
    case .unavailable(let path, let reason):
      tr("The diary “{file}” cannot be used: {reason}.", path, reason)
    case .noSuchEntry(let id):
      tr("There is no entry {id}. It may have been deleted.", id.description)
    }
  }
}

extension StoreError {
  /// From the value of `errno`.
  init(code: Int32, path: String) {
    switch code {
    case ENOSPC, EDQUOT, EFBIG: self = .diskFull
    case EROFS: self = .readOnly(path: path)
    default: self = .unavailable(path: path, reason: String(cString: strerror(code)))
    }
  }
}
