/// Everything that the window, a command or a report shows, as one value.
package struct Diary: Sendable {
  package let history: History
  package let settings: Settings
  package let records: Records
  package let trend: Trend
  /// The diary's own unit, or else the locale's.
  package let unit: WeightUnit

  package init(
    history: History, settings: Settings, records: Records = Records(), localeUnit: WeightUnit
  ) {
    self.history = history
    self.records = records
    self.settings = settings
    trend = Trend(history, method: settings.trendMethod ?? .adaptive)
    unit = settings.unit ?? localeUnit
  }

  /// The day that figures are given for: today, or tomorrow if that already has an entry, but no
  /// later than `end`.
  package func reportingDay(today: LocalDate, until end: LocalDate? = nil) -> LocalDate {
    let latest = max(today, history.last?.date ?? today)
    return min(latest, end ?? latest)
  }

  /// The progress towards the goal now, or as it stood on the day `end`. Returns nil if there is
  /// no goal or no weigh-in.
  package func progress(today: LocalDate, until end: LocalDate? = nil) -> GoalProgress? {
    let date = reportingDay(today: today, until: end)
    return settings.goal.flatMap { GoalProgress($0, trend: trend, today: date) }
  }

  /// The goal with its milestones now, or as it stood on the day `end`. Returns nil without a goal.
  package func goalStatus(today: LocalDate, until end: LocalDate? = nil) -> GoalStatus? {
    let date = reportingDay(today: today, until: end)
    return settings.goalPlan.map { GoalStatus($0, in: self, today: date) }
  }

  /// The figures as they stood on a day. Returns nil before the first weigh-in.
  package func headlineFigures(on date: LocalDate) -> HeadlineFigures? {
    guard date >= .earliest, let latest = history[.earliest...date].last,
      let day = trend.day(asOf: date)
    else { return nil }
    return HeadlineFigures(diary: self, latest: latest, day: day)
  }

  /// The trend's figures for an entry's day. Returns nil unless the entry is that day's first
  /// weigh-in, which is the only one that the trend uses.
  package func trendDay(of entry: Entry) -> Trend.Day? {
    history[entry.date...entry.date].first?.id == entry.id ? trend.day(asOf: entry.date) : nil
  }

  /// Whether the trend took this entry for an outlier.
  package func distrusts(_ entry: Entry) -> Bool { trendDay(of: entry)?.isTrusted == false }
}

/// The figures that lead a summary or a report. They count back from the latest weigh-in.
package struct HeadlineFigures: Sendable {
  fileprivate let diary: Diary
  package let latest: Entry
  /// The trend on the day of the latest weigh-in.
  package let day: Trend.Day

  /// The BMI of the latest weigh-in. Nil if the diary has no height, or is not an adult's.
  package var bodyMassIndex: Double? {
    guard diary.isAboutAdult else { return nil }
    return diary.settings.height?.bodyMassIndex(kilograms: latest.weight.kilograms)
  }

  /// The trend's change over the days up to the latest weigh-in, if it is known at their start.
  package func change(overDays count: Int) -> TrendChange? {
    diary.trend.change(over: (day.date - count)...day.date)
  }
}
