import HealthBeatModel
import HealthBeatWording
import Platform

/// The words and figures of the summary at the top of History. Where there is too little data for a
/// figure, it says how many more weigh-ins that takes, or when it will be there.
struct SummaryText: Equatable {
  struct Item: Equatable {
    let title: String
    /// Nil if there is too little data, or calm mode hides it.
    let value: String?
    var detail: String?
  }

  enum GoalItem: Equatable {
    case notSet
    case figures(GoalSummary)
    /// Calm mode says no more than when the goal may be reached.
    case outlook(String?)
  }

  let trend: Item
  let chart: SmallChartData?
  let latest: Item
  /// The BMI of the latest weigh-in. Nil without a height, in calm mode, and for a baby or a small
  /// animal.
  let bodyMassIndex: String?
  /// No more than `Remark.mostShown`, the most notable first.
  let remarks: [RemarkText]
  /// Nil until one of its periods has a figure, and when calm mode hides figures.
  let changes: RecentChangesText?
  let goal: GoalItem

  /// Returns nil for an empty diary. If `justSaved` is the latest entry, the first remark is on it.
  init?(_ diary: Diary, today: LocalDate, justSaved: EntryID? = nil) {
    guard let last = diary.history.last, let headline = diary.headlineFigures(on: last.date) else {
      return nil
    }
    let calmMode = diary.settings.calmMode
    trend = Self.trendItem(on: headline.day, of: diary, today: today)
    chart = SmallChartData(diary, today: today)
    latest = Item(
      title: tr("Latest"), value: calmMode.showsReadings ? last.weight.text(in: diary.unit) : nil,
      detail: last.moment.text(withDate: last.date.text(today: today)))
    let isSmallBody = last.weight.kilograms < Weight.smallBodyKilograms
    bodyMassIndex =
      calmMode.showsReadings && !isSmallBody ? headline.bodyMassIndex?.tenthsText : nil
    let recent = calmMode.showsFigures ? RecentChangesText(diary, today: today) : nil
    changes = recent?.periods.contains { $0.change != nil } == true ? recent : nil
    goal = Self.goalItem(of: diary, today: today)

    let remarksOnWeighIn = last.id == justSaved && calmMode.showsReadings
    let onWeighIn = remarksOnWeighIn ? RemarkText(about: last, in: diary) : nil
    let isStale = diary.trend.isStale(on: diary.reportingDay(today: today))
    let remarksOnTrend = calmMode.showsFigures && !isStale
    let onTrend = remarksOnTrend ? diary.remarks(asOf: last.date)?.aboutTheTrend ?? [] : []
    let all = [onWeighIn].compactMap { $0 } + onTrend.map { RemarkText($0, in: diary.unit) }
    remarks = Array(all.prefix(Remark.mostShown))
  }

  /// What a screen reader says for the summary. The goal is left out, as its button says that.
  var spokenText: String {
    func sentence(_ parts: String?...) -> String { parts.compactMap { $0 }.joined(separator: ", ") }
    var sentences = [
      sentence(trend.title, trend.value, trend.detail),
      sentence(latest.title, latest.value, latest.detail),
    ]
    if let bodyMassIndex { sentences.append(sentence(tr("BMI"), bodyMassIndex)) }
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
    let showsFigures = diary.settings.calmMode.showsFigures
    let figure = showsFigures ? Figure(kilograms: day.trendKilograms, in: diary.unit).text : nil
    guard let rate = day.weeklyRate else {
      let requirement = diary.trend.rateRequirement(on: diary.reportingDay(today: today))
      return Item(title: tr("Trend"), value: figure, detail: requirement.text(today: today))
    }
    // An old rate gets its date, so that it is not taken for today's.
    let isOld = today - day.date > RecentChangesText.recentDays
    let date = day.date.text(omittingYear: today.year)
    guard showsFigures else {
      let detail = isOld ? tr("Up to {date}", date) : nil
      return Item(title: tr("Trend"), value: TrendDirection(rate).word, detail: detail)
    }
    let pace = rate.text(in: diary.unit)
    let detail = isOld ? tr("{rate}, up to {date}", pace, date) : pace
    return Item(title: tr("Trend"), value: figure, detail: detail)
  }

  private static func goalItem(of diary: Diary, today: LocalDate) -> GoalItem {
    guard let status = diary.goalStatus(today: today) else { return .notSet }
    let summary = GoalSummary(status, in: diary, today: today)
    return diary.showsTrendFigures ? .figures(summary) : .outlook(summary.text.outlook)
  }
}
