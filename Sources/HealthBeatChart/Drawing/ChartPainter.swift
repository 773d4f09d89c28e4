/// Paints a layout. It decides colours and widths, and no positions.
package struct ChartPainter {
  private let canvas: Canvas
  private let palette: Palette
  private let typesetter: Typesetter

  package init(on canvas: Canvas, palette: Palette, typesetter: Typesetter) {
    (self.canvas, self.palette, self.typesetter) = (canvas, palette, typesetter)
  }

  package func draw(_ layout: ChartLayout) {
    drawPaper(of: layout)
    drawOutlook(of: layout)
    for guideline in layout.guidelines {
      drawLevel(
        guideline.y, on: layout.viewport, until: layout.plotEnd, with: palette.faintInk,
        dash: [5, 2])
    }
    drawWeighIns(of: layout)
    for run in layout.trend { canvas.stroke(rightwards: run, withOpaque: palette.ink, width: 3) }
    drawDots(at: layout.extremeDots, with: palette.accent)
    canvas.fill(polygons: layout.noteMarkers.map(diamond), with: palette.faintInk.opacity(0.75))
    for label in layout.columns.labels + layout.rows.labels { draw(label, with: palette.faintInk) }
    for label in layout.guidelines.compactMap(\.label) { draw(label, with: palette.faintInk) }
    if let label = layout.goal?.label { draw(label, with: palette.goal) }
  }

  package func draw(_ overlay: CursorLayout) {
    let page = overlay.viewport
    if case .period = overlay.cursor, let left = overlay.uprights.first,
      let right = overlay.uprights.last
    {
      canvas.fill(
        [Rect(x: left, y: 0, width: right - left, height: page.size.height)],
        with: palette.accent.opacity(0.12))
    }
    canvas.fill(overlay.uprights.map { page.upright(at: $0) }, with: palette.ink.opacity(0.55))
    if case .goal = overlay.cursor {
      for y in overlay.levels {
        drawLevel(y, on: page, until: page.size.width, with: palette.goal, width: 3)
      }
    } else {
      canvas.fill(overlay.levels.map { page.level(at: $0) }, with: palette.ink.opacity(0.3))
    }
    drawDots(at: overlay.dots, with: palette.ink)
    guard let card = overlay.card else { return }
    canvas.fill(card.expanded(by: 3), cornerRadius: 12, with: Colour(hex: 0).opacity(0.05))
    canvas.fill(
      card.expanded(by: 1), cornerRadius: 10,
      with: palette.strongLine.mixed(with: palette.faintInk, 0.2))
    canvas.fill(card, cornerRadius: 9, with: palette.card)
    for line in overlay.lines {
      write(
        line, with: line.style.isBold ? palette.ink : palette.faintInk.mixed(with: palette.ink, 0.4)
      )
    }
  }

  private func drawPaper(of layout: ChartLayout) {
    let page = layout.viewport
    canvas.drawStripes(across: page.size.width) {
      canvas.fill([Rect(size: page.size)], with: palette.paper)
      canvas.fill(layout.columns.fine.map(page.upright), with: palette.fineLine)
    }
    canvas.fill(layout.rows.fine.map(page.level), with: palette.fineLine)
    canvas.fill(layout.columns.strong.map(page.upright), with: palette.strongLine)
    canvas.fill(layout.rows.strong.map(page.level), with: palette.strongLine)
  }

  private func drawOutlook(of layout: ChartLayout) {
    canvas.fill(polygons: [layout.forecast], with: palette.accent.opacity(0.14))
    guard let goal = layout.goal else { return }
    if goal.isOnPage {
      let band = Rect(
        x: 0, y: goal.top, width: layout.plotEnd, height: goal.bottom - goal.top)
      canvas.fill([band], with: palette.goal.opacity(0.1))
      for y in Set([goal.top, goal.bottom]) {
        drawLevel(
          y, on: layout.viewport, until: layout.plotEnd, with: palette.goal,
          width: goal.top < goal.bottom ? 1 : 2)
      }
    }
    canvas.stroke(layout.pace, with: palette.goal.opacity(0.7), width: 1.5, dash: [2, 4])
  }

  private func drawWeighIns(of layout: ChartLayout) {
    // Beside the trend the weigh-ins step back.
    let colour =
      layout.trend.isEmpty ? palette.accent : palette.accent.mixed(with: palette.paper, 0.22)
    func draw(_ line: [Point]) {
      canvas.stroke(rightwards: line, withOpaque: colour, width: Trace.lineWidth)
    }
    switch layout.weighIns {
    case .line(let points): draw(points)
    case .columns(let bars, let bridges):
      canvas.fill(wholePixels: bars, withOpaque: colour)
      bridges.forEach(draw)
    case nil: break
    }
    canvas.fill(circlesAt: layout.readingDots, radius: 2.75, with: colour)
  }

  /// A line across the page that covers whole pixels.
  private func drawLevel(
    _ y: Double, on page: Viewport, until end: Double, with colour: Colour, width: Double = 1,
    dash: [Double] = []
  ) {
    let middle = ((y - width / 2) * page.scale).rounded() / page.scale + width / 2
    canvas.stroke(
      [Point(x: 0, y: middle), Point(x: end, y: middle)], with: colour, width: width,
      dash: dash)
  }

  private func drawDots(at points: [Point], with colour: Colour) {
    canvas.fill(circlesAt: points, radius: 6.5, with: palette.paper)
    canvas.fill(circlesAt: points, radius: 5, with: colour)
  }

  private func diamond(at centre: Point) -> [Point] {
    [(0.0, -3.5), (3.5, 0), (0, 3.5), (-3.5, 0)].map { Point(x: centre.x + $0, y: centre.y + $1) }
  }

  private func draw(_ label: Label, with colour: Colour) {
    canvas.fill([label.frame], with: palette.paper)
    write(label, with: colour)
  }

  private func write(_ label: Label, with colour: Colour) {
    let corner = Point(
      x: label.frame.x + Label.padding.width, y: label.frame.y + Label.padding.height)
    canvas.write(label.text, at: corner, style: label.style, with: colour, by: typesetter)
  }
}

// Lines of exactly one device pixel.
extension Viewport {
  fileprivate func upright(at x: Double) -> Rect {
    Rect(x: (x * scale).rounded(.down) / scale, y: 0, width: 1 / scale, height: size.height)
  }

  fileprivate func level(at y: Double) -> Rect {
    Rect(x: 0, y: (y * scale).rounded(.down) / scale, width: size.width, height: 1 / scale)
  }
}
