import HealthBeatModel
import HealthBeatWording
import Platform

/// How a month or a year went, as far as calm mode lets it be told.
struct PeriodFigures: Equatable {
  /// The mean of the weigh-ins. Calm mode gives the mean of the trend, as that of a single weigh-in
  /// would give it away. Nil if there is none to show.
  let average: Figure?
  /// Nil if the trend is not known for long enough.
  let change: TrendChange?
  private let unit: WeightUnit
  private let showsFigures: Bool

  init(_ days: ClosedRange<LocalDate>, in diary: Diary) {
    unit = diary.unit
    showsFigures = diary.settings.calmMode.showsFigures
    change = diary.trend.change(during: days)
    average =
      switch diary.settings.calmMode {
      case .off: Statistics(diary.history[days])?.mean(in: diary.unit)
      case .trendOnly: Self.meanOfTrend(on: days, in: diary)
      case .directionOnly: nil
      }
  }

  /// `−1.0 kg`, or a word such as `Falling`.
  var changeText: String? {
    guard let change else { return nil }
    if showsFigures { return change.figure(in: unit).signedText }
    return TrendDirection(change).word
  }

  /// `Trend −1.0 kg`, or `Trend falling`.
  var trendText: String? {
    guard let change else { return nil }
    return showsFigures
      ? tr("Trend {value}", change.figure(in: unit).signedText) : TrendDirection(change).phrase
  }

  private static func meanOfTrend(on days: ClosedRange<LocalDate>, in diary: Diary) -> Figure? {
    let allDays = diary.trend.days
    let start = allDays.partitionPoint { $0.date >= days.lowerBound }
    let within = allDays[start...].prefix { $0.date <= days.upperBound }
    guard diary.trend.hasEnoughDays, !within.isEmpty else { return nil }
    let sum = within.reduce(0) { $0 + $1.smoothedKilograms }
    return Figure(kilograms: sum / Double(within.count), in: diary.unit)
  }
}
