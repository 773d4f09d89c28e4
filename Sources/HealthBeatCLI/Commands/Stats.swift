import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

extension Command {
  static var stats: Command {
    Command(
      name: "stats",
      summary: tr("Show the lowest, highest and average weight, the trend, the goal and remarks"),
      example: "stats --from 2026-01-01 --to 2026-03-31", options: Option.period + [.json]
    ) { arguments, operations in
      let period = try arguments.period()
      let stats = Stats(of: try operations.verifiedDiary(), over: period, today: SystemClock.today)
      if arguments.has("json") {
        try Terminal.print(stats.json.description)
      } else {
        try Terminal.print(table: stats.table)
      }
    }
  }
}

/// A period's figures. The trend, the remarks and the goal are as they stood at its end.
private struct Stats {
  let diary: Diary
  let today: LocalDate
  /// The period's last day, or today if that is earlier.
  let lastDay: LocalDate
  /// This, the headline figures and the remarks are nil if the period has no weigh-in.
  let statistics: Statistics?
  let headline: HeadlineFigures?
  let remarks: Remarks?
  let goal: GoalStatus?

  init(of diary: Diary, over period: ClosedRange<LocalDate>, today: LocalDate) {
    self.diary = diary
    self.today = today
    lastDay = diary.reportingDay(today: today, until: period.upperBound)
    statistics = Statistics(diary.history[period])
    headline = statistics.flatMap { diary.headlineFigures(on: $0.last.date) }
    remarks = statistics.flatMap { diary.remarks(asOf: $0.last.date) }
    goal = diary.goalStatus(today: today, until: period.upperBound)
  }
}

// The figures for scripts.
extension Stats {
  var json: JSON {
    .object([
      "count": JSON(statistics?.count ?? 0),
      "firstDate": JSON(statistics?.first.date),
      "lastDate": JSON(statistics?.last.date),
      "minKg": JSON(statistics?.lowest.weight.kilograms),
      "maxKg": JSON(statistics?.highest.weight.kilograms),
      "meanKg": JSON(statistics?.meanKilograms),
      "changeKg": JSON(statistics?.changeKilograms),
      "trendKg": JSON(headline?.day.trendKilograms),
      "weeklyRateKg": JSON(headline?.day.weeklyRate?.kilograms),
      "weeklyRateErrorKg": JSON(headline?.day.weeklyRate?.errorKilograms),
      "change7DaysKg": JSON(headline?.change(overDays: 7)?.kilograms),
      "change30DaysKg": JSON(headline?.change(overDays: 30)?.kilograms),
      "change365DaysKg": JSON(headline?.change(overDays: 365)?.kilograms),
      "bmi": JSON(headline?.bodyMassIndex),
      "weekday": remarks?.weekday.map(json) ?? .null,
      "isPlateau": remarks.map { JSON($0.plateau != nil) } ?? .null,
      "kcalPerDay": JSON(remarks?.energy?.kilocaloriesPerDay),
      "record": remarks?.record.map(json) ?? .null,
      "goal": goal.map(json) ?? .null,
    ])
  }

  private func json(_ pattern: WeekdayPattern) -> JSON {
    .object(["day": JSON(pattern.weekday), "kg": JSON(pattern.kilograms)])
  }

  private func json(_ record: TrendRecord) -> JSON {
    .object(["kind": JSON(record.isLow ? "low" : "high"), "since": JSON(record.since)])
  }

