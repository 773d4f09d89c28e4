import HealthBeatModel

/// The lowest and the highest value that a series' line has in each column of device pixels.
struct PixelColumns {
  /// The lowest and the highest of the values that it has been given.
  private struct Extremes {
    var lowest = Double.infinity
    var highest = -Double.infinity

    var isEmpty: Bool { lowest > highest }

    mutating func include(_ value: Double) {
      lowest = min(lowest, value)
      highest = max(highest, value)
    }

    mutating func include(_ other: Extremes) {
      lowest = min(lowest, other.lowest)
      highest = max(highest, other.highest)
    }
  }

  /// Two neighbouring points that are further apart than this have a gap between them.
  private static let widestSegment = 8.0

  /// A line across each gap. The columns within a gap stay empty, as bars would look jagged there.
  private(set) var gapLines: [[Point]] = []

  private let series: TimeSeries
  private let projection: Projection
  /// The number of device pixels to one unit of the projection.
  private let scale: Double
  /// The x of the first column, in device pixels.
  private let firstPixel: Double
  private var columns: [Extremes] = []
  /// The index of the point that ends the latest gap.
  private var latestGapEnd: Int?

  init(of series: TimeSeries, in projection: Projection, scale: Double) {
    self.series = series
    self.projection = projection
    self.scale = scale
    firstPixel = (projection.plot.x * scale).rounded(.down)
    let columnCount = Int((projection.plot.maxX * scale).rounded(.up) - firstPixel)

    var next = series.indices(in: projection.days).lowerBound
    var valueAtEdge = crossEdge(atDay: projection.days.lowerBound, towards: next)
    for column in 0..<columnCount {
      let rightEdge = (firstPixel + Double(column + 1)) / scale
      let endDay = min(projection.day(atX: rightEdge), projection.days.upperBound)
      // A column covers where the line enters it, the points within it, and where the line leaves.
      var extremes = Extremes()
      if let valueAtEdge { extremes.include(valueAtEdge) }
      while next < series.count, series.days[next] < endDay {
        extremes.include(series.values[next])
        next += 1
      }
      valueAtEdge = crossEdge(atDay: endDay, towards: next)
      if let valueAtEdge { extremes.include(valueAtEdge) }
      columns.append(extremes)
    }
  }

  /// Returns a bar for each column that the line touches. Together they look like a stroke.
  func bars(lineWidth: Double) -> [Rect] {
    // Each bar also covers its neighbours' values, which gives steep parts the width of the line.
    let pixelsWide = Int(lineWidth * scale)
    return columns.indices.compactMap { column in
      let firstNeighbour = column - pixelsWide / 2
      let neighbours = (firstNeighbour..<firstNeighbour + pixelsWide).clamped(to: columns.indices)
      var extremes = Extremes()
      for neighbour in neighbours { extremes.include(columns[neighbour]) }
      guard !extremes.isEmpty else { return nil }
      // Cairo fills whole pixels several times faster than parts of pixels.
      let top = ((projection.y(ofValue: extremes.highest) - lineWidth / 2) * scale).rounded()
      let bottom = ((projection.y(ofValue: extremes.lowest) + lineWidth / 2) * scale).rounded()
      return Rect(
        x: (firstPixel + Double(column)) / scale, y: top / scale, width: 1 / scale,
        height: (bottom - top) / scale)
    }
  }

  /// Returns the line's value at the edge of a column, on its way to the point at `next`. Returns
  /// nil beyond the ends of the series, and in a gap, which it adds to `gapLines` once.
  private mutating func crossEdge(atDay day: Double, towards next: Int) -> Double? {
    guard next > 0, next < series.count else { return nil }
    let startDay = series.days[next - 1].clamped(to: projection.days)
    let endDay = series.days[next].clamped(to: projection.days)
    let isGap = projection.x(ofDay: endDay) - projection.x(ofDay: startDay) > Self.widestSegment
    guard isGap else { return series.value(atDay: day, onSegmentEndingAt: next) }
    if latestGapEnd != next {
      latestGapEnd = next
      let ends = [startDay, endDay].map {
        projection.point(day: $0, value: series.value(atDay: $0, onSegmentEndingAt: next))
      }
      gapLines.append(ends)
    }
    return nil
  }
}
