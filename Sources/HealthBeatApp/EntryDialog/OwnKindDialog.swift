import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// Asks for the name and the unit of a kind of the user's own. Nothing is stored here: the diary
/// learns of the kind with its first measurement, so a cancelled form leaves nothing behind.
@MainActor
final class OwnKindDialog: Owner {
  let lifetime = Lifetime()
  let defined = Signal<MeasurementKind>()

  private let session: Session
  private let nameField = TitledField(tr("Name"))
  private let unitField = TitledField(tr("Unit"), placeholder: tr("Optional"))
  private let dialog: Dialog

  init(session: Session, dialogs: DialogStack) {
    self.session = session
    let remark = Label(remark: tr("Anything that is a number, such as sleep in hours."))
    dialog = Dialog(
      in: dialogs, title: tr("Your Own Measurement"), confirm: tr("Add"), width: 380,
      body: [remark, nameField.box, unitField.box])
    dialog.confirmButton.onClick(owner: self) { $0.define() }
    for field in [nameField, unitField] { field.input.onEnter(owner: self) { $0.define() } }
  }

  func open() {
    for field in [nameField, unitField] {
      field.text = ""
      field.message.clear()
    }
    dialog.open(focusing: nameField.input)
  }

  private func define() {
    let records = session.diary.records
    let unit = unitField.validated { text in
      try RecordText.line(from: text, limit: MeasurementKind.unitLimit) ?? ""
    }
    guard let unit else { return }
    let kind = nameField.validated { name in
      // The name of a kind that exists needs no unit.
      if unit.isEmpty, let known = try? records.kind(named: name) { return known }
      return try records.ownKind(named: name, unit: unit)
    }
    guard let kind else { return }
    defined.emit(kind)
  }
}
