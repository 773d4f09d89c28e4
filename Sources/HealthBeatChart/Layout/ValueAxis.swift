import HealthBeatModel
import Platform

// The axis counts in thousandths of a kilogram, a pound or a percent, so that its ticks are exact.

extension GridLines {
  private static let leastValueSpacing = 56.0
  private static let leastValueSpacingInTextHeights = 2.5
  private static let valueGapFromRight = 4.0

  /// Returns horizontal lines at round values, labelled at the right side of `labelArea`. `size` is
  /// the size of the whole chart.
  static func values(
    of metric: Metric, in projection: Projection, size: Size, labelArea: Rect,
    measuring: some TextMeasuring
  ) -> GridLines {
    let thousand = Double(Thousandths.whole)
    let heightPerThousandth = projection.plot.height / projection.values.length / thousand
    let textHeight = measuring.size(of: "0", style: .small).height
    let leastSpacing = max(leastValueSpacing, leastValueSpacingInTextHeights * textHeight)
    let steps = metric.roundSteps
    let step =
      steps.first { Double($0) * heightPerThousandth >= leastSpacing } ?? steps[steps.count - 1]

    let stepsAtBottom = projection.value(atY: size.height) * thousand / Double(step)
    let stepsAtTop = projection.value(atY: 0) * thousand / Double(step)
    let ticks = (Int(stepsAtBottom.rounded(.down))...Int(stepsAtTop.rounded(.up))).map { $0 * step }
    let isHalfOrWholeStones = step.isMultiple(of: Metric.stone / 2)
    var grid = GridLines(
      major: ticks.map { projection.y(ofValue: Double($0) / thousand) },
      preferredDivisions: isHalfOrWholeStones ? [2, 4, 7, 14] : [2, 4, 5, 10])

    for (tick, y) in zip(ticks, grid.major) where tick >= 0 {
      let text = metric.axisText(thousandths: tick, hasDecimal: step < Thousandths.whole)
      let measured = ChartLabel(text, style: .small, measuring: measuring)
      let label = measured.placed(
        x: labelArea.maxX - measured.frame.width - valueGapFromRight,
        y: y - measured.frame.height / 2)
      if labelArea.contains(label.frame) { grid.labels.append(label) }
    }
    return grid
  }
}

extension Metric {
  /// One stone, in thousandths of a pound.
  fileprivate static let stone = 14 * Thousandths.whole

  /// The distances that major lines may be apart, smallest first. With stones, each either divides
  /// a stone evenly or is a whole number of stones.
  fileprivate var roundSteps: [Int] {
    let tenths =
      self == .weight(.stones)
      ? [1, 2, 5, 10, 20, 70, 140, 280, 700, 1400, 2800, 7000, 14_000, 70_000]
      : [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 50_000]
    return tenths.map { $0 * Thousandths.tenth }
  }

  /// The axis always leaves room for this text, so that the plot keeps its width while it is panned.
  var widestAxisText: String {
    let widestValue =
      switch self {
      case .weight(.stones): 292_500  // 20 st 12.5
      case .weight: 288_800
      case .bodyFat: 88_800
      }
    return axisText(thousandths: widestValue, hasDecimal: true)
  }

  fileprivate func axisText(thousandths: Int, hasDecimal: Bool) -> String {
    func number(_ thousandths: Int) -> String {
      decimalText(
        thousandths: thousandths, decimals: hasDecimal ? 1 : 0,
        mark: Conventions.current.decimalMark)
    }
    guard self == .weight(.stones) else { return number(thousandths) }
    let stones = thousandths / Self.stone
    let remainder = thousandths % Self.stone
    return remainder == 0 ? "\(stones) st" : "\(stones) st \(number(remainder))"
  }
}
