import HealthBeatModel
import Platform

/// Which way the trend goes, for those who have chosen to see no figures.
package enum TrendDirection: Sendable {
  case falling
  case steady
  case rising

  /// A trend that moves by less than this share of the body's weight is called steady.
  private static let steadyShare = 0.001

  package init(_ change: TrendChange) {
    let isClear = abs(change.kilograms) >= Self.steadyShare * change.startKilograms
    self.init(change: change.kilograms, isClear: isClear)
  }

  package init(_ change: SeriesChange) {
    let isClear = abs(change.amount) > Self.steadyShare * abs(change.start)
    self.init(change: change.amount, isClear: isClear)
  }

  package init(_ rate: WeeklyRate) { self.init(change: rate.kilograms, isClear: rate.isClear) }

  private init(change: Double, isClear: Bool) {
    if isClear { self = change < 0 ? .falling : .rising } else { self = .steady }
  }

  /// Such as `Falling`.
  package var word: String {
    switch self {
    case .falling: trc("the trend", "Falling")
    case .steady: trc("the trend", "Steady")
    case .rising: trc("the trend", "Rising")
    }
  }

  /// Such as `Trend falling`.
  package var phrase: String {
    switch self {
    case .falling: tr("Trend falling")
    case .steady: tr("Trend steady")
    case .rising: tr("Trend rising")
    }
  }
}
