import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// Asks whom a weigh-in should go to, moves it there, and offers to undo that.
@MainActor
final class MoveController: Owner {
  let lifetime = Lifetime()
  private let person: Person
  private let household: OpenHousehold
  private let undo: UndoController
  private let dialog: PersonChoiceDialog
  private var entryID: EntryID?

  /// `person` is whose diary is in view.
  init(from person: Person, in household: OpenHousehold, dialogs: DialogStack, undo: UndoController)
  {
    self.person = person
    self.household = household
    self.undo = undo
    dialog = PersonChoiceDialog(title: tr("Move Weigh-In"), dialogs: dialogs)
    dialog.chosen.connect(owner: self) { $0.move(to: $1) }
  }

  /// Those whose trend the weight fits are listed first.
  func ask(about entry: Entry) {
    entryID = entry.id
    let fitting = household.fit(of: entry.weight, on: entry.date).candidates
    let choices =
      fitting.map { PersonChoiceDialog.Choice(person: $0, remark: tr("Close to their trend")) }
      + household.people.filter { !fitting.contains($0) }.map { .init(person: $0) }
    dialog.open(
      tr("Whose is the weigh-in of {date}?", entry.date.dayAndMonthText),
      choices: choices.filter { $0.person.id != person.id })
  }

  private func move(to other: Person) {
    guard let entryID else { return }
    household.diary(of: person).session.perform(owner: self) {
      try $0.move(entryID, to: $0.household.operations(for: other.id)).removal
    } then: { controller, result in
      controller.undo.offerUndo(of: result, message: tr("Moved to {name}", other.label))
    }
  }
}
