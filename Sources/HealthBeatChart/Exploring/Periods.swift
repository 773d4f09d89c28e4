import HealthBeatModel

/// A period up to the latest weigh-in. The raw values are stored.
package enum ChartRange: String, CaseIterable, Sendable {
  case oneMonth = "1m"
  case threeMonths = "3m"
  case sixMonths = "6m"
  case oneYear = "1y"
  case all

  var months: Int? {
    switch self {
    case .oneMonth: 1
    case .threeMonths: 3
    case .sixMonths: 6
    case .oneYear: 12
    case .all: nil
    }
  }
}

extension ClosedRange<Double> {
  /// From the start of the first day to the end of the last.
  package init(_ dates: ClosedRange<LocalDate>) {
    self = Double(dates.lowerBound.dayNumber)...Double(dates.upperBound.dayNumber + 1)
  }
}

// Which days are in view, and how panning and zooming may change that.
extension ChartData {
  package static let shortestView = 7.0

  /// The days that a range shows. The forecast gets up to a third as much room as the past.
  package func days(for range: ChartRange, layers: Set<Layer>) -> ClosedRange<Double> {
    guard count > 0 else { return ClosedRange((today - 6)...today) }
    let (first, last) = (entry(at: 0).date, entry(at: count - 1).date)
    let start = range.months.map { max(first, last.adding(months: -$0) + 1) } ?? first
    let past = ClosedRange(start...last)
    let future = forecast != nil && layers.contains(.forecast) ? min(30, past.length / 3) : 0
    guard past.length + future >= Self.shortestView else {
      return ClosedRange(around: (day(at: 0) + day(at: count - 1)) / 2, length: Self.shortestView)
    }
    return past.lowerBound...(past.upperBound + future)
  }

  /// Everything that can be brought into view.
  package func limits(layers: Set<Layer>) -> ClosedRange<Double> {
    let all = days(for: .all, layers: layers)
    guard layers.contains(.forecast), let end = forecast?.high.days.last else { return all }
    return all.including(end)
  }
}

extension ClosedRange<Double> {
  /// Moved, and if need be shortened, to lie within limits.
  package func kept(within limits: Self) -> Self {
    guard length < limits.length else { return limits }
    return shifted(
      by: Swift.max(0, limits.lowerBound - lowerBound)
        + Swift.min(0, limits.upperBound - upperBound))
  }

  /// Magnified by a factor, from one week to everything, while `pivot` keeps its place.
  package func zoomed(by factor: Double, about pivot: Double, within limits: Self) -> Self {
    let longest = Swift.max(limits.length, ChartData.shortestView)
    let share = (length / factor).clamped(to: ChartData.shortestView...longest) / length
    return ((pivot - (pivot - lowerBound) * share)...(pivot + (upperBound - pivot) * share)).kept(
      within: limits)
  }

  /// Past the limits a drag meets more and more resistance, and never gets a sixth of the view.
  package func rubberBanded(at limits: Self) -> Self {
    let inside = kept(within: limits)
    let (excess, most) = (middle - inside.middle, inside.length / 6)
    return inside.shifted(by: most * excess / (abs(excess) + 2 * most))
  }

  /// Moved just far enough to show a day, with a margin.
  package func revealing(_ day: Double, within limits: Self) -> Self {
    let margin = length / 20
    let shift = Swift.min(0, day - margin - lowerBound) + Swift.max(0, day + margin - upperBound)
    return shifted(by: shift).kept(within: limits)
  }
}
