import HealthBeatModel
import HealthBeatWording
import Platform

/// What the summary says. Where there is too little data it says so, and gives no figure.
struct SummaryText: Equatable {
  struct Item: Equatable {
    let title: String
    /// None where there is too little data.
    let value: String?
    var remark: String?
  }

  struct GoalText: Equatable {
    let title: String
    let remainder: String
    let fraction: Double
    let outlook: String
  }

  let latest: Item
  let trend: Item
  /// The trend's changes, and the BMI where there is a height.
  let figures: [Item]
  let goal: GoalText?

  init?(_ diary: Diary, today: LocalDate) {
    guard let last = diary.history.last, let headline = diary.headlineFigures(on: last.date) else {
      return nil
    }
    let unit = diary.unit
    // The figures count back from the latest weigh-in, so old ones must not pass for current.
    let isStale = today - last.date > Trend.longestGap
    let rate = headline.day.weeklyRate.map { $0.text(in: unit) }.map {
      isStale ? tr("{rate}, up to {date}", $0, last.date.text) : $0
    }
    latest = Item(
      title: tr("Latest"), value: last.weight.text(in: unit),
      remark: [last.date.text(today: today), last.moment.time?.text].compactMap { $0 }.joined(
        separator: ", "))
    trend =
      diary.trend.hasEnoughDays
      ? Item(
        title: tr("Trend"), value: Figure(kilograms: headline.day.trendKilograms, in: unit).text,
        remark: rate ?? tr("Too few weigh-ins for a rate"))
      : Item(title: tr("Trend"), value: nil, remark: tr("Too few weigh-ins"))
    let changes = [7, 30, 365].map { days in
      let change = diary.trend.hasEnoughDays ? headline.change(overDays: days) : nil
      return Item(
        title: trn("{count} day", "{count} days", days),
        value: change?.figure(in: unit).signedText)
    }
    figures =
      changes
      + (headline.bodyMassIndex.map { [Item(title: tr("BMI"), value: $0.tenthsText)] } ?? [])
    goal = diary.goalStatus(today: today).map { status in
      let text = HealthBeatWording.GoalText(status, in: diary, currentYear: today.year)
      return GoalText(
        title: tr("Goal {value}", text.target), remainder: text.remainder ?? "",
        fraction: status.progress?.fraction ?? 0, outlook: text.outlook ?? "")
    }
  }

  var spoken: String {
    ([latest, trend] + figures).map { item in
      [item.title, item.value ?? tr("No data"), item.remark].compactMap { $0 }.joined(
        separator: ", ")
    }.joined(separator: ". ")
  }
}
