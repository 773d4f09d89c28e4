import GTKSupport
import HealthBeatModel
import Platform

/// A calendar month's name and number of weigh-ins, over a card with its main figures.
@MainActor
struct MonthFiguresView {
  let box: Box
  private let nameLabel = Label(styles: "heading")
  private let countLabel = Label(styles: "faint", alignment: .end, wraps: true)
  private let trendChange = FigureView()
  private let average = FigureView()
  private let lowest = FigureView()
  private let highest = FigureView()

  init() {
    let figures = Box(foldingColumns: [trendChange.box, average.box, lowest.box, highest.box])
    let card = Box(column: [figures], spacing: 0, styles: "card", "panel")
    box = Box(column: [Box(row: [nameLabel, countLabel]), card], spacing: 8)
  }

  /// Calm mode leaves only the trend's change, and hides the view if there is none. So does nil.
  func show(_ month: MonthText?, calmMode: CalmMode) {
    box.isVisible = month != nil && (calmMode.showsReadings || month?.trendChange != nil)
    guard let month else { return }
    for figure in [average, lowest, highest] { figure.box.isVisible = calmMode.showsReadings }
    nameLabel.text = month.name
    countLabel.text = month.count
    trendChange.box.isVisible = month.trendChange != nil
    trendChange.show(tr("Trend"), month.trendChange)
    average.show(tr("Average"), month.average)
    lowest.show(tr("Lowest"), month.lowest)
    highest.show(tr("Highest"), month.highest)
  }
}
