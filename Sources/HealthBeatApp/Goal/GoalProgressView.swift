import GTKSupport
import HealthBeatWording
import Platform

/// A goal with its bar, the change so far and the arrival.
@MainActor
struct GoalProgressView {
  let box: Box
  private let titleLabel = Label(styles: "heading", "numeric", wraps: true)
  private let remainderLabel = Label(styles: "faint", "numeric", alignment: .end, wraps: true)
  private let bar = MilestoneBar()
  private let totalLabel = Label(styles: "numeric", wraps: true)
  private let milestoneLabel = Label(styles: "faint", "numeric", alignment: .end)
  private let figuresRow: Box
  private let prospectsLabel = Label(styles: "faint", wraps: true)

  init() {
    milestoneLabel.align(vertically: .start)
    figuresRow = Box(row: [totalLabel, milestoneLabel])
    let heading = Box(row: [titleLabel, remainderLabel])
    box = Box(column: [heading, bar.box, figuresRow, prospectsLabel], spacing: 8)
  }

  /// For nil, it invites the user to set a goal.
  func show(_ goal: GoalSummary?) {
    titleLabel.text = goal?.title ?? tr("Set a Goal…")
    titleLabel.setStyle("invitation-link", goal == nil)
    remainderLabel.show(goal?.text.remainder)
    bar.box.isVisible = goal?.fraction != nil
    bar.show(fraction: goal?.fraction ?? 0, milestones: goal?.milestoneFractions ?? [])
    totalLabel.text = goal?.text.total ?? ""
    milestoneLabel.show(goal?.text.nextMilestone)
    figuresRow.isVisible = goal?.text.total != nil || goal?.text.nextMilestone != nil
    prospectsLabel.show(goal?.prospects)
  }

  /// For calm mode.
  func showWithoutFigures(outlook: String?) {
    show(nil)
    titleLabel.text = tr("Goal")
    titleLabel.setStyle("invitation-link", false)
    prospectsLabel.show(outlook)
  }

  var title: String { titleLabel.text }
}

/// A progress bar with a notch at each milestone.
@MainActor
private final class MilestoneBar: CustomLayout {
  private static let notchWidth = 2.0

  let box = Box()
  private let bar = ProgressBar(accessibleName: tr("Progress"))
  private var notches: [(widget: Widget, fraction: Double)] = []

  init() {
    box.setStyle("milestone-bar")
    box.append(bar)
    box.setLayout(self)
  }

  /// The fractions are from 0 at the start to 1 at the goal.
  func show(fraction: Double, milestones: [Double]) {
    bar.fraction = fraction
    guard milestones != notches.map(\.fraction) else { return }
    for notch in notches { box.remove(notch.widget) }
    notches = milestones.map { (Box(), $0) }
    for notch in notches {
      notch.widget.setStyle("notch")
      box.append(notch.widget)
    }
  }

  func measureWidth() -> SizeRequest { bar.measureWidth() }

  func measureHeight(forWidth width: Double?) -> SizeRequest { bar.measureHeight(forWidth: width) }

  func placeChildren(width: Double, height: Double) {
    bar.place(x: 0, y: 0, width: width, height: height)
    for notch in notches {
      let centre = width * (box.isRightToLeft ? 1 - notch.fraction : notch.fraction)
      notch.widget.place(
        x: centre - Self.notchWidth / 2, y: 0, width: Self.notchWidth, height: height)
    }
  }
}
