import HealthBeatModel

/// A series as it is drawn.
package enum Trace: Equatable, Sendable {
  case line([Point])
  /// One filled bar for each column of pixels, from its lowest value to its highest. Stroking a
  /// dense zigzag is many times slower, and thinning it would lose extremes. Wide gaps between
  /// the bars are bridged by lines.
  case columns([Rect], bridges: [[Point]])

  package static let lineWidth = 2.0

  /// The weigh-ins. On screen they become columns once there are under three pixels to each.
  init(_ series: Series, in projection: Projection, on page: Viewport) {
    let mostToStroke = page.isVector ? 5000 : projection.plot.width / 3
    if Double(series.indices(in: projection.days).count) > mostToStroke {
      self = Self.columns(of: series, in: projection, scale: page.scale)
    } else {
      self = .line(Self.points(of: series, in: projection, spacing: 0))
    }
  }

  /// The line cut at the plot's edges, with its points at least `spacing` pixels apart.
  private static func points(of series: Series, in projection: Projection, spacing: Double)
    -> [Point]
  {
    func crossing(_ day: Double) -> [Point] {
      series.value(atDay: day).map { [projection.point(day: day, value: $0)] } ?? []
    }
    let inside = series.indices(in: projection.days)
    // Buckets that are fixed in time keep the same points while the view pans.
    let bucketsPerDay = projection.plot.width / projection.days.length / max(spacing, 1e-9)
    var points = crossing(projection.days.lowerBound)
    var lastBucket = -Double.infinity
    for index in inside {
      let bucket = (series.days[index] * bucketsPerDay).rounded(.down)
      guard spacing == 0 || bucket > lastBucket || index == inside.upperBound - 1 else { continue }
      points.append(projection.point(index, of: series))
      lastBucket = bucket
    }
    return points + crossing(projection.days.upperBound)
  }

  /// A smooth curve, without the points that would move it by under a quarter of a pixel.
  static func curve(of series: Series, in projection: Projection) -> [Point] {
    let points = points(of: series, in: projection, spacing: 1.5)
    guard points.count > 2 else { return points }
    func simplified(_ first: Int, _ last: Int) -> [Point] {
      let (a, b) = (points[first], points[last])
      func offset(_ index: Int) -> Double {
        abs((b.x - a.x) * (points[index].y - a.y) - (b.y - a.y) * (points[index].x - a.x))
      }
      let length = ((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y)).squareRoot()
      guard let furthest = (first + 1..<last).max(by: { offset($0) < offset($1) }),
        offset(furthest) > length / 4
      else { return [b] }
      return simplified(first, furthest) + simplified(furthest, last)
    }
    return [points[0]] + simplified(0, points.count - 1)
  }

  private static func columns(of series: Series, in projection: Projection, scale: Double) -> Trace
  {
    let first = (projection.plot.x * scale).rounded(.down)
    let count = Int((projection.plot.maxX * scale).rounded(.up) - first)
    var (lows, highs) = (
      Array(repeating: Double.infinity, count: count),
      Array(repeating: -Double.infinity, count: count)
    )
    var next = series.indices(in: projection.days).lowerBound
    var bridges: [[Point]] = []
    var bridged = 0
    /// Where the line leaves a column, unless it is on a bridge.
    func crossing(at day: Double) -> Double? {
      guard next > 0, next < series.count else { return nil }
      let (start, end) = (
        series.days[next - 1].clamped(to: projection.days),
        series.days[next].clamped(to: projection.days)
      )
      guard projection.x(ofDay: end) - projection.x(ofDay: start) > 8 else {
        return series.value(atDay: day, before: next)
      }
      if bridged != next {
        bridges.append(
          [start, end].map {
            projection.point(day: $0, value: series.value(atDay: $0, before: next))
          })
      }
      bridged = next
      return nil
    }
    var carried = crossing(at: projection.days.lowerBound)
    for column in 0..<count {
      let end = min(
        projection.day(atX: (first + Double(column + 1)) / scale), projection.days.upperBound)
      var (low, high) = (carried ?? .infinity, carried ?? -.infinity)
      while next < series.count, series.days[next] < end {
        (low, high) = (min(low, series.values[next]), max(high, series.values[next]))
        next += 1
      }
      carried = crossing(at: end)
      (lows[column], highs[column]) = (min(low, carried ?? low), max(high, carried ?? high))
    }
    // Each bar also covers its neighbours' values, which gives steep parts the line's width.
    let reach = Int(lineWidth * scale)
    let bars: [Rect] = (0..<count).compactMap { column in
      var (low, high) = (Double.infinity, -Double.infinity)
      for near in max(0, column - reach / 2)..<min(count, column + reach - reach / 2) {
        (low, high) = (min(low, lows[near]), max(high, highs[near]))
      }
      guard low <= high else { return nil }
      // Whole pixels are several times quicker to fill than parts of them.
      let top = ((projection.y(ofValue: high) - lineWidth / 2) * scale).rounded()
      let bottom = ((projection.y(ofValue: low) + lineWidth / 2) * scale).rounded()
      return Rect(
        x: (first + Double(column)) / scale, y: top / scale, width: 1 / scale,
        height: (bottom - top) / scale)
    }
    return .columns(bars, bridges: bridges)
  }
}
