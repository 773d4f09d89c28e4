import HealthBeatModel
import HealthBeatWording
import Platform

/// The printable report, laid out in points and cut into pages.
package struct Report {
  package static let a4 = Size(width: 595.28, height: 841.89)
  package static let letter = Size(width: 612, height: 792)
  package static var localPaper: Size { Conventions.current.usesLetterPaper ? letter : a4 }

  private static let margin = 46.0
  /// The chart is laid out at screen size, and shrunk by this.
  private static let chartScale = 0.68

  private let typesetter = Typesetter(points: 9.5, resolution: 72)
  private let chartTypesetter = Typesetter()
  private let paper: Size
  private var scale = 1.0
  private var flow: PageFlow
  private let chart: ChartLayout
  private let chartFrame: Rect
  private let title = tr("Weight Report")

  package init(
    of diary: Diary, period: ClosedRange<LocalDate>, today: LocalDate, paper: Size = localPaper
  ) throws {
    let figures = try ReportFigures(of: diary, period: period)
    self.paper = paper
    flow = PageFlow(area: Rect(size: paper).expanded(by: -Self.margin), typesetter: typesetter)
    flow.addTitle(title, remark: "\(period.lowerBound.text) – \(period.upperBound.text)")
    flow.add(figures.headlines)
    // Thirteen months, which is what a year touches, always fit on the first page.
    chartFrame = flow.reserve(height: paper.height - 590)
    let data = ChartData(diary, today: today)
    let used = diary.history[period]
    let shown = ClosedRange(
      (used.first?.date ?? period.lowerBound)...(used.last?.date ?? period.upperBound))
    chart = ChartLayout(
      data,
      days: ClosedRange(around: shown.middle, length: max(shown.length, ChartData.shortestView)),
      layers: [.weighIns, .trend, .goal, .guidelines],
      on: Viewport(
        size: Size(
          width: chartFrame.width / Self.chartScale, height: chartFrame.height / Self.chartScale),
        isVector: true),
      measuring: chartTypesetter)
    flow.addRemark(
      tr("Thin line: the weigh-ins. Thick line: the trend, with day-to-day noise taken out."))
    flow.add(figures.changes)
    flow.add(figures.months)
    flow.addNotes(figures.notes, title: tr("Notes"))
    flow.addFooters {
      tr("Health Beat · Self-recorded weights · Page {page} of {pages}", $0.text, $1.text)
    }
  }

  /// For a printer's sheet of any size or orientation, to which the usual page is scaled.
  package init(
    of diary: Diary, period: ClosedRange<LocalDate>, today: LocalDate, fitting sheet: Size
  ) throws {
    let scale = min(sheet.width / Self.a4.width, sheet.height / Self.letter.height)
    try self.init(
      of: diary, period: period, today: today,
      paper: Size(width: sheet.width / scale, height: sheet.height / scale))
    self.scale = scale
  }

  package var pageCount: Int { flow.pages.count }

  package func draw(page number: Int, on canvas: Canvas) throws {
    canvas.within(
      Rect(size: Size(width: paper.width * scale, height: paper.height * scale)), scaledBy: scale
    ) {
      drawUnscaled(page: number, on: $0)
    }
    try canvas.checkForError()
  }

  private func drawUnscaled(page number: Int, on canvas: Canvas) {
    let palette = Palette.light
    for mark in flow.pages[number] {
      switch mark {
      case .text(let text, let corner, let style, let isFaint):
        canvas.write(
          text, at: corner, style: style, with: isFaint ? palette.faintInk : Colour(hex: 0),
          by: typesetter)
      case .rule(let rect, let isFaint):
        canvas.fill([rect], with: isFaint ? palette.strongLine : palette.faintInk)
      }
    }
    guard number == 0 else { return }
    canvas.fill([chartFrame.expanded(by: 0.5)], with: palette.strongLine)
    canvas.within(chartFrame, scaledBy: Self.chartScale) {
      ChartPainter(on: $0, palette: palette, typesetter: chartTypesetter).draw(chart)
    }
  }

  package func pdf() throws -> [UInt8] {
    try VectorFormat.pdf(title: title).bytes(size: paper) { canvas in
      for page in 0..<pageCount {
        try draw(page: page, on: canvas)
        canvas.finishPage()
      }
    }
  }
}
