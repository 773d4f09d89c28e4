import HealthBeatModel

/// The sheet that a chart is laid out on.
package struct Viewport: Equatable, Sendable {
  package var size: Size
  /// Device pixels to one unit.
  package var scale: Double
  /// Room at the top for controls. The paper runs on beneath them.
  package var topInset: Double

  /// A PDF or an SVG is drawn once and may be magnified, so columns of pixels would show.
  package var isVector: Bool

  package init(size: Size, scale: Double = 1, topInset: Double = 0, isVector: Bool = false) {
    (self.size, self.scale, self.topInset, self.isVector) = (size, scale, topInset, isVector)
  }
}

/// Where everything on the chart goes. It is plain values, and knows nothing of Cairo.
package struct ChartLayout: Equatable, Sendable {
  package let viewport: Viewport
  /// None on bare paper.
  package private(set) var projection: Projection?
  /// The readings in view.
  package private(set) var visible = 0..<0
  package private(set) var columns: Ruling
  package private(set) var rows: Ruling
  package private(set) var weighIns: Trace?
  /// Each reading, where there is room to tell them apart.
  package private(set) var readingDots: [Point] = []
  /// The lowest reading and the highest.
  package private(set) var extremeDots: [Point] = []
  package private(set) var guidelines: [Guideline] = []
  package private(set) var trend: [[Point]] = []
  /// The outline of the shaded range.
  package private(set) var forecast: [Point] = []
  package private(set) var pace: [Point] = []
  package private(set) var goal: GoalMark?
  package private(set) var noteMarkers: [Point] = []

  /// `values` is the upright range, which by default fits the days in view.
  package init(
    _ data: ChartData, days: ClosedRange<Double>, values: ClosedRange<Double>? = nil,
    layers: Set<Layer> = Set(Layer.allCases), on viewport: Viewport, measuring: some TextMeasuring
  ) {
    self.viewport = viewport
    (columns, rows) = (
      Ruling(blankOver: viewport.size.width), Ruling(blankOver: viewport.size.height)
    )
    let lineHeight = Label("0", style: .small, measuring: measuring).frame.height
    let gutter =
      Label(data.metric.widestAxisText, style: .small, measuring: measuring).frame.width + 12
    let foot = lineHeight + 7
    let plot = Self.plot(
      for: data, on: viewport, gutter: gutter, foot: foot, lineHeight: lineHeight)
    guard data.count > 0, plot.width >= 20, plot.height >= 10, days.length > 0 else { return }

    let projection = Projection(
      days: days, values: values ?? data.valuesFitting(days, layers: layers), plot: plot)
    let room = Rect(
      x: 8, y: viewport.topInset, width: viewport.size.width - 8,
      height: viewport.size.height - foot - viewport.topInset)
    self.projection = projection
    visible = data.readings.indices(in: days)
    columns = .time(in: projection, page: viewport.size, today: data.today, measuring: measuring)
    rows = .values(
      of: data.metric, in: projection, page: viewport.size, room: room, measuring: measuring)
    addLines(of: data, layers: layers, in: projection)
    if layers.contains(.notes) { addNoteMarkers(of: data, in: projection, y: room.maxY - 3) }

    var placer = LabelPlacer(
      room: Rect(
        x: room.x, y: room.y, width: viewport.size.width - gutter - room.x, height: room.height),
      measuring: measuring, data: samples(of: data, in: projection))
    if let extremes = data.readings.extremes(in: visible) {
      if layers.contains(.weighIns) {
        extremeDots = Set([extremes.lowest, extremes.highest]).sorted().map {
          projection.point($0, of: data.readings)
        }
      }
      if layers.contains(.guidelines) {
        guidelines = placer.guidelines(for: data, extremes: extremes, in: projection)
      }
    }
    if layers.contains(.goal) {
      goal = data.goal.map { placer.mark(for: $0, of: data, in: projection) }
    }
  }

  /// Level lines stop here, short of the axis labels.
  var plotEnd: Double { (projection?.plot.maxX ?? 0) + 6 }

  package var labels: [Label] {
    columns.labels + rows.labels + (guidelines.map(\.label) + [goal?.label]).compactMap { $0 }
  }

  /// Leaves a label's height above and below. What has no shape of its own is centred on the page.
  private static func plot(
    for data: ChartData, on viewport: Viewport, gutter: Double, foot: Double, lineHeight: Double
  ) -> Rect {
    var (top, bottom) = (viewport.topInset + lineHeight + 12, foot + lineHeight + 16)
    if data.isFlat { (top, bottom) = (max(top, bottom), max(top, bottom)) }
    let left = data.count == 1 ? gutter : 12
    return Rect(
      x: left, y: top, width: viewport.size.width - left - gutter,
      height: viewport.size.height - top - bottom)
  }

  private mutating func addLines(of data: ChartData, layers: Set<Layer>, in projection: Projection)
  {
    func points(_ series: Series) -> [Point] {
      Trace.curve(of: series, in: projection)
    }
    if layers.contains(.weighIns) {
      weighIns = Trace(data.readings, in: projection, on: viewport)
      if Double(visible.count) * 14 <= projection.plot.width {
        readingDots = visible.map { projection.point($0, of: data.readings) }
      }
    }
    if layers.contains(.trend) { trend = data.trendRuns.map(points).filter { $0.count > 1 } }
    if layers.contains(.forecast), let range = data.forecast {
      forecast = points(range.high) + points(range.low).reversed()
    }
    if layers.contains(.goal), let line = data.pace { pace = points(line) }
  }

  private mutating func addNoteMarkers(of data: ChartData, in projection: Projection, y: Double) {
    var day = projection.days.lowerBound
    while let next = data.noteDays[data.noteDays.partitionPoint { $0 >= day }...].first,
      next < projection.days.upperBound
    {
      noteMarkers.append(Point(x: projection.x(ofDay: next), y: y))
      day = projection.day(atX: projection.x(ofDay: next) + 8)
    }
  }

  /// Points along the weigh-ins and the outlook, a few pixels apart.
  private func samples(of data: ChartData, in projection: Projection) -> [Point] {
    stride(from: projection.plot.x, through: projection.plot.maxX, by: 6).flatMap { x in
      [data.readings, data.pace].compactMap { series in
        series?.value(atDay: projection.day(atX: x)).map {
          Point(x: x, y: projection.y(ofValue: $0))
        }
      }
    }
  }
}

extension ChartData {
  /// The upright range that suits a period. A goal joins it only where the data keeps its shape.
  package func valuesFitting(_ days: ClosedRange<Double>, layers: Set<Layer>) -> ClosedRange<Double>
  {
    let least = metric.value(kilograms: 1)
    let nearest =
      readings.nearest(toDay: days.middle, among: 0..<count).map { readings.values[$0] } ?? 0
    var range = readings.extent(in: days) ?? nearest...nearest
    if isFlat { return ClosedRange(around: range.middle, length: 4 * least) }
    var others = layers.contains(.trend) ? trendRuns : []
    if layers.contains(.forecast), let forecast { others += [forecast.low, forecast.high] }
    for extent in others.compactMap({ $0.extent(in: days) }) {
      range = range.including(extent.lowerBound).including(extent.upperBound)
    }
    if layers.contains(.goal), let goal {
      let reach = ClosedRange(around: range.middle, length: 3 * range.length + 4 * least)
      for edge in [goal.low, goal.high].map({ metric.value(kilograms: $0.kilograms) })
      where reach.contains(edge) {
        range = range.including(edge)
      }
    }
    return ClosedRange(around: range.middle, length: max(range.length, least))
  }
}
