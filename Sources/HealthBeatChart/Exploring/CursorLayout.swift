import HealthBeatModel

/// Where the cursor's lines, dots and card go. They are drawn over the chart, so that moving the
/// cursor does not paint the chart again.
package struct CursorLayout: Equatable, Sendable {
  private static let cardPadding = Size(width: 8, height: 7)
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
  /// The large dot on the second series, on the cursor's day.
  package private(set) var secondDot: Point?
  /// The measured period or the chosen phase.
  package private(set) var selection: Rect?
  /// The time before a chosen phase.
  package private(set) var timeBefore: Rect?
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

    let cardAnchor: Point
    switch cursor {
    case .reading(let index):
      cardAnchor = projection.point(
        day: data.day(at: index), value: data.main.shownValue(at: index))
      dots = [cardAnchor]
      verticalLines = [cardAnchor.x]
      horizontalLines = [cardAnchor.y]
      secondDot = chart.secondPoint(on: data.series.date(at: index), of: data)
    case .secondReading(let index):
      guard let second = data.second, let secondProjection = chart.second?.projection else {
        return
      }
      cardAnchor = secondProjection.point(at: index, of: second.readings)
      secondDot = cardAnchor
      verticalLines = [cardAnchor.x]
      horizontalLines = [cardAnchor.y]
    case .period(let from, let to):
      cardAnchor = markPeriod(min(from, to)...max(from, to), of: data, in: projection)
    case .event(let index):
      cardAnchor = markEvent(at: index, of: data, in: projection)
    case .phase(let index):
      cardAnchor = markPhase(at: index, of: data, in: projection)
    case .goal(let goal):
      let bottom = projection.y(ofValue: data.value(kilograms: goal.low.kilograms))
      let top = projection.y(ofValue: data.value(kilograms: goal.high.kilograms))
      cardAnchor = Point(x: projection.plot.centre.x, y: top)
      horizontalLines = [bottom, top]
    }
    addCard(
      with: labels(for: data.readout(for: cursor), measuring: measuring), near: cardAnchor,
      over: chart)
  }

  // MARK: Marks. Each of these returns the point that the card goes beside.

  /// The dots are on the trend, if that is what the change is given for.
  private mutating func markPeriod(
    _ readings: ClosedRange<Int>, of data: ChartData, in projection: Projection
  ) -> Point {
    let ends = [readings.lowerBound, readings.upperBound]
    let change = data.trendChange(measuring: readings)
    let values = change.map { [$0.start, $0.end] } ?? ends.map(data.main.shownValue(at:))
    dots = zip(ends, values).map { projection.point(day: data.day(at: $0), value: $1) }
    verticalLines = dots.map(\.x)
    selection = column(over: data.day(at: ends[0])...data.day(at: ends[1]), in: projection)
    // The card goes above both dots, or in a narrow window it would cover the first.
    return Point(x: dots[1].x, y: min(dots[0].y, dots[1].y))
  }

  private mutating func markEvent(at index: Int, of data: ChartData, in projection: Projection)
    -> Point
  {
    let plot = projection.plot
    let x = projection.x(ofDay: data.events.day(at: index))
    guard data.events[index].kind != .phase else { return Point(x: max(x, plot.x), y: plot.y) }
    verticalLines = [x]
    return Point(x: x, y: plot.maxY + CardPlacer.gapFromPoint)
  }

  private mutating func markPhase(at index: Int, of data: ChartData, in projection: Projection)
    -> Point
  {
    let comparison = PhaseComparison(data.events[index], in: data.series, today: data.today)
    let during = column(over: ClosedRange(comparison.days), in: projection)
    selection = during
    timeBefore = column(over: ClosedRange(comparison.daysBefore), in: projection)
    let changes = [comparison.changeBefore, comparison.change].compactMap { $0 }
    for change in changes {
      for (date, value) in [
        (change.period.lowerBound, change.start), (change.period.upperBound, change.end),
      ] {
        let day = data.main.trendDay(on: date)
        if projection.days.contains(day) { dots.append(projection.point(day: day, value: value)) }
      }
    }
    return Point(x: during.maxX, y: projection.plot.y)
  }

  /// Returns the chart's whole height over those of some days that are in view.
  private func column(over days: ClosedRange<Double>, in projection: Projection) -> Rect {
    let inView = days.clamped(to: projection.days)
    let left = projection.x(ofDay: inView.lowerBound)
    let right = projection.x(ofDay: inView.upperBound)
    return Rect(x: left, y: 0, width: right - left, height: viewport.size.height)
  }

  // MARK: The card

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
    let heading = [label(readout.caption, style: .small), label(readout.headline, style: .bold)]
    return (heading + readout.details.map { label($0, style: .small) }).compactMap { $0 }
  }

  private mutating func addCard(
    with labels: [ChartLabel], near point: Point, over chart: ChartLayout
  ) {
    let padding = Self.cardPadding
    let textWidth = labels.map(\.frame.width).max() ?? 0
    let textHeight = labels.map(\.frame.height).reduce(0, +)
    let size = Size(width: textWidth + 2 * padding.width, height: textHeight + 2 * padding.height)
    let placer = CardPlacer(size: size, chart: chart)
    let frame =
      selection == nil ? placer.frame(near: point) : placer.frame(near: point, clearOf: dots)
    card = frame

    var y = frame.y + padding.height
    for measured in labels {
      let label = measured.placed(x: frame.x + padding.width, y: y)
      cardLabels.append(label)
      y = label.frame.maxY
    }
  }
}

extension ChartLayout {
  /// Returns where the second series is on a date: at its reading, or else on its trend.
  fileprivate func secondPoint(on date: LocalDate, of data: ChartData) -> Point? {
    guard let plotted = data.second, let projection = second?.projection else { return nil }
    let reading = plotted.series.indices(on: date...date).first.map(plotted.shownValue(at:))
    return (reading ?? plotted.trendValue(on: date)).map {
      let day = reading == nil ? data.main.trendDay(on: date) : plotted.trendDay(on: date)
      return projection.point(day: day, value: $0)
    }
  }
}
