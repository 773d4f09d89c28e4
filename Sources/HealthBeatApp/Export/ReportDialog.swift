import GTKSupport
import HealthBeatChart
import HealthBeatModel
import HealthBeatWording
import Platform

/// Asks what the report is to hold, beside a preview of it. From here it is saved or printed.
@MainActor
final class ReportDialog: Owner, DialogDelegate {
  let lifetime = Lifetime()
  /// These are emitted while the dialog is open, so that cancelling the next step returns to it.
  let saveRequested = Signal<ReportRequest>()
  let printRequested = Signal<ReportRequest>()

  private let session: Session
  private let state: StoredState
  private let periodRow: ComboRow
  private let fromRow: EntryRow
  private let toRow: EntryRow
  private let datesMessage: RowMessage
  private let nameRow: EntryRow
  private let bodyFatRow: ActionRow
  private let bodyFatSwitch: Switch
  private let notesRow: ActionRow
  private let notesSwitch: Switch
  private let preview: ReportPreview
  private let dialog: Dialog

  init(session: Session, state: StoredState, dialogs: DialogStack) {
    let interface = Interface("report-dialog")
    self.session = session
    self.state = state
    periodRow = interface["period"]
    fromRow = interface["from"]
    toRow = interface["to"]
    datesMessage = RowMessage(label: interface["dates-message"])
    nameRow = interface["name"]
    bodyFatRow = interface["body-fat-row"]
    bodyFatSwitch = interface["body-fat"]
    notesRow = interface["notes-row"]
    notesSwitch = interface["notes"]
    preview = ReportPreview(in: interface)
    dialog = Dialog(
      in: dialogs, title: tr("Report"), confirm: tr("Save…"), width: 700,
      body: [Box(foldingColumns: [interface["form"], preview.box])])
    dialog.delegate = self

    periodRow.setChoices(ReportPeriod.choices.map(\.title))
    periodRow.selectedIndex = ReportPeriod.choices.firstIndex(of: .lastYear) ?? 0
    bodyFatSwitch.isOn = !state[.reportOmitsBodyFat]
    notesSwitch.isOn = !state[.reportOmitsNotes]
    connectSignals(printButton: interface["print"])
  }

  func open() {
    let history = session.diary.history
    nameRow.text = state[.reportName].isEmpty ? personsName : state[.reportName]
    bodyFatRow.isVisible = history.contains { $0.weighIn.bodyFat != nil }
    notesRow.isVisible =
      history.contains { $0.weighIn.note != nil }
      || session.diary.records.events.contains { $0.value.kind == .note }
    preview.reset(isCovered: !session.diary.settings.calmMode.showsReadings)
    dialog.open(focusing: periodRow)
    showPeriod()
  }

  func close() { dialog.close() }

  func dialogDidClose() { preview.show(nil) }

  private var personsName: String { session.diary.settings.profile.name?.text ?? "" }

  private func connectSignals(printButton: Button) {
    dialog.confirmButton.onClick(owner: self) { $0.confirm(with: $0.saveRequested) }
    printButton.onClick(owner: self) { $0.confirm(with: $0.printRequested) }
    dialog.card.onKey(phase: .capture, owner: self) { form, keystroke in
      guard keystroke == Keystroke(.character("p"), .control) else { return false }
      form.confirm(with: form.printRequested)
      return true
    }
    periodRow.onSelect(owner: self) { $0.showPeriod() }
    for row in [fromRow, toRow, nameRow] {
      row.onEdit(owner: self) { $0.update() }
      row.onEnter(owner: self) { $0.confirm(with: $0.saveRequested) }
    }
    for toggle in [bodyFatSwitch, notesSwitch] { toggle.onToggle(owner: self) { $0.update() } }
    preview.failed.connect(owner: self) { form, error in form.dialog.showFailure(error) }
    session.diaryChanged.connect(owner: self) { form in
      if form.dialog.isOpen { form.showPeriod() }
    }
  }

  // MARK: What has been chosen

  /// The days of the chosen preset, or nil if the user is to type them.
  private var presetDays: ClosedRange<LocalDate>? {
    ReportPeriod.choices[periodRow.selectedIndex].days(in: session.diary, today: session.today)
  }

  /// Nil if a date is not valid, or if the period has nothing to report.
  private var request: ReportRequest? {
    let today = session.today
    guard let from = try? LocalDate(typed: fromRow.text, today: today),
      let period = try? period(from: from, toTyped: toRow.text)
    else { return nil }
    let options = ReportOptions(
      name: nameRow.text, includesBodyFat: bodyFatSwitch.isOn, includesNotes: notesSwitch.isOn)
    return ReportRequest(diary: session.diary, period: period, options: options, today: today)
  }

  private func period(from: LocalDate, toTyped text: String) throws -> ClosedRange<LocalDate> {
    let to = try LocalDate(typed: text, today: session.today)
    let period = min(from, to)...max(from, to)
    try ReportFigures.checkForContent(of: session.diary, during: period, today: session.today)
    return period
  }

  // MARK: Showing it

  /// A preset hides the date rows but fills them in, so that other dates start from its own.
  private func showPeriod() {
    let days = presetDays
    periodRow.subtitle = days.map { "\($0.lowerBound.text) – \($0.upperBound.text)" } ?? ""
    fromRow.isVisible = days == nil
    toRow.isVisible = days == nil
    if let days {
      fromRow.text = days.lowerBound.numericText
      toRow.text = days.upperBound.numericText
    }
    update()
  }

  private func update() {
    datesMessage.clear()
    preview.show(request)
  }

  private func confirm(with signal: Signal<ReportRequest>) {
    guard let request else { return explainDates() }
    // The person's own name is not stored, so that the next report follows a renaming.
    state[.reportName] = request.options.name == personsName ? "" : request.options.name
    state[.reportOmitsBodyFat] = !request.options.includesBodyFat
    state[.reportOmitsNotes] = !request.options.includesNotes
    dialog.showFailure(nil)
    signal.emit(request)
  }

  private func explainDates() {
    let from = datesMessage.validated(fromRow) { try LocalDate(typed: $0, today: session.today) }
    guard let from else { return }
    _ = datesMessage.validated(toRow) { try period(from: from, toTyped: $0) }
  }
}
