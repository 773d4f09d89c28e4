import Platform

/// A kind of line or symbol on the chart, in the order of the legend.
package enum ChartMark: CaseIterable, Sendable {
  case trend, weighIns, extremes, guidelines, forecast, goal, pace, notes

  package var title: String {
    switch self {
    case .trend: tr("Trend")
    case .weighIns: tr("Weigh-ins")
    case .extremes: tr("Highest and lowest")
    case .guidelines: tr("Max, average, min")
    case .forecast: tr("Forecast")
    case .goal: tr("Goal")
    case .pace: tr("At this pace")
    case .notes: tr("Notes")
    }
  }
}

extension ChartData {
  /// Returns the marks that the chart has anywhere, so that the legend keeps still during a pan.
  package func marks(layers wantedLayers: Set<Layer>) -> [ChartMark] {
    guard !isBlank else { return [] }
    let layers = shownLayers(of: wantedLayers)
    return ChartMark.allCases.filter { mark in
      switch mark {
      case .trend: layers.contains(.trend) && !trendPieces.isEmpty
      case .weighIns: layers.contains(.weighIns)
      case .extremes: layers.contains(.weighIns) && !isFlat
      case .guidelines: layers.contains(.guidelines) && !isFlat
      case .forecast: layers.contains(.forecast) && forecast != nil
      case .goal: layers.contains(.goal) && goal != nil
      case .pace: layers.contains(.goal) && pace != nil
      case .notes: layers.contains(.notes) && !noteIndices.isEmpty
      }
    }
  }
}
