import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import Platform

/// Sets the goal: a weight to reach, or a band to stay within.
@MainActor
final class GoalDialog {
  private let session: Session
  private let dialogs: DialogStack
  private let kind = Segments([tr("Reach a Weight"), tr("Stay in a Band")])
  private lazy var low = Field("") { [unowned self] in save() }
  private lazy var high = Field("") { [unowned self] in save() }
  private let removeButton = Button(tr("Remove Goal"))
  private lazy var dialog = Dialog(
    in: dialogs, title: tr("Goal"), confirm: tr("Save"), width: 380,
    body: [
      kind.box, Columns([low.group, high.group]).box,
      Label(
        tr("A goal can be lower or higher than your weight. Progress counts from today’s trend."),
        styles: "faint", wraps: true),
      removeButton,
    ])
  private var given: [String] = []

  init(session: Session, dialogs: DialogStack) {
    (self.session, self.dialogs) = (session, dialogs)
    kind.onChoose = { [unowned self] _ in showKind() }
    dialog.confirmButton.onClick { [unowned self] in save() }
    dialog.hasUnsavedChanges = { [unowned self] in typed != given }
    removeButton.onClick { [unowned self] in store(nil) }
  }

  func open() {
    let (goal, unit) = (session.diary.settings.goal, session.diary.unit)
    kind.selected = goal?.isBand == true ? 1 : 0
    low.input.text = goal?.low.figure(in: unit).fieldText ?? ""
    high.input.text = goal?.isBand == true ? goal?.high.figure(in: unit).fieldText ?? "" : ""
    for field in [low, high] { field.objection.withdraw() }
    removeButton.isVisible = goal != nil
    showKind()
    given = typed
    dialog.open(focusing: low.input)
    low.input.focusAndSelect()
  }

  private var isBand: Bool { kind.selected == 1 }
  private var typed: [String] { isBand ? [low.input.text, high.input.text] : [low.input.text] }

  private func showKind() {
    let unit = session.diary.unit.rawValue
    low.setTitle(isBand ? tr("From ({unit})", unit) : tr("Weight ({unit})", unit))
    high.setTitle(tr("To ({unit})", unit))
    high.group.isVisible = isBand
  }

  private func save() {
    // Saving an unchanged goal must not restart its progress.
    if typed == given, session.diary.settings.goal != nil { return dialog.close() }
    let diary = session.diary
    guard let from = low.value({ try Weight(parsing: $0, defaultUnit: diary.unit) }) else { return }
    let goal = (isBand ? high : low).value {
      try diary.newGoal(
        low: from, high: Weight(parsing: $0, defaultUnit: diary.unit), today: session.today)
    }
    if let goal { store(goal) }
  }

  private func store(_ goal: Goal?) {
    session.perform {
      try $0.setGoal(goal)
    } then: { [unowned self] result in
      if let error = result.failure { dialog.showFailure(error) } else { dialog.close() }
    }
  }
}
