import GTKSupport
import Platform

/// The card at the top of History, with the latest weight, the trend and the goal.
@MainActor
final class SummaryView {
  let box = Box(vertical: true)
  private let latestView = FigureView(style: "headline")
  private let trendView = FigureView(style: "headline")
  /// One for each of the trend's changes, and one for the BMI.
  private let figureViews = SummaryText.changePeriods.map { _ in FigureView() } + [FigureView()]
  private let goalLabel = Label(styles: "heading", "numeric", wraps: true)
  private let remainderLabel = Label(styles: "faint", "numeric", alignment: .end, wraps: true)
  private let outlookLabel = Label(styles: "faint", wraps: true)
  private let progressBar = ProgressBar(accessibleName: tr("Progress"))
  private let goalButton: Button

  init() {
    let goalHeading = Box(row: [goalLabel, remainderLabel])
    let goalBox = Box(column: [goalHeading, progressBar, outlookLabel], spacing: 8)
    goalButton = Button(child: goalBox, action: DiaryAction.goal)
    goalButton.setStyle("flat")
    box.setStyle("summary")
    box.setChildren([
      Box(foldingColumns: [latestView.box, trendView.box]),
      Separator(),
      Box(foldingColumns: figureViews.map(\.box)),
      Separator(),
      goalButton,
    ])
  }

  func show(_ text: SummaryText) {
    show(text.latest, in: latestView)
    show(text.trend, in: trendView)
    for (index, view) in figureViews.enumerated() {
      let hasFigure = index < text.figures.count
      if hasFigure { show(text.figures[index], in: view) }
      view.box.isVisible = hasFigure
    }
    show(text.goal)
  }

  private func show(_ item: SummaryText.Item, in view: FigureView) {
    // If a remark says why the value is missing, a dash is enough.
    let placeholder = item.remark == nil ? nil : "–"
    view.show(item.title, item.value ?? placeholder, remark: item.remark)
  }

  private func show(_ goal: SummaryText.GoalItem?) {
    goalLabel.text = goal?.title ?? tr("Set a Goal…")
    goalLabel.setStyle("invitation-link", goal == nil)
    remainderLabel.show(goal?.remainder)
    outlookLabel.show(goal?.outlook)
    progressBar.isVisible = goal != nil
    progressBar.fraction = goal?.fraction ?? 0
    let spokenParts = [goalLabel.text, goal?.remainder, goal?.outlook]
    goalButton.setAccessibleName(spokenParts.compactMap { $0 }.joined(separator: ", "))
  }
}
