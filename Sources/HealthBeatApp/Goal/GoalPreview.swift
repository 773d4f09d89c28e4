import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// The lower part of the goal dialog: what the typed goal would mean, and its milestones.
@MainActor
final class GoalPreview {
  private let hintLabel: Label
  private let usualHint: String
  private let cautionLabel: Label
  private let progressCard: Box
  private let progressView = GoalProgressView()
  private let milestoneSection: Box
  private let shareLabel: Label
  private let milestoneCard: Box
  private var shownGoal: GoalSummary?

  /// `interface` is goal-dialog.ui.
  init(in interface: Interface) {
    hintLabel = interface["hint"]
    usualHint = hintLabel.text
    cautionLabel = interface["caution"]
    progressCard = interface["preview"]
    milestoneSection = interface["milestone-section"]
    shareLabel = interface["share"]
    milestoneCard = interface["milestones"]
    progressCard.append(progressView.box)
  }

  /// For nil, it shows a hint in place of the preview.
  func show(_ goal: GoalSummary?) {
    hintLabel.text = usualHint
    showCautions(goal?.text.cautions ?? [])
    showProgress(goal)
  }

  /// For calm mode. An unhealthy goal is still questioned.
  func showWithoutFigures(outlook: String?, cautions: [GoalCaution]) {
    hintLabel.text = outlook ?? usualHint
    showCautions(cautions.map(\.textWithoutFigures))
    showProgress(nil)
  }

  private func showCautions(_ cautions: [String]) {
    let text = cautions.joined(separator: "\n")
    guard text != cautionLabel.text else { return }
    cautionLabel.show(cautions.isEmpty ? nil : text)
    if !cautions.isEmpty { cautionLabel.announce(text) }
  }

  private func showProgress(_ goal: GoalSummary?) {
    setOutdated(false)
    guard goal != shownGoal else { return }
    shownGoal = goal
    hintLabel.isVisible = goal == nil
    progressCard.isVisible = goal != nil
    progressView.show(goal)

    let milestones = goal?.text.milestones ?? []
    milestoneSection.isVisible = milestones.count > 1
    shareLabel.show(goal?.text.share)
    let nextIndex = milestones.firstIndex { $0.passedOn == nil }
    milestoneCard.setChildren(
      milestones.enumerated().map { Self.makeRow(for: $1, isNext: $0 == nextIndex) })
  }

  /// Dims the preview while the fields hold no valid goal. Hiding it would make the dialog jump.
  func setOutdated(_ isOutdated: Bool) {
    for widget in [cautionLabel, progressCard, milestoneSection] {
      widget.isSensitive = !isOutdated
    }
  }

  private static func makeRow(for milestone: GoalText.MilestoneText, isNext: Bool) -> Widget {
    let weightLabel = Label(milestone.weight, styles: "numeric")
    weightLabel.setStyle("faint", milestone.passedOn == nil && !isNext)
    weightLabel.setStyle("heading", isNext)
    let state = milestone.passedOn.map { tr("Passed {date}", $0) } ?? (isNext ? tr("Next") : "")
    return Box(row: [weightLabel, Label(state, styles: "faint", "numeric", alignment: .end)])
  }
}
