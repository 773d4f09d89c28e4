/// Paints a chart that has been laid out. It chooses colours and line widths, but no positions.
package struct ChartPainter {
  static let trendWidth = 3.0
  static let goalLineWidth = 2.0
  private static let goalBandEdgeWidth = 1.0
  /// The pace line runs from the end of the trend to the goal, at the present rate of change.
  static let paceWidth = 1.5
  static let paceDash = [2.0, 4]
  /// Guidelines mark the highest, the average and the lowest value in view.
  static let guidelineDash = [5.0, 2]
  static let weighInDotRadius = 2.75
  private static let largeDotRadius = 5.0
  /// A ring of the paper's colour sets a large dot apart from the lines beneath it.
  private static let largeDotRingRadius = 6.5
  private static let noteMarkerRadius = 4.5
  private static let barsPerFill = 16

  let canvas: Canvas
  let palette: Palette
  private let typesetter: Typesetter

  package init(on canvas: Canvas, palette: Palette, typesetter: Typesetter) {
    self.canvas = canvas
    self.palette = palette
    self.typesetter = typesetter
  }

  package func draw(_ layout: ChartLayout) {
    drawPaper(of: layout)
    canvas.fill(polygons: [layout.forecastOutline], with: palette.forecast)
    drawGoal(of: layout)
    drawGuidelines(of: layout)
    drawAmountLines(of: layout.events)
    drawWeighIns(of: layout)
    if let second = layout.second { draw(second) }
    for line in layout.trendLines { canvas.stroke(line, with: palette.ink, width: Self.trendWidth) }
    drawLargeDots(at: layout.extremeDots, with: palette.accent)
    drawMarkers(of: layout.events)
    drawLabels(of: layout)
    drawPhases(of: layout.events)
  }

  private func drawPaper(of layout: ChartLayout) {
    let viewport = layout.viewport
    canvas.fill([viewport.bounds], with: palette.paper)
    canvas.fill(layout.timeGrid.minor.map(viewport.verticalHairline), with: palette.minorLine)
    canvas.fill(layout.valueGrid.minor.map(viewport.horizontalHairline), with: palette.minorLine)
    canvas.fill(layout.timeGrid.major.map(viewport.verticalHairline), with: palette.majorLine)
    canvas.fill(layout.valueGrid.major.map(viewport.horizontalHairline), with: palette.majorLine)
  }

  private func drawGoal(of layout: ChartLayout) {
    guard let goal = layout.goal else { return }
    if goal.isInView {
      let span = layout.lineSpan
      let band = Rect(
        x: span.lowerBound, y: goal.top, width: span.length, height: goal.bottom - goal.top)
      canvas.fill([band], with: palette.goalBand)
      let isBand = goal.top < goal.bottom
      for y in isBand ? [goal.top, goal.bottom] : [goal.top] {
        drawHorizontalLine(
          atY: y, across: span, on: layout.viewport, with: palette.goal,
          width: isBand ? Self.goalBandEdgeWidth : Self.goalLineWidth)
      }
    }
    canvas.stroke(layout.paceLine, with: palette.pace, width: Self.paceWidth, dash: Self.paceDash)
  }

  private func drawGuidelines(of layout: ChartLayout) {
    for guideline in layout.guidelines {
      drawHorizontalLine(
        atY: guideline.y, across: guideline.span, on: layout.viewport, with: palette.faintInk,
        dash: Self.guidelineDash)
    }
  }

  private func drawWeighIns(of layout: ChartLayout) {
    let colour = layout.trendLines.isEmpty ? palette.accent : palette.weighInsBesideTrend
    switch layout.weighIns {
    case .line(let points):
      canvas.stroke(points, with: colour, width: WeighInShape.lineWidth)
    case .bars(let bars, let gapLines):
      fill(bars: bars, on: layout.viewport, with: colour)
      for line in gapLines { canvas.stroke(line, with: colour, width: WeighInShape.lineWidth) }
    case nil:
      break
    }
    canvas.fill(circlesAt: layout.weighInDots, radius: Self.weighInDotRadius, with: colour)
  }

  /// Cairo fills a few bars at a time about twice as fast as all of them at once. In a PDF or an
  /// SVG they stay one shape, because seams would show between separate ones.
  private func fill(bars: [Rect], on viewport: Viewport, with colour: Colour) {
    if viewport.isVector { return canvas.fill(bars, with: colour) }
    for start in stride(from: 0, to: bars.count, by: Self.barsPerFill) {
      canvas.fill(Array(bars[start...].prefix(Self.barsPerFill)), with: colour)
    }
  }

  private func drawLabels(of layout: ChartLayout) {
    let axisLabels = layout.timeGrid.labels + layout.valueGrid.labels
    for label in axisLabels + layout.guidelines.compactMap(\.label) {
      drawOnPaper(label, with: palette.faintInk)
    }
    if let label = layout.goal?.label { drawOnPaper(label, with: palette.goal) }
  }

  /// The line's edges are moved onto pixel boundaries, to keep it crisp.
  func drawHorizontalLine(
    atY y: Double, across span: ClosedRange<Double>, on viewport: Viewport, with colour: Colour,
    width idealWidth: Double = 1, dash: [Double] = []
  ) {
    let width = viewport.crispWidth(idealWidth)
    let top = ((y - width / 2) * viewport.scale).rounded() / viewport.scale
    let middle = top + width / 2
    let ends = [Point(x: span.lowerBound, y: middle), Point(x: span.upperBound, y: middle)]
    canvas.stroke(ends, with: colour, width: width, dash: dash)
  }

  func drawLargeDots(at points: [Point], with colour: Colour) {
    canvas.fill(circlesAt: points, radius: Self.largeDotRingRadius, with: palette.paper)
    canvas.fill(circlesAt: points, radius: Self.largeDotRadius, with: colour)
  }

  func drawText(of label: ChartLabel, with colour: Colour) {
    let padding = ChartLabel.padding
    let corner = Point(x: label.frame.x + padding.width, y: label.frame.y + padding.height)
    canvas.write(label.text, at: corner, style: label.style, with: colour, by: typesetter)
  }

  /// Covers the lines beneath a label with the paper's colour, and writes its text there.
  func drawOnPaper(_ label: ChartLabel, with colour: Colour) {
    canvas.fill([label.frame], with: palette.paper)
    drawText(of: label, with: colour)
  }

  func diamond(at centre: Point) -> [Point] {
    let radius = Self.noteMarkerRadius
    return [
      Point(x: centre.x, y: centre.y - radius), Point(x: centre.x + radius, y: centre.y),
      Point(x: centre.x, y: centre.y + radius), Point(x: centre.x - radius, y: centre.y),
    ]
  }
}
