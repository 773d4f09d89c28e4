import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// Adds a weigh-in, or edits one. `EntryForm` decides what the typed text means.
@MainActor
final class EntryDialog: Owner, DialogDelegate {
  let lifetime = Lifetime()
  /// Emitted with the entry that was added or edited, after the dialog has closed.
  let saved = Signal<EntryID>()

  private let session: Session
  private let weightInput: WeightInput
  private let dateField = TitledField(tr("Date"))
  private let datePicker: DatePicker
  private let timeField = TitledField(tr("Time"), placeholder: tr("Optional"))
  private let bodyFatField = TitledField(tr("Body fat (%)"))
  private let noteArea: TextArea
  private let noteMessage: FieldMessage
  private let alreadyLoggedLabel: Label
  private let dialog: Dialog
  private let dialogs: DialogStack
  private lazy var discardDialog = makeDiscardDialog()

  /// The form as it was last put into the fields. `form` adds what has been typed since.
  private var lastShownForm: EntryForm
  /// A surprising weight that the user has been asked about. Saving it again does not ask again.
  private var questionedWeight: Weight?
  /// What the weight may have been meant to be, while the answer button offers it.
  private var correction: WeightCorrection?
  private var isSaving = false
  /// True while the program writes to the fields, so that this is not taken for typing.
  private var isFillingFields = false

  init(session: Session, dialogs: DialogStack) {
    let interface = Interface("entry-dialog")
    self.session = session
    self.dialogs = dialogs
    alreadyLoggedLabel = interface["already-logged"]
    weightInput = WeightInput(in: interface)
    datePicker = DatePicker(for: dateField.input, title: tr("Choose Date"))
    dateField.join(datePicker.button)
    noteArea = interface["note"]
    noteMessage = FieldMessage(for: "note", in: interface)
    lastShownForm = EntryForm(addingTo: session.diary, now: SystemClock.now)
    let dateAndTime = Box(foldingColumns: [dateField.box, timeField.box])
    dialog = Dialog(
      in: dialogs, title: "", confirm: tr("Save"), width: 380,
      body: [
        weightInput.box,
        Box(column: [dateAndTime, alreadyLoggedLabel], spacing: 6),
        bodyFatField.box,
        interface["note-group"],
      ])
    dialog.delegate = self
    noteArea.keepInsertedTextSafe()
    connectSignals()
  }

  func add() {
    open(EntryForm(addingTo: session.diary, now: SystemClock.now), title: tr("New Weigh-In"))
  }

  func edit(_ entry: Entry) {
    let diary = session.diary
    let showsReadings = diary.settings.calmMode.showsReadings
    let form = EntryForm(editing: entry, unit: diary.unit, showsReadings: showsReadings)
    open(form, title: tr("Edit Weigh-In"))
  }

  var hasUnsavedChanges: Bool { form.hasChanges }

  func dialogShouldCancel() -> Bool {
    guard !isSaving else { return false }
    guard form.hasTypedNote else { return true }
    discardDialog.open()
    return false
  }

  private func makeDiscardDialog() -> DiscardNoteDialog {
    let question = DiscardNoteDialog(dialogs: dialogs)
    question.discardChosen.connect(owner: self) { $0.dialog.close() }
    return question
  }

  // MARK: The fields

  /// The form with what is in the fields now. Setting it fills them in.
  private var form: EntryForm {
    get {
      var form = lastShownForm
      form.texts = EntryForm.Texts(
        weight: weightInput.field.text, date: dateField.text, time: timeField.text,
        bodyFat: bodyFatField.text, note: noteArea.text)
      return form
    }
    set {
      isFillingFields = true
      defer { isFillingFields = false }
      lastShownForm = newValue
      weightInput.field.text = newValue.texts.weight
      dateField.text = newValue.texts.date
      timeField.text = newValue.texts.time
      bodyFatField.text = newValue.texts.bodyFat
      noteArea.text = newValue.texts.note
      weightInput.show(unit: newValue.unit)
    }
  }

  private func connectSignals() {
    dialog.confirmButton.onClick(owner: self) { $0.save() }
    for field in [weightInput.field, dateField.input, timeField.input, bodyFatField.input] {
      field.onEnter(owner: self) { $0.save() }
    }
    // In the note, Enter alone starts a new line.
    dialog.card.onKey(phase: .capture, owner: self) { editor, keystroke in
      guard keystroke == Keystroke(.enter, .control) else { return false }
      editor.save()
      return true
    }
    dateField.input.onEdit(owner: self) { $0.dateChanged() }
    noteArea.onEdit(owner: self) { $0.noteMessage.clear() }
    weightInput.field.onEdit(owner: self) { $0.resetWeightMessage() }
    weightInput.stepped.connect(owner: self) { editor, steps in
      editor.changeWeight { $0.step(by: steps) }
    }
    weightInput.unitButton.onClick(owner: self) { editor in
      editor.changeWeight { $0.switchUnit() }
    }
    weightInput.answerButton.onClick(owner: self) { $0.acceptAnswer() }
  }

