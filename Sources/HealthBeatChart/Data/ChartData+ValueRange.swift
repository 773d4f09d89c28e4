import HealthBeatModel

extension ChartData {
  /// Making room for the goal may lengthen the axis by this share, and so take a quarter of it.
  private static let mostGrowthForGoal = 1.0 / 3

  /// Returns the range of the vertical axis that suits a period.
  package func valuesFitting(_ days: ClosedRange<Double>, layers: Set<Layer>) -> ClosedRange<Double>
  {
    var otherLines = layers.contains(.trend) ? main.trendPieces : []
    if layers.contains(.forecast), let forecast { otherLines += [forecast.low, forecast.high] }
    var range = main.values(in: days, including: otherLines)

    if layers.contains(.goal), !main.isFlat, let goal {
      // A distant goal is left out, because making room for it would flatten the weigh-ins.
      let reach = Self.mostGrowthForGoal * max(range.length, main.shortestAxis)
      let nearby = (range.lowerBound - reach)...(range.upperBound + reach)
      let goalEdges = [goal.low, goal.high].map { value(kilograms: $0.kilograms) }
      for edge in goalEdges where nearby.contains(edge) { range = range.including(edge) }
    }
    return main.axis(holding: range)
  }
}

extension PlottedSeries {
  /// The axis of a series that never changes is this many times the shortest.
  private static let flatAxisFactor = 4.0
  private static let shortestAxisInLastDigits = 10
  private static let shortestAxisShare = 0.01

  /// A shorter axis would make noise look like a great change. It is a kilogram for the weight.
  fileprivate var shortestAxis: Double {
    guard series.kind != .weight else { return 1 / series.kilogramsPerUnit }
    let thousandths = Self.shortestAxisInLastDigits * Series.step(decimals: series.decimals)
    let share = Self.shortestAxisShare * abs(readings.values.last ?? 0)
    return max(Double(thousandths) / Double(Thousandths.whole), share)
  }

  /// Returns the values that the main lines and some others cover in a period. If the main lines
  /// do not enter the period, the nearest reading stands in for them.
  func values(in days: ClosedRange<Double>, including otherLines: [TimeSeries])
    -> ClosedRange<Double>
  {
    var ranges = mainLines.compactMap { $0.valueRange(in: days) }
    if ranges.isEmpty {
      let nearest = readings.nearestIndex(toDay: days.middle, among: 0..<count)
      let value = nearest.map(shownValue(at:)) ?? 0
      ranges = [value...value]
    }
    if !isFlat { ranges += otherLines.compactMap { $0.valueRange(in: days) } }
    return ranges.reduce(ranges[0]) { $0.including($1.lowerBound).including($1.upperBound) }
  }

  func axis(holding values: ClosedRange<Double>) -> ClosedRange<Double> {
    let length = isFlat ? Self.flatAxisFactor * shortestAxis : max(values.length, shortestAxis)
    return ClosedRange(around: values.middle, length: length)
  }
}
