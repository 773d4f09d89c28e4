import GTKSupport
import Platform

/// The first step of an import. It says which apps' files can be read and how to get them, and
/// then asks for the files.
@MainActor
final class ImportSourcesDialog: Owner {
  let lifetime = Lifetime()
  /// Emitted with the files' paths, after the dialog has closed.
  let filesChosen = Signal<[String]>()
  private let chooseButton: Button
  private let dialog: Dialog

  init(dialogs: DialogStack) {
    let interface = Interface("import-sources")
    chooseButton = interface["choose"]
    dialog = Dialog(in: dialogs, title: tr("Import"), width: 480, body: [interface["sources"]])
    chooseButton.onClick(owner: self) { $0.chooseFiles() }
    dialog.root.onDroppedFiles(owner: self) { sources, paths in
      sources.finish(with: paths)
      return true
    }
  }

  func open() { dialog.open(focusing: chooseButton) }

  private func chooseFiles() {
    dialog.card.chooseFiles(title: tr("Import"), owner: self) { sources, paths in
      sources.finish(with: paths)
    }
  }

  private func finish(with paths: [String]) {
    dialog.close()
    filesChosen.emit(paths)
  }
}
