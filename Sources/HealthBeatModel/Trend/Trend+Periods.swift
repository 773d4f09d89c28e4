/// How far the smoothed trend moved from one day to a later one.
package struct TrendChange: Equatable, Sendable {
  package let period: ClosedRange<LocalDate>
  package let startKilograms: Double
  package let endKilograms: Double

  package var kilograms: Double { endKilograms - startKilograms }

  /// The change as it is shown.
  package func figure(in unit: WeightUnit) -> Figure {
    Figure(change: kilograms, ofBody: max(startKilograms, endKilograms), in: unit)
  }

  /// The average change in a week, as it is shown. Returns nil for a period of under a week, in
  /// which a little water would pass for a great pace.
  package func weeklyFigure(in unit: WeightUnit) -> Figure? {
    let dayCount = period.upperBound - period.lowerBound
    guard dayCount >= WeeklyRate.shortestSpanDays else { return nil }
    return Figure(
      weeklyChange: 7 * kilograms / Double(dayCount), ofBody: max(startKilograms, endKilograms),
      in: unit)
  }
}

// The trend between weigh-ins, and over periods. A break is a gap between weigh-ins that is so long
// that the trend within it is unknown.
extension Trend {
  /// A gap of up to this many days between weigh-ins is never a break.
  package static let longestGap = 31
  /// A gap of more days than this is always a break, even for someone who seldom weighs in.
  static let longestSeldomGap = 62

  /// Whether the trend is unknown between the day at `index` and the one before it.
  package func hasBreak(before index: Int) -> Bool {
    index > 0 && isBreak(gap: days[index].date - days[index - 1].date, before: index)
  }

  /// Whether the last weigh-in up to `today` is too old to say anything about today.
  package func isStale(on today: LocalDate) -> Bool {
    guard let index = index(asOf: today) else { return true }
    return isBreak(gap: today - days[index].date, before: index + 1)
  }

  /// The usual number of days between the last few weigh-ins up to `date`. Nil for a single one.
  package func usualGap(asOf date: LocalDate) -> Int? {
    index(asOf: date).flatMap { index in medianGap(before: Array((index - 4)...index)) }
  }

  /// The smoothed trend on any day. Returns nil outside the diary, and within a gap of over a
  /// month. For someone who weighs about monthly, a gap may be half as long again as usual.
  public func smoothedKilograms(on date: LocalDate) -> Double? {
    let next = days.partitionPoint { $0.date >= date }
    guard next < days.count else { return nil }
    let after = days[next]
    if after.date == date { return after.smoothedKilograms }
    guard next > 0, !hasBreak(before: next) else { return nil }
    let before = days[next - 1]
    let share = Double(date - before.date) / Double(after.date - before.date)
    return before.smoothedKilograms + (after.smoothedKilograms - before.smoothedKilograms) * share
  }

  /// How far the smoothed trend moved between two days. Returns nil unless it is known on both.
  public func changeKilograms(over period: ClosedRange<LocalDate>) -> Double? {
    change(over: period)?.kilograms
  }

  /// Returns nil unless the trend is known on the period's first day and on its last.
  package func change(over period: ClosedRange<LocalDate>) -> TrendChange? {
    guard let start = smoothedKilograms(on: period.lowerBound),
      let end = smoothedKilograms(on: period.upperBound)
    else { return nil }
    return TrendChange(period: period, startKilograms: start, endKilograms: end)
  }

  /// The change during a period such as a month, over the part of it in which the trend is known.
  /// It counts from the day before the period, so that the changes of successive months add up.
  package func change(during period: ClosedRange<LocalDate>) -> TrendChange? {
    let firstIndex = days.partitionPoint { $0.date >= period.lowerBound }
    guard hasEnoughDays, let lastIndex = index(asOf: period.upperBound), firstIndex <= lastIndex
    else { return nil }
    let dayBefore = period.lowerBound - 1
    let start = smoothedKilograms(on: dayBefore) == nil ? days[firstIndex].date : dayBefore
    let end =
      smoothedKilograms(on: period.upperBound) == nil ? days[lastIndex].date : period.upperBound
    return start < end ? change(over: start...end) : nil
  }

  /// `index` is the position in `days` that the gap leads up to, which may be past the end.
  private func isBreak(gap: Int, before index: Int) -> Bool {
    guard gap > Self.longestGap else { return false }
    let neighbours = ((index - 3)...(index + 3)).filter { $0 != index }
    guard let usualGap = medianGap(before: neighbours) else { return true }
    return gap > min(usualGap + usualGap / 2, Self.longestSeldomGap)
  }

  /// The median number of days since the previous weigh-in, over these positions in `days`.
  /// Positions that are out of range or have no previous weigh-in are ignored.
  private func medianGap(before indices: [Int]) -> Int? {
    let gaps = indices.filter { $0 > 0 && $0 < days.count }
      .map { days[$0].date - days[$0 - 1].date }.sorted()
    return gaps.isEmpty ? nil : gaps[(gaps.count - 1) / 2]
  }
}
