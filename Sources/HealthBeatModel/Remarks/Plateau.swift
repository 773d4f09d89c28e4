/// A loss of weight that has come to a stop. docs/reference/trend.md gives the rule, and how often
/// it raises a false alarm. A rate is called clear if it is too far from zero to be chance.
package struct Plateau: Equatable, Sendable {
  /// The length of the recent period in which the weight must be level.
  private static let levelDays = 42
  private static let fewestReadingsWhileLevel = 14
  /// The length of the period before that, which must show the loss.
  private static let lossDays = 56
  private static let fewestReadingsWhileLosing = 12
  private static let slowestLossKilogramsAWeek = 0.2
  /// The latest rate must be under this share of the earlier one.
  private static let largestRatioOfRates = 0.25
  /// The two rates must differ by over this many of their combined standard errors.
  private static let smallestZScore = 3.0

  /// The rate during the loss.
  package let earlierRate: WeeklyRate

  /// Returns nil unless there is a plateau on the day at `index`.
  init?(in trend: Trend, at index: Int) {
    let firstLevelDate = trend.days[index].date - (Self.levelDays - 1)
    let readings = trend.trustedReadings(from: firstLevelDate - Self.lossDays, through: index)
    let split = readings.partitionPoint { $0.date >= firstLevelDate }
    guard
      let earlier = Self.unweightedRate(
        of: readings[..<split], fewest: Self.fewestReadingsWhileLosing),
      let latest = Self.unweightedRate(
        of: readings[split...], fewest: Self.fewestReadingsWhileLevel)
    else { return nil }

    let wasLosing = earlier.isClear && earlier.kilograms < -Self.slowestLossKilogramsAWeek
    let isLevel =
      !latest.isClear && abs(latest.kilograms) < Self.largestRatioOfRates * abs(earlier.kilograms)
    let combinedVariance =
      earlier.errorKilograms * earlier.errorKilograms
      + latest.errorKilograms * latest.errorKilograms
    let zScore = abs(latest.kilograms - earlier.kilograms) / combinedVariance.squareRoot()
    guard wasLosing, isLevel, zScore > Self.smallestZScore else { return nil }
    earlierRate = earlier
  }

  /// The least-squares slope, with equal weights. Returns nil for fewer than `fewest`.
  private static func unweightedRate(of readings: ArraySlice<TrustedReading>, fewest: Int)
    -> WeeklyRate?
  {
    guard readings.count >= fewest, let last = readings.last else { return nil }
    var fit = LineFit(origin: last)
    for reading in readings { fit.add(reading) }
    return fit.weeklyRate
  }
}
