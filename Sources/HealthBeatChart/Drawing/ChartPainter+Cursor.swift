extension ChartPainter {
  private static let draggedGoalWidth = 3.0
  private static let cardCornerRadius = 9.0
  private static let cardBorderWidth = 1.0
  private static let cardShadowWidth = 3.0

  /// Paints the cursor's lines, dots and card over a chart that is already there.
  package func draw(_ layout: CursorLayout) {
    let viewport = layout.viewport
    if let before = layout.timeBefore { canvas.fill([before], with: palette.timeBeforePhase) }
    if let selection = layout.selection { canvas.fill([selection], with: palette.selectedPeriod) }
    let hairlines = layout.verticalLines.map(viewport.verticalHairline)
    canvas.fillWholePixels(of: hairlines, with: palette.cursorTimeLine)
    drawHorizontalLines(of: layout)
    drawLargeDots(at: layout.dots, with: palette.ink)
    if let dot = layout.secondDot { drawLargeDots(at: [dot], with: palette.second) }
    drawCard(of: layout)
  }

  private func drawHorizontalLines(of layout: CursorLayout) {
    let viewport = layout.viewport
    guard case .goal = layout.cursor else {
      let hairlines = layout.horizontalLines.map(viewport.horizontalHairline)
      return canvas.fillWholePixels(of: hairlines, with: palette.cursorValueLine)
    }
    for y in layout.horizontalLines {
      drawHorizontalLine(
        atY: y, across: 0...viewport.size.width, on: viewport, with: palette.goal,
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