  private func open(_ newForm: EntryForm, title: String) {
    guard !dialog.isOpen else { return }
    form = newForm
    questionedWeight = nil
    for field in EntryForm.Field.allCases { message(for: field).clear() }
    resetWeightMessage()
    bodyFatField.input.placeholder = newForm.hidesBodyFat ? tr("Hidden") : tr("Optional")
    updateAlreadyLogged()
    dialog.setTitle(title)
    dialog.open(focusing: weightInput.field)
    weightInput.field.focusAndSelectAll()
  }

  private func dateChanged() {
    guard !isFillingFields else { return }
    form.fitTimeToDate(today: SystemClock.today)
    updateAlreadyLogged()
  }

  private func updateAlreadyLogged() {
    alreadyLoggedLabel.show(form.alreadyLoggedText(in: session.diary, today: SystemClock.today))
    dialog.card.setAccessibleDescription(alreadyLoggedLabel.text)
  }

  private func message(for field: EntryForm.Field) -> FieldMessage {
    switch field {
    case .weight: weightInput.message
    case .date: dateField.message
    case .time: timeField.message
    case .bodyFat: bodyFatField.message
    case .note: noteMessage
    }
  }

  private func changeWeight(_ change: (inout EntryForm) -> Void) {
    change(&form)
    resetWeightMessage()
    if weightInput.field.containsFocus { weightInput.field.focusAndSelectAll() }
  }

  /// Takes back any error or question about the weight, and says how it is read now.
  private func resetWeightMessage() {
    let unit = lastShownForm.unit
    let echo = WeightEcho(of: weightInput.field.text, unit: unit)
    weightInput.message.clear()
    let keepsHiddenWeight = lastShownForm.hidesWeight && weightInput.field.text.isEmpty
    let hint = keepsHiddenWeight ? tr("Leave it empty to keep the weight.") : echo?.text
    weightInput.textChanged(unit: unit, echo: hint)
    offer(echo?.alternative)
  }

  private func offer(_ newCorrection: WeightCorrection?) {
    correction = newCorrection
    weightInput.offerAnswer(newCorrection?.buttonTitle)
  }

  /// The answer button either offers a corrected weight, or says "Save Anyway".
  private func acceptAnswer() {
    guard let correction else { return save() }
    changeWeight { $0.texts.weight = correction.fieldText }
    weightInput.field.focusAndSelectAll()
  }

  // MARK: Saving

  private func save() {
    guard !isSaving, dialog.isOpen else { return }
    let form = form
    let weighIn: WeighIn
    do {
      weighIn = try form.weighIn(today: SystemClock.today, zone: .local)
    } catch {
      return show(error)
    }
    if weighIn.weight != questionedWeight,
      let suspicion = session.diary.reasonToQuestion(weighIn, replacing: form.editedEntry)
    {
      return ask(about: weighIn, because: suspicion, unit: form.unit)
    }
    store(weighIn, replacing: form.editedEntry, chosenUnit: form.unit)
  }

  private func show(_ error: EntryForm.FieldError) {
    message(for: error.field).showError(error.reason.explanationInForm)
    if error.field == .weight { weightInput.field.focusAndSelectAll() }
    if case .weightOutOfRange(let suggestion?) = error.reason {
      offer(WeightCorrection(suggestion, typedUnit: suggestion.unit, formUnit: form.unit))
    }
  }

  private func ask(about weighIn: WeighIn, because suspicion: TypoSuspicion, unit: WeightUnit) {
    questionedWeight = weighIn.weight
    let diary = session.diary
    let mayNameFigure =
      suspicion.isTrend ? diary.showsTrendFigures : diary.settings.calmMode.showsReadings
    weightInput.message.showQuestion(
      mayNameFigure
        ? suspicion.question(in: unit, weighInDate: weighIn.moment.date)
        : tr("That is far from your other weigh-ins. Is it right?"))
    correction = nil
    weightInput.offerAnswer(tr("Save Anyway"))
  }

  private func store(_ weighIn: WeighIn, replacing original: Entry?, chosenUnit: WeightUnit) {
    isSaving = true
    trace("save")
    session.perform(owner: self) { operations in
      guard let original else { return try operations.add(weighIn, chosenUnit: chosenUnit) }
      return try operations.saveEdit(of: original, as: weighIn)
    } then: { editor, result in
      editor.isSaving = false
      editor.dialog.showFailure(result.failure)
      guard case .success(let id) = result else { return }
      editor.dialog.close()
      editor.saved.emit(id)
      trace("saved")
    }
  }
}
