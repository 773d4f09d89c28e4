import GTKSupport
import Platform

/// Short answers to how things are done. The topics are in help.ui.
@MainActor
final class HelpDialog {
  private let dialog: Dialog

  init(dialogs: DialogStack) {
    let body: Box = Interface("help")["body"]
    dialog = Dialog(in: dialogs, title: tr("Help"), width: 480, body: [body])
  }

  func open() { dialog.open() }
}
