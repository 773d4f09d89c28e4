import HealthBeatExchange
import HealthBeatModel
import HealthBeatStore
import HealthBeatWording
import Platform

extension Command {
  static var stats: Command {
    Command(
      name: "stats",
      summary: tr("Show the lowest, highest and average weight, the trend and the goal"),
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

/// A period's figures. The trend and the goal are as they stood at its end.
private struct Stats {
  let diary: Diary
  let statistics: Statistics?
  let figures: HeadlineFigures?
  let progress: GoalProgress?
  let today: LocalDate

  init(of diary: Diary, over period: ClosedRange<LocalDate>, today: LocalDate) {
    (self.diary, self.today) = (diary, today)
    statistics = Statistics(diary.history[period])
    figures = statistics.flatMap { diary.headlineFigures(on: $0.last.date) }
    progress = diary.progress(today: today, until: period.upperBound)
  }

  var json: JSON {
    .object([
      "count": JSON(statistics?.count ?? 0),
      "firstDate": JSON(statistics?.first.date),
      "lastDate": JSON(statistics?.last.date),
      "minKg": JSON(statistics?.lowest.weight.kilograms),
      "maxKg": JSON(statistics?.highest.weight.kilograms),
      "meanKg": JSON(statistics?.meanKilograms),
      "changeKg": JSON(statistics?.changeKilograms),
      "trendKg": JSON(figures?.day.trendKilograms),
      "weeklyRateKg": JSON(figures?.day.weeklyRate?.kilograms),
      "weeklyRateErrorKg": JSON(figures?.day.weeklyRate?.errorKilograms),
      "change7DaysKg": JSON(figures?.changeKilograms(days: 7)),
      "change30DaysKg": JSON(figures?.changeKilograms(days: 30)),
      "change365DaysKg": JSON(figures?.changeKilograms(days: 365)),
      "bmi": JSON(figures?.bodyMassIndex),
      "goal": diary.settings.goal.map(json) ?? .null,
    ])
  }

  private func json(_ goal: Goal) -> JSON {
    var (earliest, latest): (LocalDate?, LocalDate?)
    if case .arriving(let first, let last) = progress?.outlook {
      (earliest, latest) = (first, last)
    }
    return .object([
      "lowKg": JSON(goal.low.kilograms),
      "highKg": JSON(goal.high.kilograms),
      "startKg": JSON(progress?.startKilograms ?? goal.startKilograms),
      "startDate": JSON(goal.startDate),
      "progress": JSON(progress?.fraction),
      "earliestArrival": JSON(earliest),
      "latestArrival": JSON(latest),
    ])
  }

  var table: [[String]] {
    let unit = diary.unit
    func dated(_ entry: Entry) -> String { "\(entry.weight.text(in: unit))  (\(entry.date))" }
    let rows: KeyValuePairs = [
      tr("Weigh-ins"): (statistics?.count ?? 0).text,
      tr("First"): statistics.map { dated($0.first) },
      tr("Latest"): statistics.map { dated($0.last) },
      tr("Lowest"): statistics.map { dated($0.lowest) },
      tr("Highest"): statistics.map { dated($0.highest) },
      tr("Average"): statistics?.mean(in: unit).text,
      tr("Change"): statistics?.change(in: unit).signedText,
      tr("Trend"): figures.map { Figure(kilograms: $0.day.trendKilograms, in: unit).text },
      tr("Weekly rate"): figures.map {
        $0.day.weeklyRate?.text(in: unit) ?? tr("Too few weigh-ins")
      },
      tr("BMI"): figures?.bodyMassIndex?.tenthsText,
      tr("Goal"): diary.settings.goal?.text(in: unit),
      tr("Progress"): progress?.remainderText(in: unit),
      tr("Outlook"): progress?.outlookText(today: today),
    ]
    return rows.compactMap { title, value in value.map { [title, $0] } }
  }
}
