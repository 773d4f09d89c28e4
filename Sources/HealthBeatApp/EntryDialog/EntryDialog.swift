import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// Adds or edits a weigh-in, or measurements without one. `EntryForm` reads what is typed.
@MainActor
final class EntryDialog: Owner, DialogDelegate {
  let lifetime = Lifetime()
  /// Emitted with what was added or edited, after the dialog has closed.
  let saved = Signal<TimelineItem.ID>()
  /// Emitted instead if the weigh-in turned out to be another person's, and went to their diary.
  let savedForAnother = Signal<Person>()

  private let session: Session
  private let person: WeighInOwner
  private let weightInput: WeightInput
  private let dateField = TitledField(tr("Date"))
  private let datePicker: DatePicker
  private let timeField = TitledField(tr("Time"), placeholder: tr("Optional"))
  private let measurementFields: MeasurementFields
  private let noteField = NoteField()
  private let alreadyLoggedLabel: Label
  private let dialog: Dialog
  private let dialogs: DialogStack
  private lazy var discardDialog = DiscardNoteDialog(closing: dialog, dialogs: dialogs)
  private lazy var kindDialog = makeKindDialog()

  /// The form as it was last put into the fields. `form` adds what has been typed since.
  private var lastShownForm: EntryForm
  /// A surprising weight that the user has been asked about. Saving it again does not ask again.
  private var questionedWeight: Weight?
  /// What the weight may have been meant to be, while the answer button offers it.
  private var correction: WeightCorrection?
  private var isSaving = false
  /// True while the program writes to the fields, so that this is not taken for typing.
  private var isFillingFields = false

  init(session: Session, person: WeighInOwner, dialogs: DialogStack) {
    let interface = Interface("entry-dialog")
    self.session = session
    self.person = person
    self.dialogs = dialogs
    alreadyLoggedLabel = interface["already-logged"]
    weightInput = WeightInput(in: interface)
    datePicker = DatePicker(for: dateField.input, title: tr("Choose Date"))
    dateField.join(datePicker.button)
    measurementFields = MeasurementFields(in: interface)
    lastShownForm = EntryForm(addingTo: session.diary, now: SystemClock.now)
    let dateAndTime = Box(foldingColumns: [dateField.box, timeField.box])
    dialog = Dialog(
      in: dialogs, title: "", confirm: tr("Save"), width: 380,
      body: [
        person.badge,
        weightInput.box,
        Box(column: [dateAndTime, alreadyLoggedLabel], spacing: 6),
        measurementFields.box,
        noteField.box,
      ])
    dialog.delegate = self
    connectSignals()
  }

  func add() { open(EntryForm(addingTo: session.diary, now: SystemClock.now)) }

  /// The item is a weigh-in, or measurements without one.
  func edit(_ item: TimelineItem) {
    open(EntryForm(editing: item, in: session.diary, today: session.today))
  }

  var hasUnsavedChanges: Bool { form.hasChanges }

  func dialogShouldCancel() -> Bool {
    guard !isSaving else { return false }
    guard form.hasTypedNote else { return true }
    discardDialog.open()
    return false
  }

  // MARK: The fields

  /// The form with what is in the fields now. Setting it fills them in.
  private var form: EntryForm {
    get {
      var form = lastShownForm
      form.texts = EntryForm.Texts(
        weight: weightInput.field.text, date: dateField.text, time: timeField.text,
        bodyFat: measurementFields.bodyFat.field.text, note: noteField.input.text)
      for index in form.measurements.indices {
        form.measurements[index].text = measurementFields[index].text
      }
      return form
    }
    set {
      isFillingFields = true
      defer { isFillingFields = false }
      lastShownForm = newValue
      weightInput.field.text = newValue.texts.weight
      dateField.text = newValue.texts.date
      timeField.text = newValue.texts.time
      noteField.input.text = newValue.texts.note
      weightInput.show(unit: newValue.unit)
      measurementFields.show(newValue)
    }
  }

  private func connectSignals() {
    dialog.confirmButton.onClick(owner: self) { $0.save() }
    for field in [weightInput.field, dateField.input, timeField.input] {
      field.onEnter(owner: self) { $0.save() }
    }
    // In the note, Enter alone starts a new line.
    dialog.card.onKey(phase: .capture, owner: self) { editor, keystroke in
      guard keystroke == Keystroke(.enter, .control) else { return false }
      editor.save()
      return true
    }
    dateField.input.onEdit(owner: self) { $0.dateChanged() }
    weightInput.field.onEdit(owner: self) { editor in
      guard !editor.isFillingFields else { return }
      editor.lastShownForm.confirmWeight()
      editor.resetWeightMessage()
    }
    weightInput.stepped.connect(owner: self) { editor, steps in
      editor.changeWeight { $0.step(by: steps) }
    }
    weightInput.unitButton.onClick(owner: self) { editor in
      editor.changeWeight { $0.switchUnit() }
    }
    weightInput.answerButton.onClick(owner: self) { $0.acceptAnswer() }
    person.answered.connect(owner: self) { editor, person in editor.save(for: person) }
    connectMeasurements()
  }

