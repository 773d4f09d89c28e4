import HealthBeatModel

/// Where everything on the chart goes. It holds plain values, and knows nothing of Cairo.
package struct ChartLayout: Equatable, Sendable {
  /// Readings get a dot each only when there is this much width for each.
  private static let widthPerDot = 14.0
  private static let obstacleSpacing = 6.0
  /// How far horizontal lines run past the plot's right edge.
  private static let lineOverhang = 6.0

  package let viewport: Viewport
  /// Nil when the data is blank or there is no room, in which case only an unlabelled grid is drawn.
  package private(set) var projection: Projection?
  /// The indices of the readings in view.
  package private(set) var visible = 0..<0
  /// The vertical lines, and the dates along the bottom.
  package private(set) var timeGrid: GridLines
  /// The horizontal lines, and the values along the right side.
  package private(set) var valueGrid: GridLines
  package private(set) var weighIns: WeighInShape?
  /// A small dot for each reading, or none if they are too close to tell apart.
  package private(set) var weighInDots: [Point] = []
  /// Large dots for the lowest and the highest of the readings that the guidelines describe.
  package private(set) var extremeDots: [Point] = []
  package private(set) var guidelines: [Guideline] = []
  /// The trend, as one line for each stretch without a long gap.
  package private(set) var trendLines: [[Point]] = []
  package private(set) var forecastOutline: [Point] = []
  /// A line from the end of the trend to the goal, at the present rate of change.
  package private(set) var paceLine: [Point] = []
  package private(set) var goal: GoalMark?
  package private(set) var second: SecondSeriesLayout?
  package private(set) var events = EventLayout()
  /// Points along the main line and the pace line, which labels and cards should not cover.
  private(set) var obstacles: [Point] = []

  /// `values` is the range of the vertical axis. Without it, the axis fits the days in view.
  /// Max, Average and Min describe the readings in `selection`, or else those in view.
  package init(
    _ data: ChartData, days: ClosedRange<Double>, values: ClosedRange<Double>? = nil,
    layers wantedLayers: Set<Layer> = Set(Layer.allCases), selection: Range<Int>? = nil,
    on viewport: Viewport, measuring: some TextMeasuring
  ) {
    let layers = data.shownLayers(of: wantedLayers)
    self.viewport = viewport
    timeGrid = GridLines(unlabelledOver: viewport.size.width)
    valueGrid = GridLines(unlabelledOver: viewport.size.height)
    guard !data.isBlank, days.length > 0,
      let areas = ChartAreas(for: data, layers: layers, on: viewport, measuring: measuring)
    else { return }

    let projection = Projection(
      days: days, values: values ?? data.valuesFitting(days, layers: layers), plot: areas.plot)
    self.projection = projection
    visible = data.main.readings.indices(in: days)
    timeGrid = .time(in: projection, size: viewport.size, today: data.today, measuring: measuring)
    valueGrid = .values(
      of: data.main, in: projection, size: viewport.size, labelArea: areas.valueAxis,
      measuring: measuring)
    if !data.calmMode.showsFigures { valueGrid.labels = [] }

    let summary = data.main.readings.summary(of: selection ?? visible)
    if layers.contains(.weighIns) { addWeighIns(of: data, summary: summary, in: projection) }
    addCurves(of: data, layers: layers, in: projection)
    second = data.second.map {
      SecondSeriesLayout(
        $0, calmMode: data.calmMode, over: projection, size: viewport.size, areas: areas,
        measuring: measuring)
    }
    events = EventLayout(data, layers: layers, in: projection, areas: areas, measuring: measuring)

    obstacles = Self.obstacles(of: data, in: projection)
    var placer = LabelPlacer(area: areas.labelArea, measuring: measuring, obstacles: obstacles)
    if layers.contains(.guidelines), let summary {
      let span = selection.map { self.span(of: $0, of: data, in: projection) } ?? lineSpan
      guidelines = placer.guidelines(for: summary, of: data.series, across: span, in: projection)
    }
    if layers.contains(.goal), let goal = data.goal {
      self.goal = placer.mark(for: goal, of: data, in: projection)
    }
  }

  /// Guidelines and the goal run this far across, short of the labels of the value axes.
  var lineSpan: ClosedRange<Double> {
    guard let plot = projection?.plot else { return 0...0 }
    return (second == nil ? 0 : plot.x)...(plot.maxX + Self.lineOverhang)
  }

  /// Returns the x from the first of some readings to the last. There must be at least one.
  private func span(of readings: Range<Int>, of data: ChartData, in projection: Projection)
    -> ClosedRange<Double>
  {
    let left = projection.x(ofDay: data.day(at: readings.lowerBound))
    let right = projection.x(ofDay: data.day(at: readings.upperBound - 1))
    return (left...right).clamped(to: lineSpan)
  }

  private mutating func addWeighIns(
    of data: ChartData, summary: TimeSeries.Summary?, in projection: Projection
  ) {
    weighIns = WeighInShape(data.main.readings, in: projection, on: viewport)
    if Double(visible.count) * Self.widthPerDot <= projection.plot.width {
      weighInDots = visible.map { projection.point(at: $0, of: data.main.readings) }
    }
    guard let summary else { return }
    let extremes = Set([summary.lowestIndex, summary.highestIndex]).filter(visible.contains)
      .sorted()
    extremeDots = extremes.map { projection.point(at: $0, of: data.main.readings) }
  }

  private mutating func addCurves(of data: ChartData, layers: Set<Layer>, in projection: Projection)
  {
    if layers.contains(.trend) {
      trendLines = data.main.trendPieces.map(projection.simplifiedLine).filter { $0.count > 1 }
    }
    if layers.contains(.forecast), let forecast = data.forecast {
      let upperEdge = projection.simplifiedLine(of: forecast.high)
      let lowerEdge = projection.simplifiedLine(of: forecast.low)
      forecastOutline = upperEdge + lowerEdge.reversed()
    }
    if layers.contains(.goal), let pace = data.pace {
      paceLine = projection.simplifiedLine(of: pace)
    }
  }

  private static func obstacles(of data: ChartData, in projection: Projection) -> [Point] {
    var lines = data.main.mainLines
    if let pace = data.pace { lines.append(pace) }
    var points: [Point] = []
    for x in stride(
      from: projection.plot.x, through: projection.plot.maxX, by: Self.obstacleSpacing)
    {
      for line in lines {
        guard let value = line.value(atDay: projection.day(atX: x)) else { continue }
        points.append(Point(x: x, y: projection.y(ofValue: value)))
      }
    }
    return points
  }
}
