import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatScales
import HealthBeatWording
import Platform

/// Asks whose each waiting reading is, one after another and the newest first.
@MainActor
final class WaitingDialog: Owner {
  let lifetime = Lifetime()
  let assigned = Signal<SavedReading>()
  private let job: ScaleJob
  private let household: OpenHousehold
  private let session: Session
  private let figure = Label(styles: "title-1", "numeric", alignment: .centre)
  private let message = Label(styles: "faint", alignment: .centre, wraps: true)
  private let dateField = TitledField(tr("Date"))
  private let datePicker: DatePicker
  private let people = BoxedList(accessibleName: tr("People"))
  private let discardButton = Button(tr("Discard"))
  private let discardAllButton = Button(tr("Discard All…"))
  private let dialog: Dialog
  private let dialogs: DialogStack
  private lazy var question = QuestionDialog(dialogs: dialogs)
  private var shown: WaitingReading?
  private var isSaving = false

  /// Weights are shown in the unit of `session`'s diary.
  init(job: ScaleJob, household: OpenHousehold, session: Session, dialogs: DialogStack) {
    self.job = job
    self.household = household
    self.session = session
    self.dialogs = dialogs
    datePicker = DatePicker(for: dateField.input, title: tr("Choose a Date"))
    dateField.join(datePicker.button)
    message.centreLines()
    dialog = Dialog(
      in: dialogs, title: tr("Whose Weigh-In?"), width: 380,
      body: [
        Box(column: [figure, message], spacing: 6), dateField.box, people,
        Box(column: [discardButton, discardAllButton], spacing: 6),
      ])
    discardAllButton.setStyle("flat")
    discardButton.onClick(owner: self) { $0.discard($0.shown.map { [$0.id] } ?? []) }
    discardAllButton.onClick(owner: self) { $0.askToDiscardAll() }
    job.changed.connect(owner: self) { if $0.dialog.isOpen { $0.update() } }
  }

  func open() {
    shown = nil
    dialog.open()
    update()
  }

  /// A reading that arrives meanwhile does not take the place of the one that is being asked about.
  private func update() {
    discardAllButton.isVisible = job.waiting.count > 1
    guard !job.waiting.contains(where: { $0.id == shown?.id }) else { return }
    guard let waiting = job.waiting.last else { return dialog.close() }
    shown = waiting
    let reading = waiting.reading
    figure.show(household.showsAnyonesReadings ? reading.weight.text(in: session.diary.unit) : nil)
    message.text = (reading.isDated ? reading.moment.text + "\n" : "") + waiting.reason.text
    dateField.box.isVisible = !reading.isDated
    dateField.text = reading.moment.date.numericText
    dialog.card.setAccessibleDescription("\(figure.text) \(message.text)")
    let fitting = household.fit(of: reading.weight, on: reading.moment.date).candidates
    let rows = (fitting + household.people.filter { !fitting.contains($0) }).map { person in
      let remark = fitting.contains(person) ? tr("Close to their trend") : ""
      let row = ActionRow(of: person, subtitle: remark)
      row.onActivate(owner: self) { $0.assign(waiting, to: person) }
      return row
    }
    people.setRows(rows)
    dialog.root.nameBuiltInControls()
    if dialog.isOnTop { rows.first?.focus() }
  }

  private func assign(_ waiting: WaitingReading, to person: Person) {
    guard let moment = chosenMoment(for: waiting.reading) else { return }
    save {
      try $0.assign(waiting.id, to: person.id, at: moment)
    } then: {
      $0.assigned.emit($1)
    }
  }

  /// Returns nil, and shows why, if the date that was typed cannot be used.
  private func chosenMoment(for reading: ScaleReading) -> Moment? {
    guard !reading.isDated else { return reading.moment }
    let today = SystemClock.today
    return dateField.validated { text in
      try Moment(date: LocalDate(typed: text, today: today)).checked(today: today)
    }
  }

  private func askToDiscardAll() {
    let ids = job.waiting.map(\.id)
    let text = trn(
      "{count} weigh-in will be in nobody’s diary. This cannot be undone.",
      "{count} weigh-ins will be in nobody’s diary. This cannot be undone.", ids.count)
    question.ask(tr("Discard All?"), text, destructive: tr("Discard"), owner: self) { dialog in
      dialog.question.close()
      dialog.discard(ids)
    }
  }

  private func discard(_ ids: [ReadingID]) {
    save { scales in
      for id in ids { try scales.discard(id) }
    } then: { _, _ in
    }
  }

  private func save<Value: Sendable>(
    _ work: @escaping @Sendable (ScaleOperations) throws -> Value,
    then finish: @escaping @MainActor (WaitingDialog, Value) -> Void
  ) {
    guard !isSaving else { return }
    isSaving = true
    job.perform(owner: self, work) { dialog, result in
      dialog.isSaving = false
      dialog.dialog.showFailure(result.failure)
      if case .success(let value) = result { finish(dialog, value) }
    }
  }
}
