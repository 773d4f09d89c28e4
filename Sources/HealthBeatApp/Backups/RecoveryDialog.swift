import GTKSupport
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// Offers to rebuild a damaged diary from the newest good snapshot and the sync files.
@MainActor
final class RecoveryDialog {
  private unowned let owner: MainWindow
  private let offer = Label(wraps: true)
  private let dialog: Dialog
  private var file: String?

  init(in owner: MainWindow) {
    self.owner = owner
    let promise = tr(
      "The damaged file will be set aside, never overwritten. All that can still be read from it and from the sync folder is merged in, and nothing is deleted anywhere."
    )
    dialog = Dialog(
      in: owner.dialogs, title: tr("Damaged Diary"), confirm: tr("Recover"), width: 420,
      body: [offer, Label(promise, styles: "faint", wraps: true)])
    dialog.confirmButton.onClick { [unowned self] in recover() }
  }

  /// `file` is a backup to merge in too.
  func open(including file: String? = nil) {
    self.file = file
    owner.session.perform {
      try $0.recovery.newestGoodSnapshot()
    } then: { [unowned self] result in
      offer.text =
        (try? result.get()).map {
          trn(
            "The newest good snapshot is from {date}, and has {count} entry.",
            "The newest good snapshot is from {date}, and has {count} entries.", $0.entryCount,
            $0.moment.text)
        } ?? tr("There is no good snapshot to start from.")
      dialog.card.setAccessibleDescription(offer.text)
      dialog.open(focusing: dialog.confirmButton)
    }
  }

  private func recover() {
    dialog.confirmButton.isSensitive = false
    owner.session.perform { [file] in
      try $0.recovery.recover(including: file)
    } then: { [unowned self] result in
      dialog.confirmButton.isSensitive = true
      guard case .success(let recovery) = result else { return dialog.showFailure(result.failure) }
      // An entry dialog beneath keeps what was typed, ready to be saved.
      if file == nil { dialog.close() } else { owner.dialogs.closeAll() }
      owner.toasts.show(
        trn(
          "The recovered diary has {count} entry.", "The recovered diary has {count} entries.",
          recovery.entryCount))
    }
  }
}
