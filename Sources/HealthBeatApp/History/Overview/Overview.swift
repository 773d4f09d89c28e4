import HealthBeatModel
import HealthBeatWording
import Platform

/// The years and months that have weigh-ins, newest first, with what is needed to compare them.
struct Overview {
  struct Period: Equatable {
    let title: String
    /// The title with its year, for a screen reader.
    let fullTitle: String
    /// For a year, this is its newest month with a weigh-in.
    let month: CalendarMonth
    let figures: PeriodFigures
    /// A month's change, or for a year those of its twelve months from January on. Each is a share of
    /// the diary's largest, from −1 to 1, and is nil if it is not known.
    let barShares: [Double?]

    var spokenText: String {
      let average = figures.average.map { tr("Average {value}", $0.text) }
      return [fullTitle, figures.trendText, average].compactMap { $0 }.joined(separator: ", ")
    }
  }

  /// A bar is full only for a change of at least this share of the weight, so that a diary of
  /// steady weights does not look dramatic.
  private static let leastFullShare = 0.015

  private(set) var years: [Period] = []
  private let diary: Diary
  private let months: [CalendarMonth]
  private let barShares: [CalendarMonth: Double]

  init(_ diary: Diary) {
    self.diary = diary
    months = Self.months(in: diary.history)
    barShares = Self.barShares(of: months, in: diary.trend)
    for month in months where month.year != years.last?.month.year {
      let year = SearchedDate.year(month.year)
      let shares = (1...12).map { barShares[CalendarMonth(year: month.year, month: $0)] }
      years.append(
        Period(
          title: year.text, fullTitle: year.text, month: month,
          figures: PeriodFigures(year.days, in: diary), barShares: shares))
    }
  }

  func months(of year: Int) -> [Period] {
    months.filter { $0.year == year }.map { month in
      Period(
        title: month.name, fullTitle: month.text, month: month,
        figures: PeriodFigures(month.days, in: diary), barShares: [barShares[month]])
    }
  }

  private static func months(in history: History) -> [CalendarMonth] {
    var months: [CalendarMonth] = []
    var end = history.count
    while end > 0 {
      let month = history[end - 1].date.calendarMonth
      months.append(month)
      end = history[month.days].startIndex
    }
    return months
  }

  private static func barShares(of months: [CalendarMonth], in trend: Trend)
    -> [CalendarMonth: Double]
  {
    var changes: [CalendarMonth: TrendChange] = [:]
    for month in months { changes[month] = trend.change(during: month.days) }
    let sizes = changes.values.map { max(abs($0.kilograms), leastFullShare * $0.startKilograms) }
    let fullKilograms = sizes.max() ?? 1
    return changes.mapValues { $0.kilograms / fullKilograms }
  }
}
