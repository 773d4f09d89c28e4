import HealthBeatModel
import HealthBeatWording
import Platform

/// The words and figures of the summary at the top of History. Where there is too little data for a
/// figure, it says so instead.
struct SummaryText: Equatable {
  struct Item: Equatable {
    let title: String
    /// Nil if there is too little data.
    let value: String?
    var remark: String?
  }

  struct GoalItem: Equatable {
    let title: String
    /// How much is left to lose or gain.
    let remainder: String
    /// How much of the way is done, from 0 to 1.
    let fraction: Double
    /// When the goal is likely to be reached.
    let outlook: String
  }

  /// The trend's change is given over each of these numbers of days.
  static let changePeriods = [7, 30, 365]

  let latest: Item
  let trend: Item
  /// The trend's changes, followed by the BMI if the diary has a height.
  let figures: [Item]
  let goal: GoalItem?

  /// Returns nil for an empty diary.
  init?(_ diary: Diary, today: LocalDate) {
    guard let last = diary.history.last, let headline = diary.headlineFigures(on: last.date) else {
      return nil
    }
    let unit = diary.unit
    let hasTrend = diary.trend.hasEnoughDays
    let dateAndTime = [last.date.text(today: today), last.moment.time?.text]
    latest = Item(
      title: tr("Latest"), value: last.weight.text(in: unit),
      remark: dateAndTime.compactMap { $0 }.joined(separator: ", "))

    if hasTrend {
      trend = Item(
        title: tr("Trend"), value: Figure(kilograms: headline.day.trendKilograms, in: unit).text,
        remark: Self.rateText(headline.day.weeklyRate, in: unit, upTo: last.date, today: today))
    } else {
      trend = Item(title: tr("Trend"), value: nil, remark: tr("Too few weigh-ins"))
    }

    var figures = Self.changePeriods.map { days in
      let change = hasTrend ? headline.change(overDays: days) : nil
      return Item(
        title: trn("{count} day", "{count} days", days),
        value: change?.figure(in: unit).signedText)
    }
    if let bodyMassIndex = headline.bodyMassIndex {
      figures.append(Item(title: tr("BMI"), value: bodyMassIndex.tenthsText))
    }
    self.figures = figures

    goal = diary.goalStatus(today: today).map { status in
      let text = GoalText(status, in: diary, currentYear: today.year)
      return GoalItem(
        title: tr("Goal {value}", text.target),
        remainder: text.remainder ?? "",
        fraction: status.progress?.fraction ?? 0,
        outlook: text.outlook ?? "")
    }
  }

  /// What a screen reader says for the summary. The goal is left out, as its button says that.
  var spokenText: String {
    let sentences = ([latest, trend] + figures).map { item in
      let parts = [item.title, item.value ?? tr("No data"), item.remark]
      return parts.compactMap { $0 }.joined(separator: ", ")
    }
    return sentences.joined(separator: ". ")
  }

  /// If the last weigh-in was long ago, its date is added so that the rate is not taken for today's.
  private static func rateText(
    _ rate: WeeklyRate?, in unit: WeightUnit, upTo lastDate: LocalDate, today: LocalDate
  ) -> String {
    guard let text = rate?.text(in: unit) else { return tr("Too few weigh-ins for a rate") }
    let isOld = today - lastDate > Trend.longestGap
    return isOld ? tr("{rate}, up to {date}", text, lastDate.text) : text
  }
}
