import HealthBeatModel
import HealthBeatWording
import Platform

/// What a month's heading says.
struct MonthHeadingText: Equatable {
  let name: String
  /// The trend's change during the month.
  let change: String?
  /// The month's average, and how it compares with that of the month before.
  let average: String?
  /// The overview of months and years needs a weigh-in.
  let opensOverview: Bool

  init(_ month: CalendarMonth, in diary: Diary) {
    let figures = PeriodFigures(month.days, in: diary)
    let previousMonth = month + -1
    name = month.text
    opensOverview = !diary.history.isEmpty
    change = figures.trendText
    average = figures.average.map { average in
      guard let previous = PeriodFigures(previousMonth.days, in: diary).average else {
        return tr("Average {value}", average.text)
      }
      return Self.comparison(of: average, with: previous, in: previousMonth)
    }
  }

  /// What a screen reader says for the heading.
  var spokenText: String { [name, change, average].compactMap { $0 }.joined(separator: ", ") }

  /// It names both averages and not their difference, which would be mistaken for the trend's change.
  private static func comparison(of average: Figure, with other: Figure, in month: CalendarMonth)
    -> String
  {
    let value = average.text
    let before = other.fieldText
    return switch (average - other).thousandths {
    case 0: tr("Average {value}, as in {month}", value, month.name)
    case ..<0: tr("Average {value}, down from {before} in {month}", value, before, month.name)
    default: tr("Average {value}, up from {before} in {month}", value, before, month.name)
    }
  }
}
