import HealthBeatModel

/// What the pointer or the keyboard is doing on the chart.
package enum ChartCursor: Equatable, Sendable {
  case entry(Int)
  case period(from: Int, to: Int)
  /// The goal while it is dragged.
  case goal(Goal)
}

/// What is drawn over the chart for a cursor, so that the chart itself need not be drawn again.
package struct CursorLayout: Equatable, Sendable {
  static let cardPadding = Size(width: 8, height: 7)

  package private(set) var uprights: [Double] = []
  package private(set) var levels: [Double] = []
  package private(set) var dots: [Point] = []
  package private(set) var card: Rect?
  package private(set) var lines: [Label] = []
  package let cursor: ChartCursor
  let viewport: Viewport

  package init(
    _ cursor: ChartCursor, of data: ChartData, over layout: ChartLayout,
    measuring: some TextMeasuring
  ) {
    (self.cursor, viewport) = (cursor, layout.viewport)
    guard let projection = layout.projection else { return }
    switch cursor {
    case .entry(let index):
      dots = [projection.point(index, of: data.readings)]
      levels = dots.map(\.y)
    case .period(let from, let to):
      dots = [min(from, to), max(from, to)].map { projection.point($0, of: data.readings) }
    case .goal(let goal):
      levels = [goal.low, goal.high].map {
        projection.y(ofValue: data.metric.value(kilograms: $0.kilograms))
      }
    }
    uprights = dots.map(\.x)
    addCard(
      data.readout(for: cursor),
      near: dots.last ?? Point(x: projection.plot.centre.x, y: levels[1]),
      measuring: measuring)
  }

  /// Puts the card beside a point, on whichever side has room.
  private mutating func addCard(
    _ readout: Readout, near point: Point, measuring: some TextMeasuring
  ) {
    let wrapWidth = max(
      40, min(viewport.size.width - 48, 24 * measuring.size(of: "0", style: .body).height))
    let parts: [(String?, TextStyle)] = [
      (readout.caption, .small), (readout.headline, .strong), (readout.detail, .small),
      (readout.note, .small),
    ]
    let labels = parts.compactMap { text, style in
      var style = style
      (style.wrapWidth, style.lineLimit) = (wrapWidth, 3)
      return text.map {
        Label(
          $0.split(whereSeparator: \.isNewline).joined(separator: " "), style: style,
          measuring: measuring)
      }
    }
    let width = labels.reduce(0) { max($0, $1.frame.width) } + 2 * Self.cardPadding.width
    let height = labels.reduce(0) { $0 + $1.frame.height } + 2 * Self.cardPadding.height
    let x = point.x + 14 + width <= viewport.size.width - 6 ? point.x + 14 : point.x - 14 - width
    let y = point.y - 14 - height >= viewport.topInset ? point.y - 14 - height : point.y + 14
    let frame = Rect(
      x: max(6, x).rounded(), y: max(6, min(y, viewport.size.height - height - 6)).rounded(),
      width: width, height: height)
    card = frame
    for label in labels {
      lines.append(
        label.at(
          x: frame.x + Self.cardPadding.width,
          y: lines.last?.frame.maxY ?? frame.y + Self.cardPadding.height))
    }
  }
}

// What is under the pointer.
extension ChartLayout {
  /// The reading in view that is nearest in time. Of those within a pixel, the nearest in value.
  package func entryIndex(near point: Point, of data: ChartData) -> Int? {
    guard let projection,
      let nearest = data.readings.nearest(toDay: projection.day(atX: point.x), among: visible)
    else { return nil }
    let column = ClosedRange(
      around: data.day(at: nearest), length: projection.days.length / projection.plot.width)
    let value = projection.value(atY: point.y)
    return data.readings.indices(in: column).clamped(to: visible)
      .min { abs(data.readings.values[$0] - value) < abs(data.readings.values[$1] - value) }
      ?? nearest
  }

  package enum GoalEdge: Sendable { case low, high }

  package func goalEdge(at point: Point) -> GoalEdge? {
    guard let goal else { return nil }
    let (toTop, toBottom) = (abs(point.y - goal.top), abs(point.y - goal.bottom))
    let isOnLine = goal.isOnPage && min(toTop, toBottom) <= 7
    guard isOnLine || goal.label?.frame.contains(point) == true else { return nil }
    return toTop < toBottom ? .high : .low
  }

  /// The goal with one edge moved to a height on the page, snapped to half a kilogram or a pound.
  package func goal(of data: ChartData, moving edge: GoalEdge, toY y: Double) -> Goal? {
    guard let projection, let goal = data.goal else { return nil }
    let (unit, value) = (
      data.diary.unit, projection.value(atY: y.clamped(to: 0...viewport.size.height))
    )
    guard
      let weight = try? Weight(
        thousandths: roundedThousandths(value, step: data.goalStep), of: unit)
    else { return nil }
    let ends = [weight, !goal.isBand ? weight : edge == .low ? goal.high : goal.low].sorted {
      $0.kilograms < $1.kilograms
    }
    return try? data.diary.newGoal(low: ends[0], high: ends[1], today: data.today)
  }
}

extension ChartData {
  /// Half a kilogram or one pound, in thousandths.
  fileprivate var goalStep: Int { diary.unit == .kilograms ? 500 : 1000 }

  /// The goal moved by a number of steps, onto round values.
  package func goal(nudgedBy steps: Int) -> Goal? {
    func moved(_ weight: Weight) throws -> Weight {
      let round = roundedThousandths(metric.value(kilograms: weight.kilograms), step: goalStep)
      return try Weight(thousandths: round + steps * goalStep, of: diary.unit)
    }
    return goal.flatMap {
      try? diary.newGoal(low: moved($0.low), high: moved($0.high), today: today)
    }
  }
}
