import GTKSupport
import Platform

/// Asks before a note that was typed is thrown away. Escape goes back to the note, so that pressing
/// it twice loses nothing.
@MainActor
final class DiscardNoteDialog: Owner {
  let lifetime = Lifetime()
  private let keepButton = Button(tr("Keep Editing"))
  private let dialog: Dialog
  private let editor: Dialog

  /// `editor` is the dialog with the note, which Discard closes.
  init(closing editor: Dialog, dialogs: DialogStack) {
    self.editor = editor
    let text = tr("The note that you typed has not been saved.")
    let message = Label(text, alignment: .centre, wraps: true)
    message.centreLines()
    let discardButton = Button(tr("Discard"), styles: "destructive-action")
    dialog = Dialog(
      in: dialogs, title: tr("Discard the Note?"), width: 380,
      body: [message, Box(foldingColumns: [keepButton, discardButton])])
    dialog.card.setAccessibleDescription(text)
    keepButton.onClick(owner: self) { $0.dialog.close() }
    discardButton.onClick(owner: self) { $0.editor.close() }
  }

  func open() { dialog.open(focusing: keepButton) }
}
