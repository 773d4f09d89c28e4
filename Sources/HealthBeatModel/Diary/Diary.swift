/// Everything that the window, a command or a report shows, as one value.
package struct Diary: Sendable {
  package let history: History
  package let settings: Settings
  package let trend: Trend
  /// The diary's own unit, or else the locale's.
  package let unit: WeightUnit

  package init(history: History, settings: Settings, localeUnit: WeightUnit) {
    (self.history, self.settings) = (history, settings)
    trend = Trend(history, method: settings.trendMethod ?? .adaptive)
    unit = settings.unit ?? localeUnit
  }

  /// The progress now, or as it stood on an earlier day. An entry for tomorrow counts as now.
  package func progress(today: LocalDate, until end: LocalDate? = nil) -> GoalProgress? {
    let now = max(today, history.last?.date ?? today)
    return settings.goal.flatMap { GoalProgress($0, trend: trend, today: min(now, end ?? now)) }
  }

  /// A goal whose progress counts from today's trend.
  package func newGoal(low: Weight, high: Weight?, today: LocalDate) throws(InputError) -> Goal {
    try Goal(
      low: low, high: high, startDate: today, startKilograms: trend.day(asOf: today)?.trendKilograms
    )
  }

  /// The figures as they stood on a day. None before the first weigh-in.
  package func headlineFigures(on date: LocalDate) -> HeadlineFigures? {
    guard date >= .earliest, let latest = history[.earliest...date].last,
      let day = trend.day(asOf: date)
    else { return nil }
    return HeadlineFigures(diary: self, latest: latest, day: day)
  }
}

/// The headline figures, counted back from the latest weigh-in.
package struct HeadlineFigures: Sendable {
  fileprivate let diary: Diary
  package let latest: Entry
  package let day: Trend.Day

  package var bodyMassIndex: Double? {
    diary.settings.height?.bodyMassIndex(kilograms: latest.weight.kilograms)
  }

  /// The trend's change over the days up to the latest weigh-in.
  package func changeKilograms(days: Int) -> Double? {
    diary.trend.changeKilograms(over: (day.date - days)...day.date)
  }
}
