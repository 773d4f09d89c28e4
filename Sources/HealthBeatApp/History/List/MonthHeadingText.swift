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

  init(_ month: CalendarMonth, in diary: Diary) {
    let figures = PeriodFigures(month.days, in: diary)
    let previousMonth = month + -1
    name = month.text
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

  private static func comparison(of average: Figure, with other: Figure, in month: CalendarMonth)
    -> String
  {
    let difference = average - other
    let amount = difference.magnitudeText
    return switch difference.thousandths {
    case 0: tr("Average {value}, as in {month}", average.text, month.name)
    case ..<0: tr("Average {value}, {amount} below {month}", average.text, amount, month.name)
    default: tr("Average {value}, {amount} above {month}", average.text, amount, month.name)
    }
  }
}
