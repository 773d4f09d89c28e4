import HealthBeatModel
import HealthBeatWording
import Platform

/// A kind of line or symbol on the chart, in the order of the legend.
package enum ChartMark: CaseIterable, Sendable {
  case trend, weighIns, secondSeries, extremes, guidelines, forecast, goal, pace, doses, phases,
    notes

  /// Whether the chart itself has words at the mark, so that a cramped legend can do without it.
  package var isLabelledOnChart: Bool { [.extremes, .guidelines, .goal, .phases].contains(self) }
}

/// A mark, and what the legend calls it.
package struct LegendItem: Equatable, Sendable {
  package let mark: ChartMark
  package let title: String
}

extension ChartData {
  /// Returns the marks that the chart has anywhere, so that the legend keeps still during a pan.
  package func legend(layers wantedLayers: Set<Layer>) -> [LegendItem] {
    guard !isBlank else { return [] }
    let layers = shownLayers(of: wantedLayers)
    return ChartMark.allCases.filter { has($0, layers: layers) }
      .map { LegendItem(mark: $0, title: title(of: $0)) }
  }

  private func has(_ mark: ChartMark, layers: Set<Layer>) -> Bool {
    switch mark {
    case .trend: layers.contains(.trend) && main.hasTrend
    case .weighIns: layers.contains(.weighIns)
    case .secondSeries: second != nil
    case .extremes: layers.contains(.weighIns) && !main.isFlat
    case .guidelines: layers.contains(.guidelines) && !main.isFlat
    case .forecast: layers.contains(.forecast) && forecast != nil
    case .goal: layers.contains(.goal) && goal != nil
    case .pace: layers.contains(.goal) && pace != nil
    case .doses: layers.contains(.doses) && hasDoses
    case .phases: layers.contains(.phases) && !events.phases.isEmpty
    case .notes: layers.contains(.notes) && !(noteIndices.isEmpty && events.noteIndices.isEmpty)
    }
  }

  private func title(of mark: ChartMark) -> String {
    switch mark {
    case .trend: tr("Trend")
    case .weighIns: series.kind.readingsTitle
    case .secondSeries: secondSeriesTitle
    case .extremes: tr("Highest and lowest")
    case .guidelines: tr("Max, average, min")
    case .forecast: tr("Forecast")
    case .goal: tr("Goal")
    case .pace: tr("At this pace")
    case .doses: tr("Doses")
    case .phases: tr("Phases")
    case .notes: tr("Notes")
    }
  }

  private var secondSeriesTitle: String {
    guard let secondSeries else { return "" }
    let title = secondSeries.kind.title
    guard calmMode.showsFigures else { return title }
    let unit =
      switch secondSeries.unit {
      case .weight(let unit): unit.rawValue
      case .other(let unit): unit.text
      }
    return unit.isEmpty
      ? tr("{series} (left axis)", title) : tr("{series} ({unit}, left axis)", title, unit)
  }
}
