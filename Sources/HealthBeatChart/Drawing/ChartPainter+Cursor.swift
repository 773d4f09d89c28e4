extension ChartPainter {
  private static let draggedGoalWidth = 3.0
  private static let cardCornerRadius = 9.0
  private static let cardBorderWidth = 1.0
  private static let cardShadowWidth = 3.0

  /// Paints the cursor's lines, dots and card over a chart that is already there.
  package func draw(_ layout: CursorLayout) {
    let viewport = layout.viewport
    shadePeriod(of: layout)
    let hairlines = layout.verticalLines.map(viewport.verticalHairline)
    canvas.fillWholePixels(of: hairlines, with: palette.cursorTimeLine)
    drawHorizontalLines(of: layout)
    drawLargeDots(at: layout.dots, with: palette.ink)
    drawCard(of: layout)
  }

  private func shadePeriod(of layout: CursorLayout) {
    guard case .period = layout.cursor, let left = layout.verticalLines.first,
      let right = layout.verticalLines.last
    else { return }
    let period = Rect(x: left, y: 0, width: right - left, height: layout.viewport.size.height)
    canvas.fill([period], with: palette.selectedPeriod)
  }

  private func drawHorizontalLines(of layout: CursorLayout) {
    let viewport = layout.viewport
    guard case .goal = layout.cursor else {
      let hairlines = layout.horizontalLines.map(viewport.horizontalHairline)
      return canvas.fillWholePixels(of: hairlines, with: palette.cursorValueLine)
    }
    for y in layout.horizontalLines {
      drawHorizontalLine(
        atY: y, untilX: viewport.size.width, on: viewport, with: palette.goal,
        width: Self.draggedGoalWidth)
    }
  }

  private func drawCard(of layout: CursorLayout) {
    guard let card = layout.card else { return }
    func fillCard(expandedBy margin: Double, with colour: Colour) {
      let radius = Self.cardCornerRadius + margin
      canvas.fill(card.expanded(by: margin), cornerRadius: radius, with: colour)
    }
    fillCard(expandedBy: Self.cardShadowWidth, with: palette.cardShadow)
    fillCard(expandedBy: Self.cardBorderWidth, with: palette.cardBorder)
    fillCard(expandedBy: 0, with: palette.card)
    for label in layout.cardLabels {
      drawText(of: label, with: label.style.isBold ? palette.ink : palette.cardDetail)
    }
  }
}
