import GTKSupport
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// Offers to rebuild a damaged diary from its backups and the sync files, and says how it went.
@MainActor
final class RecoveryDialog: Owner {
  let lifetime = Lifetime()
  private let session: Session
  private let dialogs: DialogStack
  private let feedback: Feedback
  private let snapshotLabel = Label(wraps: true)
  private let cautionLabel = Label(styles: "caution", wraps: true)
  private let dialog: Dialog
  private let reportLabel = Label(wraps: true)
  private lazy var reportDialog = Dialog(
    in: dialogs, title: tr("Diary Recovered"), width: 420, body: [reportLabel])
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
      body: [snapshotLabel, cautionLabel, Label(remark: remark)])
    dialog.confirmButton.onClick(owner: self) { $0.recover() }
    // A command may recover the diary while the dialog is open.
    session.statusUpdated.connect(owner: self) { recovery in
      let isAwaitingAnswer = recovery.dialog.isOnTop && recovery.dialog.confirmButton.isSensitive
      if isAwaitingAnswer, !recovery.session.isDamaged { recovery.dialog.close() }
    }
  }

  /// `backup` is the path of a backup to merge in too.
  func open(including backup: String? = nil) {
    chosenBackup = backup
    session.perform(owner: self) { operations in
      let caution = try? backup.flatMap {
        try operations.caution(aboutRestoring: operations.backups.origin(of: $0))
      }
      return (snapshot: try? operations.recovery.newestGoodSnapshot(), caution: caution)
    } then: { recovery, result in
      let found = try? result.get()
      recovery.cautionLabel.show(found?.caution?.text)
      recovery.show(startingFrom: found?.snapshot)
    }
  }

  private func show(startingFrom snapshot: Snapshot?) {
    if let snapshot {
      snapshotLabel.text = trn(
        "The newest good backup is from {date}, and has {count} weigh-in.",
        "The newest good backup is from {date}, and has {count} weigh-ins.", snapshot.entryCount,
        snapshot.moment.text)
    } else {
      snapshotLabel.text = tr("There is no good backup to start from.")
    }
    dialog.card.setAccessibleDescription(snapshotLabel.text)
    dialog.open(focusing: cautionLabel.isVisible ? nil : dialog.confirmButton)
  }

  private func recover() {
    dialog.confirmButton.isSensitive = false
    session.perform(owner: self) { [chosenBackup] in
      try $0.recovery.recover(including: chosenBackup)
    } then: { recovery, result in
      recovery.dialog.confirmButton.isSensitive = true
      switch result {
      case .success(let report): recovery.finish(with: report)
      case .failure(let error): recovery.dialog.showFailure(error)
      }
    }
  }

  private func finish(with report: RecoveryReport) {
    if chosenBackup == nil {
      // An entry dialog behind this one stays open, so what was typed there can now be saved.
      dialog.close()
    } else {
      dialogs.closeAll()
    }
    if report.isWhole, report.snapshotsPassedOver.isEmpty {
      return feedback.toasts.show(tr("The diary is recovered, and nothing was lost"))
    }
    // That something may be missing must not pass by in a toast.
    reportLabel.text = ([report.headline] + report.details).joined(separator: "\n\n")
    reportDialog.card.setAccessibleDescription(reportLabel.text)
    reportDialog.open()
  }
}
