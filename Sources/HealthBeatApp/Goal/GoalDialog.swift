import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// Sets the goal, its start and its target date, and previews them as they are typed. `GoalForm`
/// decides what the typed text means.
@MainActor
final class GoalDialog: Owner, DialogDelegate {
  private enum Kind: CaseIterable {
    case weight
    case band

    var title: String {
      switch self {
      case .weight: tr("Reach a Weight")
      case .band: tr("Stay in a Range")
      }
    }
  }

  /// The preview waits for this pause in typing, so that the 7 of 78 is not questioned as a goal.
  private static let previewDelaySeconds = 0.35

  let lifetime = Lifetime()
  private let session: Session
  private let kindControl = SegmentedControl(Kind.allCases, title: \.title)
  private let lowRow: FieldRow
  private let highRow: FieldRow
  private let startRow: FieldRow
  private let targetDateRow: FieldRow
  private let datePickers: [DatePicker]
  private let offerRow: ActionRow
  private let offerButton: Button
  private let preview: GoalPreview
  private let removeButton: Button
  private let previewTimer = Timer()
  private let dialog: Dialog
  private var form: GoalForm
  /// True while the program writes to the fields, so that this is not taken for typing.
  private var isFillingFields = false

  init(session: Session, dialogs: DialogStack) {
    let interface = Interface("goal-dialog")
    self.session = session
    lowRow = FieldRow("low", in: interface)
    highRow = FieldRow("high", in: interface)
    startRow = FieldRow("start", in: interface)
    targetDateRow = FieldRow("target-date", in: interface)
    datePickers = [
      DatePicker(for: startRow.input, title: tr("Choose Start")),
      DatePicker(for: targetDateRow.input, title: tr("Choose Target Date"), looksAhead: true),
    ]
    offerRow = interface["offer-row"]
    offerButton = interface["offer"]
    preview = GoalPreview(in: interface)
    removeButton = interface["remove"]
    form = GoalForm(editing: nil, unit: session.diary.unit)
    dialog = Dialog(
      in: dialogs, title: tr("Goal"), confirm: tr("Save"), width: 420,
      body: [kindControl.box, interface["form"]])
    dialog.delegate = self
    for (row, picker) in zip([startRow, targetDateRow], datePickers) { row.join(picker.button) }
    startRow.setTitle(tr("Start"))
    targetDateRow.setTitle(tr("Target Date"))
    connectSignals()
  }

  func open() {
    guard !dialog.isOpen else { return }
    let settings = session.diary.settings
    let showsWeights = settings.calmMode.showsFigures
    form = GoalForm(
      editing: settings.goalPlan, unit: session.diary.unit, showsWeights: showsWeights)
    let hiddenGoal = showsWeights ? nil : settings.goal
    lowRow.input.placeholder = hiddenGoal != nil ? hiddenFigureText : ""
    highRow.input.placeholder = hiddenGoal?.isBand == true ? hiddenFigureText : ""
    isFillingFields = true
    kindControl.selection = form.texts.isBand ? .band : .weight
    lowRow.input.text = form.texts.low
    highRow.input.text = form.texts.high
    targetDateRow.input.text = form.texts.targetDate
    isFillingFields = false
    for field in GoalForm.Field.allCases { row(for: field).message.clear() }
    removeButton.isVisible = form.original != nil
    preview.show(nil)
    showRowsOfKind()
    updatePreview()
    dialog.open(focusing: lowRow.input)
    lowRow.input.focusAndSelectAll()
  }

  var hasUnsavedChanges: Bool { form.hasChanges }

  // MARK: The fields

  private func connectSignals() {
    dialog.confirmButton.onClick(owner: self) { $0.save() }
    for field in GoalForm.Field.allCases {
      row(for: field).input.onEnter(owner: self) { $0.save() }
      row(for: field).input.onEdit(owner: self) { $0.textChanged(in: field) }
    }
    kindControl.chosen.connect(owner: self) { editor, kind in
      editor.form.texts.isBand = kind == .band
      editor.showRowsOfKind()
      editor.updatePreview()
    }
    offerButton.onClick(owner: self) { $0.takeOfferedStart() }
    removeButton.onClick(owner: self) { editor in editor.store { try $0.setGoal(nil) } }
    session.diaryChanged.connect(owner: self) { editor in
      if editor.dialog.isOpen { editor.updatePreview() }
    }
  }

  private func row(for field: GoalForm.Field) -> FieldRow {
    switch field {
    case .low: lowRow
    case .high: highRow
    case .start: startRow
    case .targetDate: targetDateRow
    }
  }

  private func textChanged(in field: GoalForm.Field) {
    guard !isFillingFields else { return }
    let text = row(for: field).input.text
    switch field {
    case .low: form.texts.low = text
    case .high: form.texts.high = text
    case .start: form.texts.start = text
    case .targetDate: form.texts.targetDate = text
    }
    row(for: field).message.clear()
    previewTimer.start(seconds: Self.previewDelaySeconds, owner: self) { $0.updatePreview() }
  }

  private func showRowsOfKind() {
    let unit = session.diary.unit.rawValue
    lowRow.setTitle(form.texts.isBand ? tr("From ({unit})", unit) : tr("Weight ({unit})", unit))
    highRow.setTitle(tr("To ({unit})", unit))
    highRow.row.isVisible = form.texts.isBand
    highRow.message.clear()
  }

  private func takeOfferedStart() {
    guard let offer = form.startOffer(in: session.diary, today: session.today) else { return }
    form.texts.start = offer.date.numericText
    startRow.message.clear()
    // The button goes away if there is nothing more to offer, and must not take the focus with it.
    startRow.input.focus()
    updatePreview()
  }

  private func updatePreview() {
    previewTimer.stop()
    let diary = session.diary
    let today = session.today
    isFillingFields = true
    startRow.input.text = form.startText(in: diary, today: today)
    isFillingFields = false

    let offer = form.startOffer(in: diary, today: today)
    offerRow.isVisible = offer != nil
    offerRow.show(offer?.title ?? "", subtitle: offer?.reason ?? "")
    offerButton.setAccessibleName(offer?.title ?? tr("Use"))

    guard let plan = try? form.plan(in: diary, today: today) else {
      startRow.setSubtitle(nil)
      return preview.setOutdated(true)
    }
    let status = GoalStatus(plan, in: diary, today: diary.reportingDay(today: today))
    guard diary.showsTrendFigures else {
      startRow.setSubtitle(nil)
      let text = GoalText(status, in: diary, currentYear: today.year)
      return preview.showWithoutFigures(outlook: text.outlook, cautions: status.cautions)
    }
    let start = status.progress.map { Figure(kilograms: $0.startKilograms, in: diary.unit) }
    startRow.setSubtitle(start?.text)
    preview.show(GoalSummary(status, in: diary, today: today))
  }

  // MARK: Saving

  private func save() {
    if !form.hasChanges, form.original != nil { return dialog.close() }
    do {
      let plan = try form.plan(in: session.diary, today: session.today)
      store { try $0.saveGoal(plan) }
    } catch {
      row(for: error.field).message.showError(error.reason.explanationInForm)
    }
  }

  private func store(_ change: @escaping @Sendable (DiaryOperations) throws -> Void) {
    session.perform(owner: self, change) { editor, result in
      if let error = result.failure {
        editor.dialog.showFailure(error)
      } else {
        editor.dialog.close()
      }
    }
  }
}
