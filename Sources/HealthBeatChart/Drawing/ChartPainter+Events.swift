// These paint what a diary of weights alone does not have: events, and a second series.
extension ChartPainter {
  static let secondLineWidth = 2.0
  static let secondLineDash = [9.0, 3]
  private static let secondSquareSide = 5.0
  private static let amountLineDash = [1.0, 3]
  private static let doseMarkerRadius = 4.5

  /// The bands are see-through and go over everything, so that labels leave no holes in them.
  func drawPhases(of events: EventLayout) {
    for phase in events.phases {
      canvas.fill([phase.band], with: palette.phaseBand)
      if let tab = phase.tab { canvas.fill([tab], with: palette.phaseTab) }
      // This edge tells a phase from one that ended the day before.
      let edge = Rect(x: phase.band.x, y: 0, width: 1, height: phase.band.height)
      canvas.fill([edge], with: palette.phaseEdge)
    }
    for label in events.phases.compactMap(\.label) { drawText(of: label, with: palette.ink) }
  }

  func drawAmountLines(of events: EventLayout) {
    for line in events.amountLines {
      let crisp = line.map { Point(x: $0.x.rounded(.down) + 0.5, y: $0.y) }
      canvas.stroke(crisp, with: palette.amountLine, width: 1, dash: Self.amountLineDash)
    }
  }

  func drawMarkers(of events: EventLayout) {
    canvas.fill(
      polygons: events.noteMarkers.map { diamond(at: $0.centre) }, with: palette.noteMarker)
    canvas.fill(polygons: events.doseMarkers.map { triangle(at: $0.centre) }, with: palette.dose)
    for label in events.amountLabels { drawOnPaper(label, with: palette.dose) }
  }

  func draw(_ second: SecondSeriesLayout) {
    for line in second.lines {
      canvas.stroke(
        line, with: palette.second, width: Self.secondLineWidth, dash: Self.secondLineDash)
    }
    canvas.fill(second.markers.map { square(at: $0.centre) }, with: palette.second)
    for label in second.axisLabels { drawOnPaper(label, with: palette.second) }
  }

  func triangle(at centre: Point) -> [Point] {
    let radius = Self.doseMarkerRadius
    return [
      Point(x: centre.x, y: centre.y - radius), Point(x: centre.x + radius, y: centre.y + radius),
      Point(x: centre.x - radius, y: centre.y + radius),
    ]
  }

  func square(at centre: Point) -> Rect {
    let side = Self.secondSquareSide
    return Rect(
      x: (centre.x - side / 2).rounded(), y: (centre.y - side / 2).rounded(), width: side,
      height: side)
  }
}
