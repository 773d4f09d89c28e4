// These turn a time series into the points of a line, which is cut off at the plot's sides.
extension Projection {
  /// A simplified line keeps about one point in each stretch of this width, at most.
  private static let thinningWidth = 1.5
  /// A simplified line leaves out the points that are no further than this from it.
  private static let simplifyingTolerance = 0.25

  /// Returns a line through every point in view.
  func line(of series: TimeSeries) -> [Point] {
    line(of: series, through: series.indices(in: days))
  }

  /// Returns a line that looks the same with far fewer points. The series must be smooth.
  func simplifiedLine(of series: TimeSeries) -> [Point] {
    let points = line(of: series, through: thinnedIndices(of: series))
    guard points.count > 2 else { return points }
    return [points[0]] + Self.pointsToKeep(of: points, after: 0, through: points.count - 1)
  }

  private func line(of series: TimeSeries, through indices: some Sequence<Int>) -> [Point] {
    func pointOnEdge(atDay day: Double) -> [Point] {
      guard let value = series.value(atDay: day) else { return [] }
      return [point(day: day, value: value)]
    }
    let inside = indices.map { point(at: $0, of: series) }
    return pointOnEdge(atDay: days.lowerBound) + inside + pointOnEdge(atDay: days.upperBound)
  }

  /// Divides time into buckets, and picks the first point of each and the last point in view. The
  /// buckets are counted from day 0, so that the same points are picked while the chart is panned.
  private func thinnedIndices(of series: TimeSeries) -> [Int] {
    let inView = series.indices(in: days)
    let bucketsPerDay = widthPerDay / Self.thinningWidth
    var picked: [Int] = []
    var previousBucket = -Double.infinity
    for index in inView {
      let bucket = (series.days[index] * bucketsPerDay).rounded(.down)
      if bucket > previousBucket || index == inView.upperBound - 1 { picked.append(index) }
      previousBucket = bucket
    }
    return picked
  }

  /// This is the Ramer–Douglas–Peucker algorithm.
  private static func pointsToKeep(of points: [Point], after first: Int, through last: Int)
    -> [Point]
  {
    let start = points[first]
    let end = points[last]
    let dx = end.x - start.x
    let dy = end.y - start.y
    let chordLength = (dx * dx + dy * dy).squareRoot()
    func distanceFromChord(_ index: Int) -> Double {
      abs(dx * (points[index].y - start.y) - dy * (points[index].x - start.x)) / chordLength
    }
    let furthest = (first + 1..<last).max { distanceFromChord($0) < distanceFromChord($1) }
    guard let furthest, distanceFromChord(furthest) > simplifyingTolerance else { return [end] }
    return pointsToKeep(of: points, after: first, through: furthest)
      + pointsToKeep(of: points, after: furthest, through: last)
  }
}
