import GTKSupport
import Platform

/// Asks before something is taken away. The safe answer has the focus.
@MainActor
final class QuestionDialog: Owner {
  let lifetime = Lifetime()
  private let message = Label(alignment: .centre, wraps: true)
  private let cancelButton = Button(tr("Cancel"))
  private let confirmButton = Button("", styles: "destructive-action")
  private let dialog: Dialog
  private var confirm: (@MainActor () -> Void)?

  init(dialogs: DialogStack) {
    message.centreLines()
    dialog = Dialog(
      in: dialogs, title: "", width: 380,
      body: [message, Box(foldingColumns: [cancelButton, confirmButton])])
    cancelButton.onClick(owner: self) { $0.close() }
    confirmButton.onClick(owner: self) { question in
      // A second click must not do it twice.
      question.confirmButton.isSensitive = false
      question.confirm?()
    }
  }

  /// The dialog stays open for the handler, which can show a failure in it or close it.
  func ask<Target: Owner>(
    _ title: String, _ text: String, destructive buttonTitle: String, owner: Target,
    then handler: @escaping @MainActor (Target) -> Void
  ) {
    confirm = { [weak owner] in owner.map(handler) }
    dialog.setTitle(title)
    message.text = text
    confirmButton.title = buttonTitle
    confirmButton.isSensitive = true
    dialog.card.setAccessibleDescription(text)
    dialog.open(focusing: cancelButton)
  }

  func close() { dialog.close() }
}
