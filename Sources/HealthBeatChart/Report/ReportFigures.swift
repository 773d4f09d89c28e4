import HealthBeatModel
import HealthBeatWording
import Platform

/// What the doctor's report says, apart from how it looks.
package struct ReportFigures: Sendable {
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

  package let period: ClosedRange<LocalDate>
  package let headlines: [Headline]
  package let changes: Table
  package let months: Table
  package let notes: [(heading: String, text: String)]

  /// The year up to a day, or up to the last weigh-in where that year has none.
  package static func defaultPeriod(of diary: Diary, until day: LocalDate) -> ClosedRange<LocalDate>
  {
    func year(to last: LocalDate) -> ClosedRange<LocalDate> {
      (last.adding(months: -12) + 1)...last
    }
    guard diary.history[year(to: day)].isEmpty else { return year(to: day) }
    return year(to: diary.headlineFigures(on: day)?.latest.date ?? day)
  }

  package init(of diary: Diary, period: ClosedRange<LocalDate>) throws {
    let (entries, unit) = (diary.history[period], diary.unit)
    guard let statistics = Statistics(entries),
      let figures = diary.headlineFigures(on: statistics.last.date)
    else {
      throw Failure(
        badInput: tr(
          "There is no weigh-in from {first} to {last}.", period.lowerBound.text,
          period.upperBound.text))
    }
    self.period = period
    headlines = Self.headlines(figures, statistics: statistics, of: diary)
    changes = Table(
      title: tr("Change in the trend"),
      headings: [tr("Period"), tr("From"), tr("Change"), tr("Percent")],
      rows: [1, 3, 6, 12].map { Self.change(overMonths: $0, to: figures.day, of: diary) })
    let calendar =
      statistics.first.date.calendarMonth.index...statistics.last.date.calendarMonth.index
    months = Table(
      title: tr("Monthly averages"),
      headings: [tr("Month"), tr("Weigh-ins"), tr("Lowest"), tr("Highest"), tr("Average")],
      rows: calendar.reversed().compactMap { index in
        let month = CalendarMonth(year: 0, month: index + 1)
        return Statistics(diary.history[month.days.clamped(to: period)]).map {
          [
            month.text, $0.count.text, $0.lowest.weight.text(in: unit),
            $0.highest.weight.text(in: unit), $0.mean(in: unit).text,
          ]
        }
      })
    notes = entries.compactMap { entry in
      entry.weighIn.note.map { ("\(entry.date.text) · \(entry.weight.text(in: unit))", $0) }
    }
  }

  private static func headlines(_ figures: HeadlineFigures, statistics: Statistics, of diary: Diary)
    -> [Headline]
  {
    let unit = diary.unit
    return [
      Headline(
        title: tr("Current weight"), value: figures.latest.weight.text(in: unit),
        remark: figures.latest.date.text),
      Headline(
        title: tr("Trend"),
        value: diary.trend.hasEnoughDays
          ? Figure(kilograms: figures.day.trendKilograms, in: unit).text : "–",
        remark: figures.day.weeklyRate?.text(in: unit) ?? tr("Too few weigh-ins")),
      Headline(
        title: tr("BMI"), value: figures.bodyMassIndex?.tenthsText ?? "–",
        remark: diary.settings.height.map { tr("Height {height}", $0.text) }
          ?? tr("No height given")),
      Headline(
        title: tr("Average"), value: statistics.mean(in: unit).text,
        remark: trn("{count} weigh-in", "{count} weigh-ins", statistics.count)),
    ]
  }

  /// From trend to trend, as single weigh-ins would be a kilogram out either way.
  private static func change(overMonths count: Int, to day: Trend.Day, of diary: Diary) -> [String]
  {
    let title = trn("{count} month", "{count} months", count)
    guard diary.trend.hasEnoughDays,
      let start = diary.trend.smoothedKilograms(on: day.date.adding(months: -count))
    else {
      return [title, "–", "–", "–"]
    }
    let from = Figure(kilograms: start, in: diary.unit)
    let change = Figure(kilograms: day.trendKilograms, in: diary.unit) - from
    let percent = roundedThousandths(
      100 * Double(change.thousandths) / Double(max(1, from.thousandths)), step: 100)
    return [
      title, from.text, change.signedText,
      tr("{number}%", Figure(thousandths: percent, unit: diary.unit).signedNumber),
    ]
  }
}