  private func open(_ newForm: EntryForm) {
    guard !dialog.isOpen else { return }
    form = newForm
    questionedWeight = nil
    for message in [dateField.message, timeField.message, noteField.message] { message.clear() }
    measurementFields.clearMessages()
    resetWeightMessage()
    let hasWeighIn = !newForm.editsOnlyMeasurements
    weightInput.box.isVisible = hasWeighIn
    noteField.box.isVisible = hasWeighIn
    let firstField = hasWeighIn ? weightInput.field : measurementFields[0].input
    dialog.open(focusing: firstField)
    firstField.focusAndSelectAll()
  }

  private func dateChanged() {
    guard !isFillingFields else { return }
    form.fitTimeToDate(today: SystemClock.today)
    updateTitleAndRemark()
  }

  private func updateTitleAndRemark() {
    dialog.setTitle(form.title)
    alreadyLoggedLabel.show(form.alreadyLoggedText(in: session.diary, today: SystemClock.today))
    dialog.card.setAccessibleDescription(
      [person.spokenText, alreadyLoggedLabel.text].compactMap { $0 }.joined(separator: ". "))
  }

  private func message(for field: EntryForm.Field) -> FieldMessage {
    switch field {
    case .weight: weightInput.message
    case .date: dateField.message
    case .time: timeField.message
    case .bodyFat: measurementFields.bodyFat.field.message
    case .measurement(let index): measurementFields[index].message
    case .note: noteField.message
    }
  }

  // MARK: Measurements

  private func connectMeasurements() {
    measurementFields.enterPressed.connect(owner: self) { $0.save() }
    measurementFields.edited.connect(owner: self) { editor in
      guard !editor.isFillingFields else { return }
      editor.changeWeight { $0.withdrawSuggestedWeight() }
    }
    measurementFields.removeChosen.connect(owner: self) { editor, index in
      editor.form.measurements[index].remove()
    }
    measurementFields.bodyFat.removeChosen.connect(owner: self) { $0.form.removeBodyFat() }
    measurementFields.addButton.onClick(owner: self) { $0.kindDialog.open() }
    measurementFields.moreButton.onClick(owner: self) { editor in
      let firstNewIndex = editor.form.measurements.count
      editor.form.unfoldMeasurements()
      editor.dialog.focusNewField(editor.measurementFields[firstNewIndex].input)
    }
  }

  private func makeKindDialog() -> KindDialog {
    let step = KindDialog(session: session, dialogs: dialogs)
    step.chosen.connect(owner: self) { editor, kind in
      let index = editor.form.choose(kind, of: editor.session.diary)
      editor.resetWeightMessage()
      editor.dialog.focusNewField(editor.measurementFields[index].input)
    }
    return step
  }

  // MARK: The weight

  private func changeWeight(_ change: (inout EntryForm) -> Void) {
    change(&form)
    resetWeightMessage()
    if weightInput.field.containsFocus { weightInput.field.focusAndSelectAll() }
  }

  /// Takes back any error or question about the weight, and says how it is read now.
  private func resetWeightMessage() {
    let hint = form.weightHint
    weightInput.message.clear()
    weightInput.textChanged(unit: lastShownForm.unit, echo: hint.text)
    offer(hint.correction)
    updateTitleAndRemark()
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

  /// `answer` is whose weigh-in the user has said that it is, after which nothing more is asked.
  private func save(for answer: Person? = nil) {
    guard !isSaving, dialog.isOpen else { return }
    let form = form
    let draft: EntryDraft
    do {
      draft = try form.draft(today: SystemClock.today, zone: .local)
    } catch {
      return show(error)
    }
    if let answer { return store(draft, forAnother: answer.id == person.personID ? nil : answer) }
    // An edit is of something in this diary, which the row's menu can move.
    let isNew = draft.editedEntry == nil && draft.measurements.originalIDs.isEmpty
    if isNew, let weighIn = draft.weighIn, person.askIfAnothers(weighIn) { return }
    if let weighIn = draft.weighIn, weighIn.weight != questionedWeight,
      let suspicion = session.diary.reasonToQuestion(weighIn, replacing: form.editedEntry)
    {
      return ask(about: weighIn, because: suspicion, unit: form.unit)
    }
    store(draft)
  }

  private func show(_ error: EntryForm.FieldError) {
    message(for: error.field).showError(error.message)
    if error.field == .weight { weightInput.field.focusAndSelectAll() }
    if let suggestion = error.suggestion {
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

  private func store(_ draft: EntryDraft, forAnother other: Person? = nil) {
    isSaving = true
    trace("save")
    (other.map(person.session) ?? session).perform(owner: self) {
      try draft.save(with: $0)
    } then: { editor, result in
      editor.isSaving = false
      editor.dialog.showFailure(result.failure)
      guard case .success(let id) = result else { return }
      editor.dialog.close()
      if let other {
        editor.savedForAnother.emit(other)
      } else if let id {
        editor.saved.emit(id)
      }
      trace("saved")
    }
  }
}
