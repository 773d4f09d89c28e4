import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// Adds a weigh-in, or edits one.
@MainActor
final class EntryDialog {
  var onSave: @MainActor (EntryID) -> Void = { _ in }

  private let session: Session
  private let interface = Interface("entry-dialog")
  private let weight: TextField
  private let note: TextArea
  private let weightObjection: Objection
  private let noteObjection: Objection
  private lazy var date = Field(tr("Date"), beside: interface["calendar-button"]) {
    [unowned self] in save()
  }
  private lazy var time = Field(tr("Time")) { [unowned self] in save() }
  private lazy var bodyFat = Field(tr("Body fat (%)"), placeholder: tr("Optional")) {
    [unowned self] in save()
  }
  private lazy var dialog = Dialog(
    in: dialogs, title: "", confirm: tr("Save"), width: 380,
    body: [
      interface["weight-group"], Columns([date.group, time.group]).box, bodyFat.group,
      interface["note-group"],
    ])
  private let dialogs: DialogStack
  private var datePicker: DatePicker?
  private var stored: EntryForm
  /// The surprising weight that has been asked about.
  private var confirmed: Weight?
  private var suggestion: Weight?
  private var isSaving = false

  init(session: Session, dialogs: DialogStack) {
    (self.session, self.dialogs) = (session, dialogs)
    (weight, note) = (interface["weight"], interface["note"])
    (weightObjection, noteObjection) = (
      Objection(to: "weight", in: interface), Objection(to: "note", in: interface)
    )
    stored = EntryForm(addingTo: session.diary, now: SystemClock.now)
    datePicker = DatePicker(in: interface, for: date.input) { session.today }
    dialog.hasUnsavedChanges = { [unowned self] in form.hasChanges }
    dialog.mayCancel = { [unowned self] in !isSaving }
    dialog.confirmButton.onClick { [unowned self] in save() }
    note.keepInsertedTextSafe()
    note.onEdit { [unowned self] in noteObjection.withdraw() }
    dialog.card.onKey(early: true) { [unowned self] key, modifiers in
      guard key == "Return", modifiers == .control else { return false }
      save()
      return true
    }
    connectWeight()
  }

  func add() {
    open(EntryForm(addingTo: session.diary, now: SystemClock.now), title: tr("New Weigh-In"))
  }
  func edit(_ entry: Entry) {
    open(EntryForm(editing: entry, unit: session.diary.unit), title: tr("Edit Weigh-In"))
  }

  /// The form with what is in the fields now.
  private var form: EntryForm {
    get {
      var form = stored
      form.texts = .init(
        weight: weight.text, date: date.input.text, time: time.input.text,
        bodyFat: bodyFat.input.text, note: note.text)
      return form
    }
    set {
      stored = newValue
      let texts = newValue.texts
      (weight.text, date.input.text, time.input.text) = (texts.weight, texts.date, texts.time)
      (bodyFat.input.text, note.text) = (texts.bodyFat, texts.note)
      weight.setStyle("long", newValue.unit == .stones)
      interface.label("unit-symbol").text = newValue.unit.rawValue
      interface.widget("unit").setAccessibleName(tr("Unit: {unit}", newValue.unit.name))
    }
  }

  private func open(_ new: EntryForm, title: String) {
    guard !dialog.isOpen else { return }
    (form, confirmed) = (new, nil)
    for objection in [date.objection, time.objection, bodyFat.objection, noteObjection] {
      objection.withdraw()
    }
    withdrawQuestion()
    dialog.setTitle(title)
    dialog.open(focusing: weight)
    weight.focusAndSelect()
  }

  private func connectWeight() {
    weight.on("activate") { [unowned self] in save() }
    weight.on("changed") { [unowned self] in withdrawQuestion() }
    weight.onKey(early: true) { [unowned self] key, _ in
      guard let steps = ["Up": 1, "Down": -1, "Page_Up": 10, "Page_Down": -10][key] else {
        return false
      }
      change { $0.step(by: steps) }
      return true
    }
    for (name, steps) in ["less": -1, "more": 1] {
      interface.button(name).onClickOrHold { [unowned self] repeats in
        change { $0.step(by: steps * (repeats > 15 ? 5 : 1)) }
      }
    }
    interface.button("unit").onClick { [unowned self] in change { $0.switchUnit() } }
    interface.button("answer").onClick { [unowned self] in
      guard let suggestion else { return save() }
      change {
        $0.texts.weight =
          $0.unit == suggestion.unit
          ? suggestion.figure(in: $0.unit).number : suggestion.text(in: suggestion.unit)
      }
      weight.focusAndSelect()
    }
  }

  private func change(_ edit: (inout EntryForm) -> Void) {
    edit(&form)
    withdrawQuestion()
    if weight.containsFocus { weight.focusAndSelect() }
  }

  private func offer(_ answer: String?) {
    interface.button("answer").title = answer ?? ""
    interface.button("answer").isVisible = answer != nil
  }

  private func withdrawQuestion() {
    weightObjection.withdraw()
    suggestion = nil
    offer(nil)
  }

  private func save() {
    guard !isSaving, dialog.isOpen else { return }
    let (form, diary) = (form, session.diary)
    let weighIn: WeighIn
    do {
      weighIn = try form.weighIn(today: SystemClock.today, zone: .local)
    } catch {
      return refuse(error)
    }
    if weighIn.weight != confirmed, weighIn.weight != form.edited?.weight,
      let suspicion = diary.typoSuspicion(about: weighIn, replacing: form.edited)
    {
      confirmed = weighIn.weight
      weightObjection.ask(suspicion.question(in: form.unit, weighInDate: weighIn.moment.date))
      return offer(tr("Save Anyway"))
    }
    store(weighIn, replacing: form.edited, chosenUnit: form.unit)
  }

  private func store(_ weighIn: WeighIn, replacing edited: Entry?, chosenUnit: WeightUnit) {
    isSaving = true
    trace("save")
    session.perform { operations in
      guard let edited else { return try operations.add(weighIn, chosenUnit: chosenUnit) }
      return try operations.saveEdit(of: edited, as: weighIn)
    } then: { [unowned self] result in
      isSaving = false
      dialog.showFailure(result.failure)
      guard case .success(let id) = result else { return }
      dialog.close()
      onSave(id)
      trace("saved")
    }
  }

  private func refuse(_ refusal: EntryForm.Refusal) {
    let objection =
      switch refusal.part {
      case .weight: weightObjection
      case .date: date.objection
      case .time: time.objection
      case .bodyFat: bodyFat.objection
      case .note: noteObjection
      }
    objection.raise(refusal.reason.message)
    if refusal.part == .weight { weight.focusAndSelect() }
    guard case .weightOutOfRange(let meant?) = refusal.reason else { return }
    suggestion = meant
    offer(tr("Use {weight}", meant.text(in: meant.unit)))
  }
}

extension WeightUnit {
  var name: String {
    switch self {
    case .kilograms: tr("Kilograms")
    case .pounds: tr("Pounds")
    case .stones: tr("Stones")
    }
  }
}
