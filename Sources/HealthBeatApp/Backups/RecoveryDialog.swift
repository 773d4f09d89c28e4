import GTKSupport
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// Offers to rebuild a damaged diary from the newest good snapshot and the sync files.
@MainActor
final class RecoveryDialog: Owner {
  let lifetime = Lifetime()
  private let session: Session
  private let dialogs: DialogStack
  private let feedback: Feedback
  private let snapshotLabel = Label(wraps: true)
  private let dialog: Dialog
  /// The path of a backup that the user chose, which is merged in too.
  private var chosenBackup: String?

  init(session: Session, dialogs: DialogStack, feedback: Feedback) {
    self.session = session
    self.dialogs = dialogs
    self.feedback = feedback
    let remark = tr(
      "The damaged file will be set aside, never overwritten. All that can still be read from it and from the sync folder is merged in, and nothing is deleted anywhere."
    )
    dialog = Dialog(
      in: dialogs, title: tr("Damaged Diary"), confirm: tr("Recover"), width: 420,
      body: [snapshotLabel, Label(remark: remark)])
    dialog.confirmButton.onClick(owner: self) { $0.recover() }
  }

  /// `backup` is the path of a backup to merge in too.
  func open(including backup: String? = nil) {
    chosenBackup = backup
    session.perform(owner: self) {
      try $0.recovery.newestGoodSnapshot()
    } then: { recovery, result in
      recovery.show(startingFrom: try? result.get())
    }
  }

  private func show(startingFrom snapshot: Snapshot?) {
    if let snapshot {
      snapshotLabel.text = trn(
        "The newest good snapshot is from {date}, and has {count} entry.",
        "The newest good snapshot is from {date}, and has {count} entries.", snapshot.entryCount,
        snapshot.moment.text)
    } else {
      snapshotLabel.text = tr("There is no good snapshot to start from.")
    }
    dialog.card.setAccessibleDescription(snapshotLabel.text)
    dialog.open(focusing: dialog.confirmButton)
  }

  private func recover() {
    dialog.confirmButton.isSensitive = false
    session.perform(owner: self) { [chosenBackup] in
      try $0.recovery.recover(including: chosenBackup)
    } then: { recovery, result in
      recovery.dialog.confirmButton.isSensitive = true
      switch result {
      case .success(let outcome): recovery.finish(entryCount: outcome.entryCount)
      case .failure(let error): recovery.dialog.showFailure(error)
      }
    }
  }

  private func finish(entryCount: Int) {
    if chosenBackup == nil {
      // An entry dialog behind this one stays open, so what was typed there can now be saved.
      dialog.close()
    } else {
      dialogs.closeAll()
    }
    feedback.toasts.show(
      trn(
        "The recovered diary has {count} entry.", "The recovered diary has {count} entries.",
        entryCount))
  }
}
