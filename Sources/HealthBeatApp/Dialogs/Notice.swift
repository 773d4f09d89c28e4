import GTKSupport
import Platform

/// Says why something could not be done, where no other dialog is open to say it.
@MainActor
final class Notice {
  private let text = Label(wraps: true)
  private let dialog: Dialog

  init(in stack: DialogStack) {
    dialog = Dialog(in: stack, title: tr("That Did Not Work"), width: 380, body: [text])
  }

  func open(_ error: any Error) {
    text.text = error.explanation
    dialog.card.setAccessibleDescription(text.text)
    dialog.open()
  }
}
