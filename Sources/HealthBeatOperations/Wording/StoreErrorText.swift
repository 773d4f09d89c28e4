import HealthBeatModel
import HealthBeatStore
import HealthBeatWording
import Platform

// The store's errors in words. Each names its cause and the way out.

extension StoreError: ExplainedError {
  package var isBadInput: Bool {
    switch self {
    case .noSuchEntry, .noSuchRecord: true
    default: false
    }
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
    case .statementFailed(let sql, let reason):
      tr(
        "This is a fault in Health Beat, and the diary is unharmed. Please report it: {details}",
        "\(reason) (\(sql))")
    case .noSuchEntry(let id):
      tr("There is no entry {id}. It may have been deleted.", id.description)
    case .noSuchRecord(let id):
      tr("There is no measurement or event {id}. It may have been deleted.", id.description)
    }
  }
}

extension BackupError: ExplainedError {
  package var isBadInput: Bool { false }

  package var message: String {
    switch self {
    case .notABackup(let path):
      tr(
        "“{file}” is not a Health Beat backup. To add the weigh-ins of another kind of file, import it.",
        path)
    case .damaged(let path): tr("The backup “{file}” is damaged. Choose another one.", path)
    case .newerVersion(let path): newerFileMessage(path)
    case .wouldEmptyDiary(let path):
      tr("“{file}” holds no entries. Restoring it would only empty the diary.", path)
    case .diaryIsEmpty: tr("The diary is empty, so there is nothing to back up.")
    case .noSnapshot(let cause):
      tr(
        "Nothing was changed, because a snapshot could not be taken first. {reason}", cause.message)
    }
  }
}

extension ChosenFolderError: ExplainedError {
  package var isBadInput: Bool {
    switch self {
    case .noSuchFolder, .holdsDiary: true
    case .missing, .accessLost: false
    }
  }

  package var message: String {
    switch self {
    case .noSuchFolder: tr("There is no such folder. Create it first.")
    case .holdsDiary(.sync):
      tr(
        "The diary itself is kept in that folder, and must not be synced as a file. Choose another folder."
      )
    case .holdsDiary(.backups):
      tr("The diary itself is kept in that folder. Choose another, if you can on another disk.")
    case .missing(let path, .sync):
      tr(
        "The sync folder “{folder}” is missing. Nothing is lost: connect its disk, or choose another folder.",
        path)
    case .missing(let path, .backups):
      tr(
        "The backup folder “{folder}” is missing. Connect its disk, or choose another folder.", path
      )
    case .accessLost(let path, .sync):
      tr(
        "The system no longer lets Health Beat into the sync folder “{folder}”. Nothing is lost: choose it again.",
        Files.name(of: path))
    case .accessLost(let path, .backups):
      tr(
        "The system no longer lets Health Beat into the backup folder “{folder}”. Choose it again.",
        Files.name(of: path))
    }
  }
}

extension ProtectedFileError: ExplainedError {
  package var isBadInput: Bool { true }

  package var message: String {
    tr("“{file}” is the diary itself, or one of its files or backups. Choose another name.", path)
  }
}

extension NothingToRecoverError: ExplainedError {
  package var isBadInput: Bool { false }
  package var message: String { tr("The diary is not damaged, so there is nothing to recover.") }
}

extension SaveWarning {
  package var message: String {
    switch self {
    case .notConfirmed:
      tr(
        "Your change is saved, but the disk did not confirm it and may be failing. {reason}",
        cause.explanation)
    case .snapshotFailed:
      tr("Your change is saved, but today’s snapshot failed. {reason}", cause.explanation)
    case .backupFolderFailed:
      tr(
        "Your change is saved, but today’s copy to the backup folder failed. {reason}",
        cause.explanation)
    }
  }
}

func newerFileMessage(_ path: String) -> String {
  tr("“{file}” is from a newer version of Health Beat. Update Health Beat to read it.", path)
}
