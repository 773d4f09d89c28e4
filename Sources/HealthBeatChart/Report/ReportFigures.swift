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

  package struct Note: Equatable, Sendable {
    /// The entry's date and weight.
    package let caption: String
    package let text: String
  }

  /// This stands in for a figure that is not known.
  private static let dash = "–"
  private static let changePeriodsInMonths = [1, 3, 6, 12]

  package let period: ClosedRange<LocalDate>
  package let headlines: [Headline]
  /// How much the trend has changed over the last months.
  package let changes: Table
  /// The figures of each month that has a weigh-in, latest first.
  package let months: Table
  package let notes: [Note]

  /// Returns the year up to a day. If that has no weigh-in, returns the year up to the last one.
  package static func defaultPeriod(of diary: Diary, until day: LocalDate) -> ClosedRange<LocalDate>
  {
    func year(until last: LocalDate) -> ClosedRange<LocalDate> {
      (last.adding(months: -12) + 1)...last
    }
    guard diary.history[year(until: day)].isEmpty else { return year(until: day) }
    return year(until: diary.headlineFigures(on: day)?.latest.date ?? day)
  }

  /// Throws if there is no weigh-in in the period.
  package init(of diary: Diary, period: ClosedRange<LocalDate>) throws {
    let entries = diary.history[period]
    guard let statistics = Statistics(entries),
      let current = diary.headlineFigures(on: statistics.last.date)
    else {
      throw Failure(
        badInput: tr(
          "There is no weigh-in from {first} to {last}.", period.lowerBound.text,
          period.upperBound.text))
    }
    self.period = period
    headlines = Self.headlines(current, statistics: statistics, of: diary)
    changes = Table(
      title: tr("Change in the trend"),
      headings: [tr("Period"), tr("From"), tr("Change"), tr("Percent")],
      rows: Self.changePeriodsInMonths.map {
        Self.changeRow(overMonths: $0, until: current.day, of: diary)
      })
    months = Table(
      title: tr("Monthly averages"),
      headings: [tr("Month"), tr("Weigh-ins"), tr("Lowest"), tr("Highest"), tr("Average")],
      rows: Self.monthRows(from: statistics.first.date, to: statistics.last.date, of: diary))
    notes = entries.compactMap { entry in
      guard let text = entry.weighIn.note else { return nil }
      return Note(caption: "\(entry.date.text) · \(entry.weight.text(in: diary.unit))", text: text)
    }
  }

  private static func headlines(_ current: HeadlineFigures, statistics: Statistics, of diary: Diary)
    -> [Headline]
  {
    let unit = diary.unit
    let trend = Figure(kilograms: current.day.trendKilograms, in: unit)
    return [
      Headline(
        title: tr("Current weight"), value: current.latest.weight.text(in: unit),
        remark: current.latest.date.text),
      Headline(
        title: tr("Trend"), value: diary.trend.hasEnoughDays ? trend.text : dash,
        remark: current.day.weeklyRate?.text(in: unit) ?? tr("Too few weigh-ins")),
      Headline(
        title: tr("BMI"), value: current.bodyMassIndex?.tenthsText ?? dash,
        remark: diary.settings.height.map { tr("Height {height}", $0.text) }
          ?? tr("No height given")),
      Headline(
        title: tr("Average"), value: statistics.mean(in: unit).text,
        remark: trn("{count} weigh-in", "{count} weigh-ins", statistics.count)),
    ]
  }

  /// Compares the trend on two days, because a single weigh-in can be a kilogram off either way.
  private static func changeRow(overMonths count: Int, until day: Trend.Day, of diary: Diary)
    -> [String]
  {
    let title = trn("{count} month", "{count} months", count)
    guard diary.trend.hasEnoughDays,
      let startKilograms = diary.trend.smoothedKilograms(on: day.date.adding(months: -count))
    else { return [title, dash, dash, dash] }
    let start = Figure(kilograms: startKilograms, in: diary.unit)
    let change = Figure(kilograms: day.trendKilograms, in: diary.unit) - start
    let percent = 100 * Double(change.thousandths) / Double(max(1, start.thousandths))
    // Only this figure's number is used, so its unit does not matter.
    let percentFigure = Figure(
      thousandths: roundedThousandths(percent, step: Thousandths.tenth), unit: diary.unit)
    return [title, start.text, change.signedText, tr("{number}%", percentFigure.signedNumber)]
  }

  private static func monthRows(from first: LocalDate, to last: LocalDate, of diary: Diary)
    -> [[String]]
  {
    let unit = diary.unit
    // A month's index counts from January of the year 0.
    let indices = first.calendarMonth.index...last.calendarMonth.index
    return indices.reversed().compactMap { index in
      let month = CalendarMonth(year: 0, month: index + 1)
      let entries = diary.history[month.days.clamped(to: first...last)]
      guard let statistics = Statistics(entries) else { return nil }
      return [
        month.text, statistics.count.text, statistics.lowest.weight.text(in: unit),
        statistics.highest.weight.text(in: unit), statistics.mean(in: unit).text,
      ]
    }
  }
}
