import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// The card that leads History, with the trend, the latest weigh-in, any remarks and the goal.
@MainActor
final class SummaryView {
  let box = Box.nameableColumn()
  private let trendView = FigureView(style: "headline")
  private let chart = SmallChart()
  private let latestTitleLabel = Label(styles: "caption-heading", "faint")
  private let latestDateLabel = Label(styles: "numeric", wraps: true)
  private let bodyMassIndexLabel = Label(styles: "caption", "faint", "numeric", alignment: .end)
  private let latestWeightLabel = Label(styles: "heading", "numeric", alignment: .end)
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
    let latestSection = Box(
      column: [
        Box(row: [latestTitleLabel, bodyMassIndexLabel]),
        Box(row: [latestDateLabel, latestWeightLabel]),
      ], spacing: 1, styles: "latest")
    box.setStyle("summary")
    box.setChildren([
      Box(foldingColumns: [trendView.box, chart.box]),
      latestSection,
      remarkSection,
      changesSection,
      Separator(),
      goalButton,
    ])
  }

  func show(_ text: SummaryText) {
    trendView.show(text.trend.title, text.trend.value, detail: text.trend.detail)
    chart.show(text.chart)

    latestTitleLabel.text = text.latest.title
    latestDateLabel.show(text.latest.detail)
    latestWeightLabel.show(text.latest.value)
    bodyMassIndexLabel.show(text.bodyMassIndex.map { tr("BMI {index}", $0) })

    remarkSection.isVisible = !text.remarks.isEmpty
    for (index, view) in remarkViews.enumerated() { view.show(text.remarks.dropFirst(index).first) }

    changesSection.isVisible = text.changes != nil
    changesHeading.text = text.changes?.heading ?? ""
    for (view, period) in zip(changeViews, text.changes?.periods ?? []) {
      view.show(period.title, period.change, detail: period.detail)
    }

    show(text.goal)
  }

  private func show(_ goal: SummaryText.GoalItem) {
    switch goal {
    case .notSet:
      goalView.show(nil)
      goalButton.setAccessibleName(goalView.title)
    case .figures(let summary):
      goalView.show(summary)
      goalButton.setAccessibleName(summary.spokenText)
    case .outlook(let outlook):
      goalView.showWithoutFigures(outlook: outlook)
      let parts = [goalView.title, outlook]
      goalButton.setAccessibleName(parts.compactMap { $0 }.joined(separator: ", "))
    }
  }
}
