/// What a diary still needs before it has a weekly rate.
package struct RateRequirement: Equatable, Sendable {
  /// How many more days must have a weigh-in. It is at least one.
  package let moreDays: Int
  /// The first day that can have a rate, which needs weigh-ins that span a week. Nil if `moreDays`
  /// daily weigh-ins would span a week anyway.
  package let earliestDate: LocalDate?
}

// How much longer someone has to wait for a figure that their diary cannot give yet.
extension Trend {
  /// What it takes, from `today` on, to get a weekly rate.
  package func rateRequirement(on today: LocalDate) -> RateRequirement {
    let recent = recentReadings(on: today)
    let moreDays = max(1, WeeklyRate.fewestReadings - recent.count)
    let nextWeighIn = day(asOf: today)?.date == today ? today + 1 : today
    let dateWhenWeekIsSpanned = (recent.first?.date ?? nextWeighIn) + WeeklyRate.shortestSpanDays
    let dateWhenCountIsReached = nextWeighIn + (moreDays - 1)
    return RateRequirement(
      moreDays: moreDays,
      earliestDate: dateWhenWeekIsSpanned > dateWhenCountIsReached ? dateWhenWeekIsSpanned : nil)
  }

  /// The first day, from `today` on, on which a weigh-in gives the change over `dayCount` days.
  package func firstDateWithChange(overDays dayCount: Int, today: LocalDate) -> LocalDate {
    let nextWeighIn = day(asOf: today)?.date == today ? today + 1 : today
    let start = nextWeighIn - dayCount
    if smoothedKilograms(on: start) != nil { return nextWeighIn }
    let firstIndexInPeriod = days.partitionPoint { $0.date >= start }
    if firstIndexInPeriod < days.count { return days[firstIndexInPeriod].date + dayCount }
    // The period would start after the latest weigh-in. The trend on that day becomes known with
    // the next weigh-in, unless the gap between the two is too long.
    return isStale(on: nextWeighIn) ? nextWeighIn + dayCount : nextWeighIn
  }

  /// The trusted weigh-ins that would still count towards a rate in the coming week.
  private func recentReadings(on today: LocalDate) -> [TrustedReading] {
    guard let index = index(asOf: today) else { return [] }
    let latestGap = index > 0 ? days[index].date - days[index - 1].date : 1
    let weighsRegularly = latestGap <= Self.longestSeldomGap && !isStale(on: today)
    let reachDays = WeeklyRate.reachDays(usualGap: weighsRegularly ? latestGap : 1)
    let firstDate = today + WeeklyRate.shortestSpanDays - reachDays + 1
    return trustedReadings(from: firstDate, through: index)
  }
}
