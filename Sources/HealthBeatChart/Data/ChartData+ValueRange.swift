import HealthBeatModel

extension ChartData {
  /// Making room for the goal may lengthen the axis by this share, and so take a quarter of it.
  private static let mostGrowthForGoal = 1.0 / 3

  /// Returns the range of the vertical axis that suits a period.
  package func valuesFitting(_ days: ClosedRange<Double>, layers: Set<Layer>) -> ClosedRange<Double>
  {
    // These are kilograms on a chart of weight, and percentage points on one of body fat.
    let shortestRange = metric.value(kilograms: 1)
    let flatRange = 4 * shortestRange

    var range = mainRange(in: days)
    if isFlat { return ClosedRange(around: range.middle, length: flatRange) }

    var otherLines = layers.contains(.trend) ? trendPieces : []
    if layers.contains(.forecast), let forecast { otherLines += [forecast.low, forecast.high] }
    for lineRange in otherLines.compactMap({ $0.valueRange(in: days) }) {
      range = range.including(lineRange.lowerBound).including(lineRange.upperBound)
    }

    if layers.contains(.goal), let goal {
      // A distant goal is left out, because making room for it would flatten the weigh-ins.
      let reach = Self.mostGrowthForGoal * max(range.length, shortestRange)
      let nearby = (range.lowerBound - reach)...(range.upperBound + reach)
      let goalEdges = [goal.low, goal.high].map { metric.value(kilograms: $0.kilograms) }
      for edge in goalEdges where nearby.contains(edge) { range = range.including(edge) }
    }
    return ClosedRange(around: range.middle, length: max(range.length, shortestRange))
  }

  /// Returns the values of the weigh-ins, or of the trend if the chart is calm. A period that has
  /// none takes the value of the nearest entry.
  private func mainRange(in days: ClosedRange<Double>) -> ClosedRange<Double> {
    let lines = calmMode.showsReadings ? [weighIns] : trendPieces
    let ranges = lines.compactMap { $0.valueRange(in: days) }
    if let lowest = ranges.map(\.lowerBound).min(), let highest = ranges.map(\.upperBound).max() {
      return lowest...highest
    }
    let nearest = weighIns.nearestIndex(toDay: days.middle, among: 0..<count)
    let value = nearest.map(shownValue(at:)) ?? 0
    return value...value
  }
}
