import HealthBeatModel

extension ChartData {
  /// Returns the range of the vertical axis that suits a period.
  package func valuesFitting(_ days: ClosedRange<Double>, layers: Set<Layer>) -> ClosedRange<Double>
  {
    // These are kilograms on a chart of weight, and percentage points on one of body fat.
    let shortestRange = metric.value(kilograms: 1)
    let flatRange = 4 * shortestRange

    var range = weighInRange(in: days)
    if isFlat { return ClosedRange(around: range.middle, length: flatRange) }

    var otherLines = layers.contains(.trend) ? trendPieces : []
    if layers.contains(.forecast), let forecast { otherLines += [forecast.low, forecast.high] }
    for lineRange in otherLines.compactMap({ $0.valueRange(in: days) }) {
      range = range.including(lineRange.lowerBound).including(lineRange.upperBound)
    }

    if layers.contains(.goal), let goal {
      // A distant goal is left out, because making room for it would flatten the weigh-ins.
      let nearby = ClosedRange(around: range.middle, length: 3 * range.length + flatRange)
      let goalEdges = [goal.low, goal.high].map { metric.value(kilograms: $0.kilograms) }
      for edge in goalEdges where nearby.contains(edge) { range = range.including(edge) }
    }
    return ClosedRange(around: range.middle, length: max(range.length, shortestRange))
  }

  /// A period before the first weigh-in or after the last takes the value of the nearest one.
  private func weighInRange(in days: ClosedRange<Double>) -> ClosedRange<Double> {
    if let range = weighIns.valueRange(in: days) { return range }
    let nearest = weighIns.nearestIndex(toDay: days.middle, among: 0..<count)
    let value = nearest.map { weighIns.values[$0] } ?? 0
    return value...value
  }
}
