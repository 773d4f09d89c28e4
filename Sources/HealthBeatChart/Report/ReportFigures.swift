import HealthBeatModel
import HealthBeatWording
import Platform

/// The words and figures of the report for a doctor, without their layout.
package struct ReportFigures: Sendable {
  /// One of the large figures at the top of the report.
  package struct Headline: Equatable, Sendable {
    package let title: String
    package let value: String
    package let remark: String
  }

  package struct Table: Equatable, Sendable {
    package let title: String
    package let headings: [String]
    package let rows: [[String]]
  }

  /// A note, a phase or a period of doses.
  package struct ListItem: Equatable, Sendable {
    /// Its date or dates. A weigh-in's note has the weight too.
    package let caption: String
    package let text: String
  }

  /// This stands in for a figure that is not known.
  private static let dash = "–"
  private static let changePeriodsInMonths = [1, 3, 6, 12]

  package let period: ClosedRange<LocalDate>
  /// It is empty if the period has no weigh-in.
  package let headlines: [Headline]
  /// Nil if body fat is left out, or the period has no reading of it.
  package let bodyFatLine: String?
  /// How much the trend has changed over the last months. It has no rows until there is a trend.
  package let changes: Table
  /// The figures of each month that has a weigh-in, latest first.
  package let months: Table
  package let series: [SeriesSummary]
  package let doses: [ListItem]
  package let phases: [ListItem]
  package let notes: [ListItem]

  /// Throws if the period has no weigh-in, measurement or event.
  package init(
    of diary: Diary, period: ClosedRange<LocalDate>, options: ReportOptions = ReportOptions(),
    today: LocalDate
  ) throws {
    try Self.checkForContent(of: diary, during: period, today: today)
    self.period = period
    series = Self.seriesSummaries(of: diary, period: period, options: options)
    doses = Self.doseItems(of: diary, period: period)
    phases = Self.phaseItems(of: diary, period: period, today: today)
    notes = options.includesNotes ? Self.noteItems(of: diary, period: period) : []

    let entries = diary.history[period]
    bodyFatLine = options.includesBodyFat ? Self.bodyFatLine(of: entries) : nil
    guard let statistics = Statistics(entries),
      let current = diary.headlineFigures(on: statistics.last.date)
    else {
      headlines = []
      changes = Table(title: "", headings: [], rows: [])
      months = changes
      return
    }
    headlines = Self.headlines(current, statistics: statistics, of: diary)
    changes = Table(
      title: tr("Change in the trend, up to {date}", current.day.date.text),
      headings: [tr("Period"), trc("a starting weight", "From"), tr("Change"), tr("Percent")],
      rows: Self.changeRows(until: current.day, of: diary))
    let hasBodyFat = bodyFatLine != nil
    months = Table(
      title: tr("Month by month"),
      headings: [
        tr("Month"), tr("Trend change"), tr("Weigh-ins"), tr("Lowest"), tr("Highest"),
        tr("Average"),
      ] + (hasBodyFat ? [tr("Body fat")] : []),
      rows: Self.monthRows(
        from: statistics.first.date, to: statistics.last.date, of: diary, withBodyFat: hasBodyFat))
  }

  private static func headlines(_ current: HeadlineFigures, statistics: Statistics, of diary: Diary)
    -> [Headline]
  {
    let unit = diary.unit
    let trend = Figure(kilograms: current.day.trendKilograms, in: unit)
    let bodyMassIndex = Headline(
      title: tr("BMI"), value: current.bodyMassIndex?.tenthsText ?? dash,
      remark: diary.settings.height.map { tr("Height {height}", $0.text) } ?? tr("No height given"))
    return [
      Headline(
        title: tr("Latest weight"), value: current.latest.weight.text(in: unit),
        remark: current.latest.date.text),
      Headline(
        title: tr("Trend"), value: diary.trend.hasEnoughDays ? trend.text : dash,
        remark: current.day.weeklyRate?.text(in: unit)
          ?? missingRateText(on: current.day.date, in: diary.trend)),
      diary.isAboutAdult ? bodyMassIndex : nil,
      Headline(
        title: tr("Average"), value: statistics.mean(in: unit).text,
        remark: trn("{count} weigh-in", "{count} weigh-ins", statistics.count)),
    ].compactMap { $0 }
  }

  private static func missingRateText(on date: LocalDate, in trend: Trend) -> String {
    let requirement = trend.rateRequirement(on: date)
    if let earliest = requirement.earliestDate { return tr("No rate before {date}", earliest.text) }
    return trn(
      "A rate needs {count} more weigh-in", "A rate needs {count} more weigh-ins",
      requirement.moreDays)
  }

  /// The goal, the progress up to the day `end` and the arrival, in up to two lines.
  ///
  /// A goal that started after the period is left out. So is the arrival, unless the period runs
  /// up to a latest weigh-in that is recent, because the pace may have changed since.
  package static func goalLines(of diary: Diary, until end: LocalDate, today: LocalDate) -> [String]
  {
    guard let status = diary.goalStatus(today: today, until: end), status.plan.goal.startDate <= end
    else { return [] }
    let text = GoalText(status, in: diary, currentYear: nil)
    let progress = [tr("Goal {value}", text.target), text.remainder, text.total]
    let isCurrent =
      end >= diary.history.last?.date ?? end
      && !diary.trend.isStale(on: diary.reportingDay(today: today))
    let hasArrival = isCurrent && status.progress?.arrival != nil
    let outlook = [hasArrival ? text.outlook : nil, isCurrent ? text.neededPace : nil]
    let lines = [
      progress.compactMap { $0 }.joined(separator: " · "),
      outlook.compactMap { $0 }.joined(separator: " "),
    ]
    return lines.filter { !$0.isEmpty }
  }

  /// Compares the trend on two days, because a single weigh-in can be a kilogram off either way.
  /// One row from the diary's first day stands in for the periods that are longer than the diary.
  private static func changeRows(until day: Trend.Day, of diary: Diary) -> [[String]] {
    let trend = diary.trend
    guard trend.hasEnoughDays, let firstDate = trend.days.first?.date, firstDate < day.date else {
      return []
    }
    func row(_ title: String, from startKilograms: Double?) -> [String] {
      guard let startKilograms else { return [title, dash, dash, dash] }
      let start = Figure(kilograms: startKilograms, in: diary.unit)
      let change = Figure(kilograms: day.trendKilograms, in: diary.unit) - start
      return [title, start.text, change.signedText, change.signedPercentText(of: start)]
    }
    var rows: [[String]] = []
    for count in changePeriodsInMonths {
      let start = day.date.adding(months: -count)
      guard start >= firstDate else {
        let title = tr("Since {date}", firstDate.text)
        return rows + [row(title, from: trend.startKilograms(on: firstDate))]
      }
      let title = trn("{count} month", "{count} months", count)
      rows.append(row(title, from: trend.smoothedKilograms(on: start)))
    }
    return rows
  }

  private static func monthRows(
    from first: LocalDate, to last: LocalDate, of diary: Diary, withBodyFat: Bool
  ) -> [[String]] {
    let unit = diary.unit
    // A month's index counts from January of the year 0.
    let indices = first.calendarMonth.index...last.calendarMonth.index
    return indices.reversed().compactMap { index in
      let month = CalendarMonth(year: 0, month: index + 1)
      let days = month.days.clamped(to: first...last)
      guard let statistics = Statistics(diary.history[days]) else { return nil }
      let change = diary.trend.change(during: days)?.figure(in: unit).signedText
      let cells = [
        month.text, change ?? dash, statistics.count.text, statistics.lowest.weight.text(in: unit),
        statistics.highest.weight.text(in: unit), statistics.mean(in: unit).text,
      ]
      guard withBodyFat else { return cells }
      return cells + [meanBodyFatText(of: diary.history[days]) ?? dash]
    }
  }
}
