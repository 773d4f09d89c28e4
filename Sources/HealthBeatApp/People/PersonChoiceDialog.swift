import GTKSupport
import HealthBeatOperations
import Platform

/// Asks which of some people a weigh-in belongs to. The first of them has the focus.
@MainActor
final class PersonChoiceDialog: Owner {
  struct Choice {
    let person: Person
    var remark = ""
  }

  let lifetime = Lifetime()
  /// Emitted after the dialog has closed.
  let chosen = Signal<Person>()
  private let message = Label(alignment: .centre, wraps: true)
  private let list = BoxedList(accessibleName: tr("People"))
  private let dialog: Dialog

  init(title: String, dialogs: DialogStack) {
    message.centreLines()
    dialog = Dialog(in: dialogs, title: title, width: 380, body: [message, list])
  }

  func open(_ text: String, choices: [Choice]) {
    message.text = text
    dialog.card.setAccessibleDescription(text)
    let rows = choices.map { choice in
      let row = ActionRow(of: choice.person, subtitle: choice.remark)
      row.onActivate(owner: self) { $0.choose(choice.person) }
      return row
    }
    list.setRows(rows)
    dialog.root.nameBuiltInControls()
    dialog.open(focusing: rows.first)
  }

  private func choose(_ person: Person) {
    guard dialog.isOpen else { return }
    dialog.close()
    chosen.emit(person)
  }
}
