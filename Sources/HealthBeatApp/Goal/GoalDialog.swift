import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import Platform

/// Sets the goal: a weight to reach, or a band to stay within.
@MainActor
final class GoalDialog: Owner, DialogDelegate {
  private enum Kind: CaseIterable {
    case weight
    case band

    var title: String {
      switch self {
      case .weight: tr("Reach a Weight")
      case .band: tr("Stay in a Band")
      }
    }
  }

  let lifetime = Lifetime()
  private let session: Session
  private let kindControl = SegmentedControl(Kind.allCases, title: \.title)
  /// Holds the weight to reach, or the band's lower end.
  private let lowField = TitledField("")
  /// Shown only for a band.
  private let highField = TitledField("")
  private let removeButton = Button(tr("Remove Goal"))
  private let dialog: Dialog
  /// The value of `visibleTexts` when the dialog opened.
  private var initialTexts: [String] = []

  init(session: Session, dialogs: DialogStack) {
    self.session = session
    let remark = tr(
      "A goal can be lower or higher than your weight. Progress counts from today’s trend.")
    dialog = Dialog(
      in: dialogs, title: tr("Goal"), confirm: tr("Save"), width: 380,
      body: [
        kindControl.box,
        Box(foldingColumns: [lowField.box, highField.box]),
        Label(remark: remark),
        removeButton,
      ])
    dialog.delegate = self
    dialog.confirmButton.onClick(owner: self) { $0.save() }
    lowField.input.onEnter(owner: self) { $0.save() }
    highField.input.onEnter(owner: self) { $0.save() }
    kindControl.chosen.connect(owner: self) { editor, _ in editor.showFieldsOfKind() }
    removeButton.onClick(owner: self) { $0.store(nil) }
  }

  func open() {
    let goal = session.diary.settings.goal
    let unit = session.diary.unit
    let band = goal?.isBand == true ? goal : nil
    kindControl.selection = band == nil ? .weight : .band
    lowField.text = goal?.low.figure(in: unit).fieldText ?? ""
    highField.text = band?.high.figure(in: unit).fieldText ?? ""
    lowField.message.clear()
    highField.message.clear()
    removeButton.isVisible = goal != nil
    showFieldsOfKind()
    initialTexts = visibleTexts
    dialog.open(focusing: lowField.input)
    lowField.input.focusAndSelectAll()
  }

  var hasUnsavedChanges: Bool { visibleTexts != initialTexts }

  private var isBand: Bool { kindControl.selection == .band }
  private var visibleTexts: [String] { isBand ? [lowField.text, highField.text] : [lowField.text] }

  private func showFieldsOfKind() {
    let unit = session.diary.unit.rawValue
    lowField.setTitle(isBand ? tr("From ({unit})", unit) : tr("Weight ({unit})", unit))
    highField.setTitle(tr("To ({unit})", unit))
    highField.box.isVisible = isBand
  }

  private func save() {
    let diary = session.diary
    // The fields show the goal rounded, so parsing untouched text could give a different goal.
    if !hasUnsavedChanges, diary.settings.goal != nil { return dialog.close() }
    func parseWeight(_ text: String) throws -> Weight {
      try Weight(parsing: text, defaultUnit: diary.unit)
    }
    guard let low = lowField.validated(parseWeight) else { return }
    // A single weight is a goal whose two ends are the same.
    let upperEndField = isBand ? highField : lowField
    let goal = upperEndField.validated { text in
      try diary.newGoal(low: low, high: parseWeight(text), today: session.today)
    }
    if let goal { store(goal) }
  }

  /// Nil removes the goal.
  private func store(_ goal: Goal?) {
    session.perform(owner: self) {
      try $0.setGoal(goal)
    } then: { editor, result in
      if let error = result.failure {
        editor.dialog.showFailure(error)
      } else {
        editor.dialog.close()
      }
    }
  }
}
