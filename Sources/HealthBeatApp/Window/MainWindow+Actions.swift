import GTKSupport
import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

// Everything that a user can do from the window, by menu, button or shortcut alike.
extension MainWindow: EntryCommands {
  func addActions(to application: Application) {
    let commands: KeyValuePairs<String, @MainActor (MainWindow) -> Void> = [
      "add": { $0.addWeighIn() },
      "history": { $0.showPage(0) },
      "graph": { $0.showPage(1) },
      "undo": { $0.reverse(ifNone: tr("There is nothing to undo.")) { try $0.undo() } },
      "redo": { $0.reverse(ifNone: tr("There is nothing to redo.")) { try $0.redo() } },
      "goal": { $0.goalDialog.open() },
      "import": { $0.window.choose(.files, title: tr("Import"), then: $0.importFiles) },
      "export-csv": { $0.sharing.export(as: .csv) },
      "export-json": { $0.sharing.export(as: .json) },
      "backups": { $0.backups.open() },
      "print": { $0.sharing.offerReport(printing: true) },
      "save-report": { $0.sharing.offerReport(printing: false) },
      "preferences": { $0.preferences.open() },
      "shortcuts": { $0.shortcuts.open() },
      "about": { $0.showAbout() },
      "quit": { $0.window.close() },
    ]
    for (name, command) in commands {
      actions.add(name) { [unowned self] in if !window.hasStockDialog { command(self) } }
    }
    for shortcut in Shortcut.groups.flatMap(\.shortcuts) {
      if let action = shortcut.action { application.setShortcuts(shortcut.keys, for: action) }
    }
  }

  /// Also for the desktop's "Add Weight" action, which can come at any time.
  func addWeighIn() { session.whenLoaded { [unowned self] in entryDialog.add() } }

  func importFiles(_ paths: [String]) {
    session.whenLoaded { [unowned self] in importDialog.open(paths) }
  }
  func showDetails(of entry: Entry) { details.open(entry) }
  func edit(_ entry: Entry) { entryDialog.edit(entry) }

  func delete(_ entry: Entry) {
    session.perform {
      try $0.delete(entry.id).change
    } then: { [unowned self] result in
      announce(
        tr(
          "Deleted {weight}, {date}", entry.weight.text(in: session.diary.unit),
          entry.date.dayAndMonthText), result)
    }
  }

  func setGoal(_ goal: Goal) {
    session.perform {
      try $0.setGoal(goal)
    } then: { [unowned self] result in
      announce(tr("Goal {value}", goal.text(in: session.diary.unit)), result)
    }
  }

  /// Tells of a change in a toast that can take it back, or of why it failed.
  func announce(_ text: String, _ result: Result<ChangeID?, any Error>) {
    switch result {
    case .success(let change?):
      let undo: @MainActor () -> Void = { [unowned self] in
        reverse(ifNone: tr("There is nothing to undo.")) { try $0.undo(change) }
      }
      toasts.show(text, button: (tr("Undo"), undo))
    case .success(nil): toasts.show(text)
    case .failure(let error): report(error)
    }
  }

  /// A failure is too long for a toast, and must not pass unseen.
  func report(_ error: any Error) {
    if let dialog = dialogs.top { dialog.showFailure(error) } else { notice.open(error) }
  }

  private func showPage(_ page: Int) {
    pager.slide(to: page)
    focusPage()
  }

  private func reverse(
    ifNone message: String, _ job: @escaping @Sendable (DiaryOperations) throws -> Reversal?
  ) {
    session.perform(job) { [unowned self] result in
      switch result {
      case .success(let reversal):
        toasts.show(reversal?.message ?? message)
        if let entry = reversal?.entry, [.add, .edit, .delete].contains(reversal?.kind) {
          history.list.reveal(entry.id)
        }
      case .failure(let error): report(error)
      }
    }
  }

  private func showAbout() {
    window.showAbout(
      name: "Health Beat", icon: Product.id, version: Product.version,
      developer: tr("The Health Beat developers"),
      comments: tr("A private weight diary. It has no account and makes no network connection."),
      translators: tr("translator-credits"))
  }
}
