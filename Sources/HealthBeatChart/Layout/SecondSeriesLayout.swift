import HealthBeatModel

/// Where the series that is laid over the main one goes. It shares the days, and has its own axis at
/// the left.
package struct SecondSeriesLayout: Equatable, Sendable {
  /// Its readings get a square each only when there is this much width for each.
  private static let widthPerSquare = 9.0

  package let projection: Projection
  /// Its trend. A series that has no trend yet has a line through its readings instead.
  package let lines: [[Point]]
  package private(set) var markers: [Marker] = []
  package private(set) var axisLabels: [ChartLabel] = []

  init(
    _ plotted: PlottedSeries, calmMode: CalmMode, over main: Projection, size: Size,
    areas: ChartAreas, measuring: some TextMeasuring
  ) {
    let visible = plotted.readings.indices(in: main.days)
    let values = plotted.values(in: main.days, including: plotted.trendPieces)
    let projection = Projection(
      days: main.days, values: plotted.axis(holding: values), plot: main.plot)
    self.projection = projection
    lines = (plotted.hasTrend ? plotted.trendPieces : [plotted.readings])
      .map(projection.simplifiedLine).filter { $0.count > 1 }
    if calmMode.showsReadings, Double(visible.count) * Self.widthPerSquare <= main.plot.width {
      markers = visible.map {
        Marker(centre: projection.point(at: $0, of: plotted.readings), cursor: .secondReading($0))
      }
    }
    guard calmMode.showsFigures else { return }
    axisLabels =
      GridLines.values(
        of: plotted, in: projection, size: size, labelArea: areas.secondAxis, measuring: measuring
      ).labels
  }
}
