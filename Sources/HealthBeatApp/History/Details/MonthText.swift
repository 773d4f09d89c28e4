import HealthBeatModel
import HealthBeatWording
import Platform

/// The words and figures for one calendar month of a diary.
struct MonthText: Equatable {
  /// Such as `December 2026`.
  let name: String
  /// Such as `25 weigh-ins`.
  let count: String
  /// How far the trend moved in the month, or which way if calm mode hides every figure. Nil if it
  /// is known on only one of its days.
  let trendChange: String?
  let average: String
  let lowest: String
  let highest: String

  /// Returns nil for a month without a weigh-in.
  init?(_ month: CalendarMonth, of diary: Diary) {
    guard let statistics = Statistics(diary.history[month.days]) else { return nil }
    let unit = diary.unit
    name = month.text
    count = trn("{count} weigh-in", "{count} weigh-ins", statistics.count)
    trendChange = PeriodFigures(month.days, in: diary).changeText
    average = statistics.mean(in: unit).text
    lowest = statistics.lowest.weight.text(in: unit)
    highest = statistics.highest.weight.text(in: unit)
  }
}
