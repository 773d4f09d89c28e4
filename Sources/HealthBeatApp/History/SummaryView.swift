import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// The card at the top of History, with the latest weight, the trend, any remarks and the goal.
@MainActor
final class SummaryView {
  let box = Box(vertical: true)
  private let latestView = FigureView(style: "headline")
  private let trendView = FigureView(style: "headline")
  private let remarkViews = (0..<Remark.mostShown).map { _ in RemarkView() }
  private let remarkSection: Box
  private let changesHeading = Label(styles: "caption-heading", "faint", wraps: true)
  private let changeViews = (0..<RecentChangesText.periodCount).map { _ in
    FigureView(hasSmallCaptions: true)
  }
  private let changesSection: Box
  private let goalView = GoalProgressView()
  private let goalButton: Button

  init() {
    remarkSection = Box(column: remarkViews.map(\.box), spacing: 0, styles: "remarks")
    changesSection = Box(
      column: [changesHeading, Box(foldingColumns: changeViews.map(\.box))], spacing: 6,
      styles: "changes")
    goalButton = Button(child: goalView.box, action: DiaryAction.goal)
    goalButton.setStyle("flat")
    box.setStyle("summary")
    box.setChildren([
      Box(foldingColumns: [latestView.box, trendView.box]),
      remarkSection,
      changesSection,
      Separator(),
      goalButton,
    ])
  }

  func show(_ text: SummaryText) {
    let latestDetails = [text.latest.detail, text.bodyMassIndex.map { tr("BMI {index}", $0) }]
    latestView.show(
      text.latest.title, text.latest.value,
      detail: latestDetails.compactMap { $0 }.joined(separator: "\n"))
    trendView.show(text.trend.title, text.trend.value, detail: text.trend.detail)

    remarkSection.isVisible = !text.remarks.isEmpty
    for (index, view) in remarkViews.enumerated() { view.show(text.remarks.dropFirst(index).first) }

    changesSection.isVisible = text.changes != nil
    changesHeading.text = text.changes?.heading ?? ""
    for (view, period) in zip(changeViews, text.changes?.periods ?? []) {
      view.show(period.title, period.change, detail: period.detail)
    }

    goalView.show(text.goal)
    goalButton.setAccessibleName(text.goal?.spokenText ?? goalView.title)
  }
}
