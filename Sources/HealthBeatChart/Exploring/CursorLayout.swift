import HealthBeatModel

/// Where the cursor's lines, dots and card go. They are drawn over the chart, so that moving the
/// cursor does not paint the chart again.
package struct CursorLayout: Equatable, Sendable {
  private static let cardPadding = Size(width: 8, height: 7)
  private static let cardGapFromPoint = 14.0
  private static let cardGapFromEdges = 6.0
  private static let narrowestText = 40.0
  private static let widestTextInLineHeights = 24.0
  /// The card's text wraps at the viewport's width less this, if that is narrower.
  private static let widthAroundText = 48.0
  private static let mostLinesPerLabel = 3

  package let cursor: ChartCursor
  let viewport: Viewport
  /// The x of each vertical line, from left to right.
  package private(set) var verticalLines: [Double] = []
  /// The y of each horizontal line.
  package private(set) var horizontalLines: [Double] = []
  package private(set) var dots: [Point] = []
  /// The box that describes what is under the cursor. Nil on an empty chart.
  package private(set) var card: Rect?
  package private(set) var cardLabels: [ChartLabel] = []

  package init(
    _ cursor: ChartCursor, of data: ChartData, over chart: ChartLayout,
    measuring: some TextMeasuring
  ) {
    self.cursor = cursor
    viewport = chart.viewport
    guard let projection = chart.projection else { return }

    func point(ofEntry index: Int) -> Point {
      projection.point(day: data.day(at: index), value: data.shownValue(at: index))
    }
    let cardAnchor: Point
    switch cursor {
    case .entry(let index):
      cardAnchor = point(ofEntry: index)
      dots = [cardAnchor]
      horizontalLines = [cardAnchor.y]
    case .period(let from, let to):
      let start = point(ofEntry: min(from, to))
      let end = point(ofEntry: max(from, to))
      // The card goes above both dots, or in a narrow window it would cover the first.
      cardAnchor = Point(x: end.x, y: min(start.y, end.y))
      dots = [start, end]
    case .goal(let goal):
      let bottom = projection.y(ofValue: data.metric.value(kilograms: goal.low.kilograms))
      let top = projection.y(ofValue: data.metric.value(kilograms: goal.high.kilograms))
      cardAnchor = Point(x: projection.plot.centre.x, y: top)
      horizontalLines = [bottom, top]
    }
    verticalLines = dots.map(\.x)
    addCard(with: labels(for: data.readout(for: cursor), measuring: measuring), near: cardAnchor)
  }

  private func labels(for readout: Readout, measuring: some TextMeasuring) -> [ChartLabel] {
    let widestText = Self.widestTextInLineHeights * measuring.size(of: "0", style: .body).height
    let availableWidth = viewport.size.width - Self.widthAroundText
    func label(_ text: String?, style: TextStyle) -> ChartLabel? {
      guard let text else { return nil }
      var wrapping = style
      wrapping.wrapWidth = max(Self.narrowestText, min(availableWidth, widestText))
      wrapping.lineLimit = Self.mostLinesPerLabel
      return ChartLabel(text, style: wrapping, measuring: measuring)
    }
    return [
      label(readout.caption, style: .small), label(readout.headline, style: .bold),
      label(readout.detail, style: .small), label(readout.note, style: .small),
    ].compactMap { $0 }
  }

  private mutating func addCard(with labels: [ChartLabel], near point: Point) {
    let padding = Self.cardPadding
    let textWidth = labels.map(\.frame.width).max() ?? 0
    let textHeight = labels.map(\.frame.height).reduce(0, +)
    let size = Size(width: textWidth + 2 * padding.width, height: textHeight + 2 * padding.height)
    let frame = cardFrame(of: size, near: point)
    card = frame

    var y = frame.y + padding.height
    for measured in labels {
      let label = measured.placed(x: frame.x + padding.width, y: y)
      cardLabels.append(label)
      y = label.frame.maxY
    }
  }

  /// The card goes above the point and to its right, unless there is no room on that side.
  private func cardFrame(of size: Size, near point: Point) -> Rect {
    let gap = Self.cardGapFromPoint
    let margin = Self.cardGapFromEdges
    let fitsOnRight = point.x + gap + size.width <= viewport.size.width - margin
    let fitsAbove = point.y - gap - size.height >= viewport.topInset
    let x = fitsOnRight ? point.x + gap : point.x - gap - size.width
    let y = fitsAbove ? point.y - gap - size.height : point.y + gap
    let lowestY = viewport.size.height - size.height - margin
    return Rect(x: max(margin, x).rounded(), y: max(margin, min(y, lowestY)).rounded(), size: size)
  }
}
