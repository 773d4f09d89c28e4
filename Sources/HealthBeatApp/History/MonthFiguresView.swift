import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// A calendar month's name and number of weigh-ins, over a card with its main figures.
@MainActor
struct MonthFiguresView {
  let box: Box
  private let nameLabel = Label(styles: "heading")
  private let countLabel = Label(styles: "faint", alignment: .end, wraps: true)
  private let average = FigureView()
  private let lowest = FigureView()
  private let highest = FigureView()
  private let change = FigureView()

  init() {
    let figures = Box(foldingColumns: [average.box, lowest.box, highest.box, change.box])
    let card = Box(column: [figures], spacing: 0, styles: "card", "panel")
    box = Box(column: [Box(row: [nameLabel, countLabel]), card], spacing: 8)
  }

  func show(_ month: CalendarMonth, _ statistics: Statistics, unit: WeightUnit) {
    nameLabel.text = month.text
    countLabel.text = trn("{count} weigh-in", "{count} weigh-ins", statistics.count)
    average.show(tr("Average"), statistics.mean(in: unit).text)
    lowest.show(tr("Lowest"), statistics.lowest.weight.text(in: unit))
    highest.show(tr("Highest"), statistics.highest.weight.text(in: unit))
    change.show(tr("Change"), statistics.count > 1 ? statistics.change(in: unit).signedText : nil)
  }
}
