/// A clear loss of weight that has come to a stop.
package struct Plateau: Equatable, Sendable {
  /// The latest days, which must be level.
  private static let levelDays = 42
  private static let fewestLevelReadings = 14
  /// The days before those, which must show the loss.
  private static let lossDays = 56
  private static let fewestLossReadings = 12
  private static let slowestLossKilogramsAWeek = 0.2
  /// The latest rate must be under this share of the earlier one.
  private static let mostRateShare = 0.25
  /// The two rates must differ by over this many of their combined standard errors.
  private static let fewestErrorsApart = 3.0

  /// The rate in the eight weeks before the last six.
  package let earlierRate: WeeklyRate

  /// Returns nil unless there is a plateau on the day at `index`.
  init?(in trend: Trend, at index: Int) {
    let firstLevelDate = trend.days[index].date - (Self.levelDays - 1)
    let readings = trend.trustedReadings(from: firstLevelDate - Self.lossDays, through: index)
    let split = readings.partitionPoint { $0.date >= firstLevelDate }
    guard let earlier = Self.plainRate(of: readings[..<split], fewest: Self.fewestLossReadings),
      let latest = Self.plainRate(of: readings[split...], fewest: Self.fewestLevelReadings)
    else { return nil }

    let wasLosing = earlier.isClear && earlier.kilograms < -Self.slowestLossKilogramsAWeek
    let isLevel =
      !latest.isClear && abs(latest.kilograms) < Self.mostRateShare * abs(earlier.kilograms)
    let combinedVariance =
      earlier.errorKilograms * earlier.errorKilograms
      + latest.errorKilograms * latest.errorKilograms
    let errorsApart = abs(latest.kilograms - earlier.kilograms) / combinedVariance.squareRoot()
    guard wasLosing, isLevel, errorsApart > Self.fewestErrorsApart else { return nil }
    earlierRate = earlier
  }

  /// The slope of readings that all count the same. Returns nil for fewer than `fewest`.
  private static func plainRate(of readings: ArraySlice<TrustedReading>, fewest: Int) -> WeeklyRate?
  {
    guard readings.count >= fewest, let last = readings.last else { return nil }
    var fit = LineFit(origin: last)
    for reading in readings { fit.add(reading) }
    return fit.weeklyRate
  }
}