  private func json(_ status: GoalStatus) -> JSON {
    let goal = status.plan.goal
    let progress = status.progress
    var earliestArrival: LocalDate?
    var latestArrival: LocalDate?
    if case .arriving(let earliest, let latest) = progress?.outlook {
      earliestArrival = earliest
      latestArrival = latest
    }
    // The JSON must not depend on the display unit, so the milestones are round numbers in the unit
    // that the goal was given in.
    let milestones = progress?.milestones(in: goal.low.unit, trend: diary.trend) ?? []
    let nextMilestone = progress?.outlook == .reached ? nil : milestones.firstAhead
    return .object([
      "lowKg": JSON(goal.low.kilograms),
      "highKg": JSON(goal.high.kilograms),
      "startKg": JSON(progress?.startKilograms ?? goal.startKilograms),
      "startDate": JSON(goal.startDate),
      "progress": JSON(progress?.fraction),
      "earliestArrival": JSON(earliestArrival),
      "latestArrival": JSON(latestArrival),
      "arrival": JSON(progress?.arrival),
      "nextMilestoneKg": JSON(nextMilestone?.weight.kilograms),
      "milestones": .array(milestones.map(json)),
      "targetDate": JSON(status.plan.targetDate),
      "neededWeeklyRateKg": JSON(status.neededWeeklyKilograms),
    ])
  }

  private func json(_ milestone: Milestone) -> JSON {
    .object(["kg": JSON(milestone.weight.kilograms), "date": JSON(milestone.passedOn)])
  }
}

// The figures for people.
extension Stats {
  /// A line of the table. One without a value is left out.
  private typealias Line = (title: String, value: String?)

  var table: [[String]] {
    (weighInLines + trendLines + goalLines + remarkLines).compactMap { line in
      line.value.map { [line.title, $0] }
    }
  }

  private var weighInLines: [Line] {
    let unit = diary.unit
    func dated(_ entry: Entry) -> String { "\(entry.weight.text(in: unit))  (\(entry.date))" }
    return [
      (tr("Weigh-ins"), (statistics?.count ?? 0).text),
      (tr("First"), statistics.map { dated($0.first) }),
      (tr("Latest"), statistics.map { dated($0.last) }),
      (tr("Lowest"), statistics.map { dated($0.lowest) }),
      (tr("Highest"), statistics.map { dated($0.highest) }),
      (tr("Average"), statistics?.mean(in: unit).text),
      (tr("Change"), statistics?.change(in: unit).signedText),
    ]
  }

  private var trendLines: [Line] {
    guard let headline, let statistics else { return [] }
    let unit = diary.unit
    let change = diary.trend.change(during: statistics.first.date...statistics.last.date)
    let rate =
      headline.day.weeklyRate?.text(in: unit)
      ?? diary.trend.rateRequirement(on: lastDay).text(today: today)
    return [
      (tr("Trend"), Figure(kilograms: headline.day.trendKilograms, in: unit).text),
      (tr("Change in the trend"), change?.figure(in: unit).signedText),
      (tr("Weekly rate"), rate),
      (tr("BMI"), headline.bodyMassIndex?.tenthsText),
    ]
  }

  private var goalLines: [Line] {
    guard let goal else { return [] }
    let text = GoalText(goal, in: diary, currentYear: today.year)
    let progress = [text.remainder, text.share].compactMap { $0 }
    let milestones = text.milestones.map { milestone in
      milestone.passedOn.map { "\(milestone.weight)  (\($0))" } ?? milestone.weight
    }
    let lines: [Line] = [
      (tr("Goal"), text.target),
      (tr("Progress"), progress.isEmpty ? nil : progress.joined(separator: ", ")),
      (tr("So far"), text.total),
      (tr("Outlook"), text.outlook),
      (tr("Target date"), text.neededPace),
    ]
    return lines + text.cautions.map { (tr("Note"), $0) } + milestones.map { (tr("Milestone"), $0) }
  }

  /// Each remark is followed by its reason. There are none if the latest weigh-in is too old.
  private var remarkLines: [Line] {
    guard let remarks, !diary.trend.isStale(on: lastDay) else { return [] }
    let texts = remarks.aboutTheTrend.map { RemarkText($0, in: diary.unit) }
    return texts.flatMap { [(tr("Remark"), $0.statement), (tr("Why"), $0.why)] }
  }
}
