import HealthBeatModel
import HealthBeatWording
import Platform

/// The words and figures of the summary at the top of History. Where there is too little data for a
/// figure, it says how many more weigh-ins that takes, or when it will be there.
struct SummaryText: Equatable {
  struct Item: Equatable {
    let title: String
    /// Nil if there is too little data.
    let value: String?
    var detail: String?
  }

  let latest: Item
  /// The BMI of the latest weigh-in. Nil without a height, and for a baby or a small animal.
  let bodyMassIndex: String?
  let trend: Item
  /// No more than `Remark.mostShown`, the most notable first.
  let remarks: [RemarkText]
  /// Nil until there is a trend.
  let changes: RecentChangesText?
  let goal: GoalSummary?

  /// Returns nil for an empty diary. If `justSaved` is the latest entry, the first remark is on it.
  init?(_ diary: Diary, today: LocalDate, justSaved: EntryID? = nil) {
    guard let last = diary.history.last, let headline = diary.headlineFigures(on: last.date) else {
      return nil
    }
    let dateAndTime = [last.date.text(today: today), last.moment.time?.text]
    latest = Item(
      title: tr("Latest"), value: last.weight.text(in: diary.unit),
      detail: dateAndTime.compactMap { $0 }.joined(separator: ", "))
    let isSmallBody = last.weight.kilograms < Weight.smallBodyKilograms
    bodyMassIndex = isSmallBody ? nil : headline.bodyMassIndex?.tenthsText
    trend = Self.trendItem(on: headline.day, of: diary, today: today)
    changes = RecentChangesText(diary, today: today)
    goal = diary.goalStatus(today: today).map { GoalSummary($0, in: diary, today: today) }

    let onWeighIn = last.id == justSaved ? RemarkText(about: last, in: diary) : nil
    let isStale = diary.trend.isStale(on: diary.reportingDay(today: today))
    let onTrend = isStale ? [] : Remarks(diary.trend, asOf: last.date)?.aboutTheTrend ?? []
    let all = [onWeighIn].compactMap { $0 } + onTrend.map { RemarkText($0, in: diary.unit) }
    remarks = Array(all.prefix(Remark.mostShown))
  }

  /// What a screen reader says for the summary. The goal is left out, as its button says that.
  var spokenText: String {
    func sentence(_ parts: String?...) -> String { parts.compactMap { $0 }.joined(separator: ", ") }
    var sentences = [sentence(latest.title, latest.value, latest.detail)]
    if let bodyMassIndex { sentences.append(sentence(tr("BMI"), bodyMassIndex)) }
    sentences.append(sentence(trend.title, trend.value, trend.detail))
    sentences += remarks.map(\.statement)
    if let changes {
      sentences.append(changes.heading)
      sentences += changes.periods.map { sentence($0.title, $0.change, $0.detail) }
    }
    return sentences.joined(separator: ". ")
  }

  private static func trendItem(on day: Trend.Day, of diary: Diary, today: LocalDate) -> Item {
    if let waitingText = diary.trend.waitingText {
      return Item(title: tr("Trend"), value: nil, detail: waitingText)
    }
    var item = Item(
      title: tr("Trend"), value: Figure(kilograms: day.trendKilograms, in: diary.unit).text)
    guard let rate = day.weeklyRate?.text(in: diary.unit) else {
      let requirement = diary.trend.rateRequirement(on: diary.reportingDay(today: today))
      item.detail = requirement.text(today: today)
      return item
    }
    // An old rate gets its date, so that it is not taken for today's.
    let isOld = today - day.date > RecentChangesText.recentDays
    let date = day.date.text(omittingYear: today.year)
    item.detail = isOld ? tr("{rate}, up to {date}", rate, date) : rate
    return item
  }
}
