import HealthBeatModel
import Platform

// The axis counts in thousandths of the series' unit, so that its ticks are exact.

extension GridLines {
  private static let leastValueSpacing = 56.0
  private static let leastValueSpacingInTextHeights = 2.5
  /// On a low chart the lines are closer together, so that there are a few of them.
  private static let widestSpacingShare = 0.3
  private static let valueGapFromRight = 4.0

  /// Returns horizontal lines at round values, labelled at the right side of `labelArea`. `size` is
  /// the size of the whole chart.
  static func values(
    of plotted: PlottedSeries, in projection: Projection, size: Size, labelArea: Rect,
    measuring: some TextMeasuring
  ) -> GridLines {
    let thousand = Double(Thousandths.whole)
    let heightPerThousandth = projection.plot.height / projection.values.length / thousand
    let textHeight = measuring.size(of: "0", style: .small).height
    let leastSpacing = max(
      min(leastValueSpacing, widestSpacingShare * projection.plot.height),
      leastValueSpacingInTextHeights * textHeight)
    let steps = plotted.roundSteps
    let step =
      steps.first { Double($0) * heightPerThousandth >= leastSpacing } ?? steps[steps.count - 1]

    let stepsAtBottom = projection.value(atY: size.height) * thousand / Double(step)
    let stepsAtTop = projection.value(atY: 0) * thousand / Double(step)
    let ticks = (Int(stepsAtBottom.rounded(.down))...Int(stepsAtTop.rounded(.up))).map { $0 * step }
    let isHalfOrWholeStones = step.isMultiple(of: PlottedSeries.stone / 2)
    var grid = GridLines(
      major: ticks.map { projection.y(ofValue: Double($0) / thousand) },
      preferredDivisions: isHalfOrWholeStones ? [2, 4, 7, 14] : [2, 4, 5, 10])

    let decimals = (0...).first { step.isMultiple(of: Series.step(decimals: $0)) } ?? 0
    let hasNegativeValues = plotted.extremes.lowerBound < 0
    for (tick, y) in zip(ticks, grid.major) where tick >= 0 || hasNegativeValues {
      let text = plotted.axisText(thousandths: tick, decimals: decimals)
      let measured = ChartLabel(text, style: .small, measuring: measuring)
      let label = measured.placed(
        x: labelArea.maxX - measured.frame.width - valueGapFromRight,
        y: y - measured.frame.height / 2)
      if labelArea.contains(label.frame) { grid.labels.append(label) }
    }
    return grid
  }
}

extension PlottedSeries {
  /// One stone, in thousandths of a pound.
  fileprivate static let stone = 14 * Thousandths.whole
  /// Each either divides a stone evenly or is a whole number of stones.
  private static let stoneSteps = [
    1, 2, 5, 10, 20, 70, 140, 280, 700, 1400, 2800, 7000, 14_000, 70_000,
  ].map { $0 * Thousandths.tenth }
  /// One, two and five times each power of ten, up to more than any measurement can be.
  private static let decimalSteps = sequence(first: 1) { 10 * $0 }.prefix(11)
    .flatMap { [$0, 2 * $0, 5 * $0] }

  private var isInStones: Bool { series.unit == .weight(.stones) }

  /// The distances that major lines may be apart, smallest first.
  fileprivate var roundSteps: [Int] {
    if isInStones { return Self.stoneSteps }
    return Self.decimalSteps.filter { $0 >= Series.step(decimals: series.decimals) }
  }

  /// The axis always leaves room for this text, so that the plot keeps its width while it is panned.
  var widestAxisText: String {
    guard series.kind != .weight else {
      // The first is 20 st 12.5.
      return axisText(thousandths: isInStones ? 292_500 : 288_800, decimals: 1)
    }
    let step = Series.step(decimals: series.decimals)
    let texts = [extremes.lowerBound, extremes.upperBound].map {
      axisText(thousandths: roundedThousandths($0, step: step), decimals: series.decimals)
    }
    return texts.max { $0.count < $1.count } ?? ""
  }

  fileprivate func axisText(thousandths: Int, decimals: Int) -> String {
    func number(_ thousandths: Int) -> String {
      let mark = Conventions.current.decimalMark
      let digits = decimalText(thousandths: abs(thousandths), decimals: decimals, mark: mark)
      return thousandths < 0 ? "−" + digits : digits
    }
    guard isInStones else { return number(thousandths) }
    let stones = thousandths / Self.stone
    let remainder = thousandths % Self.stone
    return remainder == 0 ? "\(stones) st" : "\(stones) st \(number(remainder))"
  }
}
