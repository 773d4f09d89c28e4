/// The daily surplus or deficit of energy that a lasting change of weight amounts to.
package struct EnergyBalance: Equatable, Sendable {
  /// A kilogram of body weight holds about 7,700 kcal, so a kilogram a week is this much a day.
  private static let dailyKilocaloriesPerWeeklyKilogram = 1100.0
  /// The figure is rough, so it is rounded to a multiple of this.
  private static let roundingKilocalories = 50

  /// Negative for a deficit.
  package let kilocaloriesPerDay: Int
  package let rate: WeeklyRate

  /// Returns nil unless the weight has been moving the same way for five weeks. Babies and small
  /// animals get no figure, because a kilogram of growth takes far less energy than a kilogram of
  /// fat.
  init?(in trend: Trend, at index: Int) {
    guard let rate = trend.lastingRate(at: index), rate.bodyKilograms >= Weight.smallBodyKilograms
    else { return nil }
    let kilocalories = rate.kilograms * Self.dailyKilocaloriesPerWeeklyKilogram
    let steps = Int((kilocalories / Double(Self.roundingKilocalories)).rounded())
    guard steps != 0 else { return nil }
    kilocaloriesPerDay = steps * Self.roundingKilocalories
    self.rate = rate
  }
}

extension Trend {
  /// A new diet's first weeks shed water, which doubles the rate. That is over after this long.
  private static let settlingDays = 35

  /// The rate on the day at `index`. Returns nil unless both it and the rate five weeks earlier are
  /// too large to be chance and point the same way, with no break in the trend between them.
  func lastingRate(at index: Int) -> WeeklyRate? {
    guard let rate = days[index].weeklyRate, rate.isClear,
      let earlierIndex = self.index(asOf: days[index].date - Self.settlingDays),
      let earlierRate = days[earlierIndex].weeklyRate, earlierRate.isClear,
      rate.kilograms * earlierRate.kilograms > 0
    else { return nil }
    let isInterrupted = ((earlierIndex + 1)...index).contains {
      days[$0].isFreshStart || hasBreak(before: $0)
    }
    return isInterrupted ? nil : rate
  }
}
