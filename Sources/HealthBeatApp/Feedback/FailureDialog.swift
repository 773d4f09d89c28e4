import GTKSupport
import Platform

/// Says why something could not be done, when no other dialog is open to say it.
@MainActor
final class FailureDialog {
  private let message = Label(wraps: true)
  private let dialog: Dialog

  init(dialogs: DialogStack) {
    dialog = Dialog(in: dialogs, title: tr("That Did Not Work"), width: 380, body: [message])
  }

  func open(_ error: any Error) {
    message.text = error.explanation
    dialog.card.setAccessibleDescription(message.text)
    dialog.open()
  }
}
