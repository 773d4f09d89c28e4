extension ChartPainter {
  /// Paints a small sample of a mark, for the legend. `hasTrend` says whether the chart has a trend,
  /// beside which the weigh-ins are paler.
  package func drawSample(of mark: ChartMark, on viewport: Viewport, hasTrend: Bool) {
    let frame = Rect(size: viewport.size)
    let centre = frame.centre
    func drawLine(with colour: Colour, width: Double, dash: [Double] = []) {
      drawHorizontalLine(
        atY: centre.y, untilX: frame.maxX, on: viewport, with: colour, width: width, dash: dash)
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
    case .notes:
      canvas.fill(polygons: [diamond(at: centre)], with: palette.noteMarker)
    }
  }
}
