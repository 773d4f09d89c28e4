/// A trend that is lower, or higher, than it has been for a long time.
package struct TrendRecord: Equatable, Sendable {
  /// A record such as "lowest since March" must reach back at least this many days. Long gaps
  /// between weigh-ins do not count towards them.
  private static let fewestDaysSince = 90

  package let isLow: Bool
  /// The last earlier day on which the trend was as low, or as high. Nil if it never was.
  package let since: LocalDate?

  /// Returns nil unless the day at `index` sets a record. A level trend sets small records by
  /// chance, so the weight must also have been moving in the record's direction for five weeks.
  init?(in trend: Trend, at index: Int) {
    let day = trend.days[index]
    guard day.isTrusted, let rate = trend.lastingRate(at: index) else { return nil }
    let isLow = rate.kilograms < 0
    // A growing baby would set a record at every weigh-in.
    guard isLow || day.trendKilograms >= Weight.smallBodyKilograms else { return nil }
    // The record must hold for the figure that was shown on each day, and for the drawn line too.
    let indexOfLastAsExtreme = trend.days[..<index].lastIndex {
      isLow
        ? min($0.trendKilograms, $0.smoothedKilograms) <= day.trendKilograms
        : max($0.trendKilograms, $0.smoothedKilograms) >= day.trendKilograms
    }
    let daysSince = (((indexOfLastAsExtreme ?? 0) + 1)...index).reduce(0) { count, later in
      trend.hasBreak(before: later)
        ? count : count + (trend.days[later].date - trend.days[later - 1].date)
    }
    guard indexOfLastAsExtreme == nil || daysSince >= Self.fewestDaysSince else { return nil }
    self.isLow = isLow
    since = indexOfLastAsExtreme.map { trend.days[$0].date }
  }
}
