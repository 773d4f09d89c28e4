/// What a diary still needs before it has a weekly rate.
package struct RateRequirement: Equatable, Sendable {
  /// How many more days must have a weigh-in. It is at least one.
  package let moreDays: Int
  /// The first day that can have a rate, if weighing in daily would not yet span a week.
  package let earliestDate: LocalDate?
}

// How much longer someone has to wait for a figure that their diary cannot give yet.
extension Trend {
  /// What it takes, from `today` on, to get a weekly rate.
  package func rateRequirement(on today: LocalDate) -> RateRequirement {
    let recent = recentReadings(on: today)
    let moreDays = max(1, WeeklyRate.fewestReadings - recent.count)
    let nextWeighIn = day(asOf: today)?.date == today ? today + 1 : today
    let weekSpanned = (recent.first?.date ?? nextWeighIn) + WeeklyRate.shortestSpanDays
    let countReached = nextWeighIn + (moreDays - 1)
    return RateRequirement(
      moreDays: moreDays, earliestDate: weekSpanned > countReached ? weekSpanned : nil)
  }

  /// The first day, from `today` on, on which a weigh-in gives the change over `dayCount` days.
  package func firstDateWithChange(overDays dayCount: Int, today: LocalDate) -> LocalDate {
    let nextWeighIn = day(asOf: today)?.date == today ? today + 1 : today
    let start = nextWeighIn - dayCount
    if smoothedKilograms(on: start) != nil { return nextWeighIn }
    let resumption = days.partitionPoint { $0.date >= start }
    if resumption < days.count { return days[resumption].date + dayCount }
    // The period would start after the latest weigh-in, where the next one bridges the gap or not.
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
