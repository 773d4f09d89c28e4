import HealthBeatModel

/// Divides a viewport between the plot and the labels around it.
struct ChartAreas {
  private static let plotLeftMargin = 12.0
  private static let labelLeftMargin = 8.0
  private static let valueAxisPadding = 12.0
  private static let timeAxisPadding = 7.0
  private static let paddingAbovePlot = 12.0
  private static let paddingBelowPlot = 16.0
  private static let smallestPlot = Size(width: 20, height: 10)

  /// The rectangle that the days and the values in view are mapped to.
  let plot: Rect
  /// Everything between the controls at the top and the dates at the bottom.
  let aboveTimeAxis: Rect
  /// Where the labels of guidelines and of the goal may go without covering an axis.
  let labelArea: Rect

  /// Returns nil if the viewport is too small for a plot.
  init?(for data: ChartData, on viewport: Viewport, measuring: some TextMeasuring) {
    let size = viewport.size
    let labelHeight = ChartLabel("0", style: .small, measuring: measuring).frame.height
    let widestLabel = ChartLabel(data.metric.widestAxisText, style: .small, measuring: measuring)
    let valueLabelWidth = data.calmMode.showsFigures ? widestLabel.frame.width : 0
    let valueAxisWidth = valueLabelWidth + Self.valueAxisPadding
    let timeAxisHeight = labelHeight + Self.timeAxisPadding

    // The Max label goes above the plot, and the Min label below it.
    var top = viewport.topInset + labelHeight + Self.paddingAbovePlot
    var bottom = timeAxisHeight + labelHeight + Self.paddingBelowPlot
    // Equal margins put a flat line, or a single dot, in the middle of the viewport.
    if data.isFlat {
      top = max(top, bottom)
      bottom = top
    }
    let left = data.count == 1 ? valueAxisWidth : Self.plotLeftMargin
    plot = Rect(
      x: left, y: top, width: size.width - left - valueAxisWidth, height: size.height - top - bottom
    )
    guard plot.width >= Self.smallestPlot.width, plot.height >= Self.smallestPlot.height else {
      return nil
    }

    aboveTimeAxis = Rect(
      x: Self.labelLeftMargin, y: viewport.topInset, width: size.width - Self.labelLeftMargin,
      height: size.height - timeAxisHeight - viewport.topInset)
    var besideValueAxis = aboveTimeAxis
    besideValueAxis.width -= valueAxisWidth
    labelArea = besideValueAxis
  }
}
