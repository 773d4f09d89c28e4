import HealthBeatModel
import Platform

// The trend in words. The wording favours neither gain nor loss, and gives no advice.

extension WeeklyRate {
  package func figure(in unit: WeightUnit) -> Figure {
    Figure(weeklyChange: kilograms, ofBody: bodyKilograms, in: unit)
  }

  /// `−0.5 kg a week`, or `No clear change lately`.
  package func text(in unit: WeightUnit) -> String {
    isClear ? figure(in: unit).weeklyText : tr("No clear change lately")
  }
}

extension RateRequirement {
  /// Says how many more weigh-ins a rate needs, and from when it can be given.
  package func text(today: LocalDate) -> String {
    guard let earliestDate else {
      return trn(
        "Weigh in on {count} more day to see your pace",
        "Weigh in on {count} more days to see your pace", moreDays)
    }
    let date = earliestDate.text(omittingYear: today.year)
    guard moreDays > 1 else { return tr("Your pace shows with a weigh-in from {date}", date) }
    return trn(
      "Your pace shows from {date}, after {count} more weigh-in",
      "Your pace shows from {date}, after {count} more weigh-ins", moreDays, date)
  }
}

extension Trend {
  /// Says how many more days need a weigh-in before the trend is shown. Returns nil once it is.
  package var waitingText: String? {
    guard !hasEnoughDays else { return nil }
    return trn(
      "Weigh in on {count} more day to see it", "Weigh in on {count} more days to see it",
      Self.fewestDays - days.count)
  }
}

extension TypoSuspicion {
  /// Asks whether a weight that was typed for the day `weighInDate` is right.
  package func question(in unit: WeightUnit, weighInDate: LocalDate) -> String {
    let weight = Figure(kilograms: expectedKilograms, in: unit).text
    let day = date.text(omittingYear: weighInDate.year)
    guard isTrend else {
      return tr("That is far from {weight} on {date}. Is it right?", weight, day)
    }
    let isRecent = abs(weighInDate - date) <= RecentChangesText.recentDays
    return isRecent
      ? tr("That is far from your trend of {weight}. Is it right?", weight)
      : tr("That is far from your trend of {weight} on {date}. Is it right?", weight, day)
  }
}

/// The trend's changes over three periods that end with the latest weigh-in.
package struct RecentChangesText: Equatable, Sendable {
  package struct Period: Equatable, Sendable {
    /// Such as `7 days`.
    package let title: String
    /// Such as `−0.2 kg`. Nil if the trend is not known at the period's start.
    package let change: String?
    /// A line to show with the change. It gives the period's first day if the latest weigh-in is
    /// not recent. If there is no change to show, it says why, or when there will be one.
    package let detail: String?
  }

  /// The periods end at the latest weigh-in. If that is more than this many days ago, the texts
  /// give the dates too.
  package static let recentDays = 7
  package static let periodCount = usualPeriods.count
  private static let usualPeriods = [7, 30, 365]
  /// The periods, in days, for someone whose weigh-ins are usually more than `longestGapForAWeek`
  /// days apart. Their change in one week would be a guess.
  private static let seldomPeriods = [30, 90, 365]
  private static let longestGapForAWeek = 10

  package let heading: String
  package let periods: [Period]

  /// Returns nil until the diary has a trend.
  package init?(_ diary: Diary, today: LocalDate) {
    let trend = diary.trend
    guard trend.hasEnoughDays, let last = trend.days.last?.date else { return nil }
    let showsDates = today - last > Self.recentDays
    heading =
      showsDates
      ? tr("Change in the trend, up to {date}", last.text(omittingYear: today.year))
      : tr("Change in the trend")
    let weighsSeldom = trend.usualGap(asOf: last) ?? 1 > Self.longestGapForAWeek
    periods = (weighsSeldom ? Self.seldomPeriods : Self.usualPeriods).map { dayCount in
      let title = trn("{count} day", "{count} days", dayCount)
      let start = last - dayCount
      guard let change = trend.change(over: start...last) else {
        let reason = Self.missingText(start: start, dayCount: dayCount, in: trend, today: today)
        return Period(title: title, change: nil, detail: reason)
      }
      return Period(
        title: title, change: change.figure(in: diary.unit).signedText,
        detail: showsDates ? tr("From {date}", start.text(omittingYear: today.year)) : nil)
    }
  }

  private static func missingText(
    start: LocalDate, dayCount: Int, in trend: Trend, today: LocalDate
  )
    -> String
  {
    if trend.isStale(on: today) {
      return tr("No weigh-ins around {date}", start.text(omittingYear: today.year))
    }
    let date = trend.firstDateWithChange(overDays: dayCount, today: today)
    return date <= today + 1
      ? tr("With your next weigh-in") : tr("Shows from {date}", date.text(omittingYear: today.year))
  }
}
