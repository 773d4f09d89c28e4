/// Finds a place on the chart for the cursor's card.
struct CardPlacer {
  static let gapFromPoint = 14.0
  private static let gapFromEdges = 6.0
  /// Covering a label or a dot is as bad as covering this many points of a line.
  private static let costOfLabel = 15

  let size: Size
  let chart: ChartLayout

  /// The card goes above the point and to its right, unless there is no room on that side.
  func frame(near point: Point) -> Rect {
    let gap = Self.gapFromPoint
    let fitsOnRight = point.x + gap + size.width <= chart.viewport.size.width - Self.gapFromEdges
    let fitsAbove = point.y - gap - size.height >= Self.gapFromEdges
    return frameInView(
      x: fitsOnRight ? point.x + gap : point.x - gap - size.width,
      y: fitsAbove ? point.y - gap - size.height : point.y + gap)
  }

  /// The card of a period stays while the period is looked at. So it goes to a corner if it covers
  /// less of the line, the dots and the guidelines' labels there.
  func frame(near point: Point, clearOf dots: [Point]) -> Rect {
    let nearest = frame(near: point)
    guard let plot = chart.projection?.plot else { return nearest }
    let lowestY = chart.viewport.size.height - size.height
    let tops = [plot.y, plot.maxY - size.height, 0, lowestY]
    let corners = tops.flatMap { y in
      [plot.maxX - size.width, plot.x].map { x in frameInView(x: x, y: y) }
    }
    let labels = chart.guidelines.compactMap(\.label?.frame)
    func cost(of frame: Rect) -> Int {
      let covered = labels.count(where: frame.overlaps) + dots.count(where: frame.contains)
      return Self.costOfLabel * covered + chart.obstacles.count(where: frame.contains)
    }
    return ([nearest] + corners).min { cost(of: $0) < cost(of: $1) } ?? nearest
  }

  private func frameInView(x: Double, y: Double) -> Rect {
    let margin = Self.gapFromEdges
    let rightmostX = chart.viewport.size.width - size.width - margin
    let lowestY = chart.viewport.size.height - size.height - margin
    return Rect(
      x: max(margin, min(x, rightmostX)).rounded(), y: max(margin, min(y, lowestY)).rounded(),
      size: size)
  }
}
