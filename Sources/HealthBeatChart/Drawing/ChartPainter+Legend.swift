extension ChartPainter {
  /// This leaves a gap in the middle of the sample, for the square.
  private static let secondSampleDash = [5.0, 8]

  /// Paints the legend of a saved picture, with its top left corner at the origin.
  func draw(_ legend: LegendLayout, scale: Double) {
    canvas.fill([Rect(size: legend.size)], with: palette.paper)
    canvas.fill([Rect(x: 0, y: 0, width: legend.size.width, height: 1)], with: palette.majorLine)
    drawText(of: legend.title, with: palette.ink)
    let hasTrend = legend.items.contains { $0.mark == .trend }
    for item in legend.items {
      let size = Size(width: item.sample.width, height: item.sample.height)
      canvas.within(item.sample) { _ in
        drawSample(of: item.mark, on: Viewport(size: size, scale: scale), hasTrend: hasTrend)
      }
      drawText(of: item.label, with: palette.faintInk)
    }
  }

  /// Paints a small sample of a mark, for the legend. `hasTrend` says whether the chart has a trend,
  /// beside which the weigh-ins are paler.
  package func drawSample(of mark: ChartMark, on viewport: Viewport, hasTrend: Bool) {
    let frame = Rect(size: viewport.size)
    let centre = frame.centre
    func drawLine(with colour: Colour, width: Double, dash: [Double] = []) {
      drawHorizontalLine(
        atY: centre.y, across: 0...frame.maxX, on: viewport, with: colour, width: width, dash: dash)
    }
    switch mark {
    case .weighIns:
      let colour = hasTrend ? palette.weighInsBesideTrend : palette.accent
      drawLine(with: colour, width: WeighInShape.lineWidth)
      canvas.fill(circlesAt: [centre], radius: Self.weighInDotRadius, with: colour)
    case .extremes:
      drawLargeDots(at: [centre], with: palette.accent)
    case .guidelines:
      drawLine(with: palette.faintInk, width: 1, dash: Self.guidelineDash)
    case .trend:
      drawLine(with: palette.ink, width: Self.trendWidth)
    case .forecast:
      let fan = [
        Point(x: 0, y: frame.height / 3), Point(x: frame.maxX, y: 0),
        Point(x: frame.maxX, y: frame.maxY), Point(x: 0, y: 2 * frame.height / 3),
      ]
      canvas.fill(polygons: [fan], with: palette.forecast)
    case .goal:
      drawLine(with: palette.goal, width: Self.goalLineWidth)
    case .pace:
      drawLine(with: palette.pace, width: Self.paceWidth, dash: Self.paceDash)
    case .secondSeries:
      drawLine(with: palette.second, width: Self.secondLineWidth, dash: Self.secondSampleDash)
      canvas.fill([square(at: centre)], with: palette.second)
    case .doses:
      canvas.fill(polygons: [triangle(at: centre)], with: palette.dose)
    case .phases:
      canvas.fill([frame], with: palette.phaseBand)
      canvas.fill(
        [Rect(x: 0, y: 0, width: frame.width, height: frame.height / 3)], with: palette.phaseTab)
      canvas.fill([Rect(x: 0, y: 0, width: 1, height: frame.height)], with: palette.phaseEdge)
    case .notes:
      canvas.fill(polygons: [diamond(at: centre)], with: palette.noteMarker)
    }
  }
}
