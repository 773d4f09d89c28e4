/// A trend that is lower, or higher, than it has been for a long time.
package struct TrendRecord: Equatable, Sendable {
  /// A record since some earlier day must beat this many days, not counting breaks.
  private static let fewestDaysSince = 90

  package let isLow: Bool
  /// The last day on which the trend was as far out. Nil if it never was.
  package let since: LocalDate?

  /// Returns nil unless the day at `index` sets a record. A level trend sets small ones by chance,
  /// so the rate must be clear and lead the same way, and must have been so for five weeks.
  init?(in trend: Trend, at index: Int) {
    let day = trend.days[index]
    guard day.isTrusted, let rate = trend.lastingRate(at: index) else { return nil }
    let isLow = rate.kilograms < 0
    // A growing baby would set a record at every weigh-in.
    guard isLow || day.trendKilograms >= Weight.smallBodyKilograms else { return nil }
    // The record must hold for the figure that was shown on each day, and for the drawn line too.
    let rival = trend.days[..<index].lastIndex {
      isLow
        ? min($0.trendKilograms, $0.smoothedKilograms) <= day.trendKilograms
        : max($0.trendKilograms, $0.smoothedKilograms) >= day.trendKilograms
    }
    let beatenDays = (((rival ?? 0) + 1)...index).reduce(0) { count, later in
      trend.hasBreak(before: later)
        ? count : count + (trend.days[later].date - trend.days[later - 1].date)
    }
    guard rival == nil || beatenDays >= Self.fewestDaysSince else { return nil }
    self.isLow = isLow
    since = rival.map { trend.days[$0].date }
  }
}
