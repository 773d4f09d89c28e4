import GTKSupport
import Platform

/// Short answers to how things are done, which are in help.ui, and the way to the whole manual.
@MainActor
final class HelpDialog: Owner {
  let lifetime = Lifetime()
  private let dialog: Dialog

  init(dialogs: DialogStack) {
    let interface = Interface("help")
    let body: Box = interface["body"]
    let manualRow: ActionRow = interface["manual"]
    dialog = Dialog(in: dialogs, title: tr("Help"), width: 480, body: [body])
    manualRow.onActivate(owner: self) { $0.openManual() }
  }

  func open() { dialog.open() }

  private func openManual() {
    dialog.card.openFile(at: Product.manual, owner: self) { help, error in
      help.dialog.showFailure(error)
    }
  }
}
