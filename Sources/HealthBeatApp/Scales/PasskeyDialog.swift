import GTKSupport
import HealthBeatScales
import Platform

/// Asks for the number that a scale shows while it pairs. Cancelling refuses to pair.
@MainActor
final class PasskeyDialog: Owner, DialogDelegate {
  let lifetime = Lifetime()
  private let job: ScaleJob
  private let field = TitledField(tr("Number on the Scale"))
  private let dialog: Dialog

  init(job: ScaleJob, dialogs: DialogStack) {
    self.job = job
    dialog = Dialog(
      in: dialogs, title: tr("Pair Scale"), confirm: tr("Pair"), width: 380,
      body: [Label(tr("Type the number that your scale shows."), wraps: true), field.box])
    dialog.delegate = self
    dialog.confirmButton.onClick(owner: self) { $0.pair() }
    field.input.onEnter(owner: self) { $0.pair() }
  }

  func setOpen(_ isOpen: Bool) {
    guard isOpen != dialog.isOpen else { return }
    guard isOpen else { return dialog.close() }
    field.text = ""
    dialog.open(focusing: field.input)
  }

  func dialogShouldCancel() -> Bool {
    job.answer(passkey: nil)
    return true
  }

  private func pair() {
    guard let passkey = ScaleListener.passkey(from: field.text) else {
      return field.message.showError(tr("The number has up to six digits."))
    }
    job.answer(passkey: passkey)
    dialog.close()
  }
}
