import HealthBeatModel

/// Divides a viewport between the plot and the labels and markers around it.
struct ChartAreas {
  /// The room above and below a phase's name, within its tab.
  static let phaseTabPadding = 2.0

  private static let plotLeftMargin = 12.0
  private static let labelLeftMargin = 8.0
  private static let valueAxisPadding = 12.0
  private static let timeAxisPadding = 7.0
  private static let paddingAbovePlot = 12.0
  private static let paddingBelowPlot = 16.0
  private static let noteMarkerGapAboveAxis = 3.0
  private static let markerRowHeight = 12.0
  private static let smallestPlot = Size(width: 20, height: 10)

  /// The rectangle that the days and the values in view are mapped to.
  let plot: Rect
  /// Everything above the dates at the bottom.
  let aboveTimeAxis: Rect
  /// Where the main series' axis may have labels, at the right of this.
  let valueAxis: Rect
  /// Where the second series' axis may have labels. It has no width without such a series.
  let secondAxis: Rect
  /// Where the labels of guidelines and of the goal may go without covering an axis or an event.
  let labelArea: Rect
  private let labelHeight: Double

  /// Returns nil if the viewport is too small for a plot.
  init?(
    for data: ChartData, layers: Set<Layer>, on viewport: Viewport, measuring: some TextMeasuring
  ) {
    let size = viewport.size
    func axisWidth(of plotted: PlottedSeries) -> Double {
      let widest = ChartLabel(plotted.widestAxisText, style: .small, measuring: measuring)
      return (data.calmMode.showsFigures ? widest.frame.width : 0) + Self.valueAxisPadding
    }
    labelHeight = ChartLabel("0", style: .small, measuring: measuring).frame.height
    let valueAxisWidth = axisWidth(of: data.main)
    let secondAxisWidth = data.second.map(axisWidth(of:)) ?? 0
    let timeAxisHeight = labelHeight + Self.timeAxisPadding
    let phaseRows = layers.contains(.phases) ? Double(data.events.phaseRowCount) : 0
    let phasesHeight = phaseRows * (labelHeight + 2 * Self.phaseTabPadding)
    let hasDoses = layers.contains(.doses) && data.hasDoses
    let dosesHeight = hasDoses ? labelHeight + 2 * Self.markerRowHeight : 0

    // The Max label goes above the plot, and the Min label below it.
    var top = phasesHeight + labelHeight + Self.paddingAbovePlot
    var bottom = timeAxisHeight + dosesHeight + labelHeight + Self.paddingBelowPlot
    // Equal margins put a flat line, or a single dot, in the middle of the viewport.
    if data.main.isFlat {
      top = max(top, bottom)
      bottom = top
    }
    let left = max(secondAxisWidth, data.count == 1 ? valueAxisWidth : Self.plotLeftMargin)
    plot = Rect(
      x: left, y: top, width: size.width - left - valueAxisWidth, height: size.height - top - bottom
    )
    guard plot.width >= Self.smallestPlot.width, plot.height >= Self.smallestPlot.height else {
      return nil
    }

    aboveTimeAxis = Rect(x: 0, y: 0, width: size.width, height: size.height - timeAxisHeight)
    let axisHeight = aboveTimeAxis.height - dosesHeight
    valueAxis = Rect(x: 0, y: 0, width: size.width, height: axisHeight)
    secondAxis = Rect(x: 0, y: 0, width: secondAxisWidth, height: axisHeight)
    let labelLeft = max(secondAxisWidth, Self.labelLeftMargin)
    labelArea = Rect(
      x: labelLeft, y: phasesHeight, width: plot.maxX - labelLeft, height: axisHeight - phasesHeight
    )
  }

  // From the dates upwards come the notes, the doses, and the doses' amounts.
  var noteMarkerY: Double { aboveTimeAxis.maxY - Self.noteMarkerGapAboveAxis }
  var doseMarkerY: Double { noteMarkerY - Self.markerRowHeight }
  var amountLabelY: Double { labelArea.maxY + 1 }

  /// Returns a row of the phases' tabs, counted from the top.
  func phaseTab(row: Int) -> Rect {
    let height = labelHeight + 2 * Self.phaseTabPadding
    return Rect(x: plot.x, y: Double(row) * height, width: plot.width, height: height)
  }
}
