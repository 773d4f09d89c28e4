import HealthBeatModel
import HealthBeatWording
import Platform

/// The printable report, laid out in points and cut into pages.
package struct Report {
  package static let a4 = Size(width: 595.28, height: 841.89)
  package static let letter = Size(width: 612, height: 792)
  package static var localPaper: Size { Conventions.current.usesLetterPaper ? letter : a4 }

  private static let margin = 46.0
  private static let fontSize = 9.5
  private static let pointsPerInch = 72.0
  /// The chart gets the first page's height less this and the paragraphs. That leaves room for
  /// thirteen months, which is the most that a year's report has.
  private static let heightWithoutChart = 590.0
  /// The chart is laid out as it would be on a screen, and then shrunk by this factor.
  private static let chartScale = 0.68
  private static let chartBorderWidth = 0.5
  private static let chartLayers: Set<Layer> = [.weighIns, .trend, .goal, .guidelines]
  /// The weight's chart is taller by this if it has doses or phases.
  private static let heightForEvents = 30.0

  private let title = tr("Weight Report")
  private let typesetter = Typesetter(points: fontSize, resolution: pointsPerInch)
  private let chartTypesetter = Typesetter()
  private let paper: Size
  /// The factor by which the pages are enlarged to fit a printer's sheet.
  private var printScale = 1.0
  private let pages: [[PageFlow.Element]]

  /// Throws if the period has no weigh-in, measurement or event.
  package init(
    of diary: Diary, period: ClosedRange<LocalDate>, options: ReportOptions = ReportOptions(),
    today: LocalDate, paper: Size = localPaper
  ) throws {
    let figures = try ReportFigures(of: diary, period: period, options: options, today: today)
    self.paper = paper

    func chart(of kind: SeriesKind, in frame: Rect, layers: Set<Layer>, measuring: Typesetter)
      -> ChartLayout
    {
      let data = ChartData(diary, series: kind, today: today)
      let size = Size(width: frame.width / Self.chartScale, height: frame.height / Self.chartScale)
      return ChartLayout(
        data, days: Self.chartDays(of: data.series, period: period), layers: layers,
        on: Viewport(size: size, isVector: true), measuring: measuring)
    }

    var flow = PageFlow(area: Rect(size: paper).expanded(by: -Self.margin), typesetter: typesetter)
    flow.addTitle(title, subtitle: "\(period.lowerBound.text) – \(period.upperBound.text)")
    let nameHeight = flow.addParagraph(options.printedName.map { [$0] } ?? [], isBold: true)
    if !figures.headlines.isEmpty {
      flow.add(figures.headlines)
      var lines = ReportFigures.goalLines(of: diary, until: period.upperBound, today: today)
      if let line = figures.bodyFatLine { lines.append(line) }
      let paragraphsHeight = nameHeight + flow.addParagraph(lines)
      var layers = Self.chartLayers
      if !figures.doses.isEmpty { layers.insert(.doses) }
      if !figures.phases.isEmpty { layers.insert(.phases) }
      let eventsHeight = layers == Self.chartLayers ? 0 : Self.heightForEvents
      let height = paper.height - Self.heightWithoutChart - paragraphsHeight + eventsHeight
      flow.addChart(height: height) { [chartTypesetter] frame in
        chart(of: .weight, in: frame, layers: layers, measuring: chartTypesetter)
      }
      for remark in Self.chartRemarks(layers: layers) { flow.addRemark(remark) }
    }
    flow.add(figures.changes)
    flow.add(figures.months)
    flow.add(figures.series, title: tr("Measurements")) { [chartTypesetter] kind, frame in
      chart(of: kind, in: frame, layers: Self.chartLayers, measuring: chartTypesetter)
    }
    flow.add(figures.doses, title: tr("Doses"))
    flow.add(figures.phases, title: tr("Phases"))
    flow.add(figures.notes, title: tr("Notes"))
    flow.addFooters { number, count in
      tr("Health Beat · Self-recorded weights · Page {page} of {pages}", number.text, count.text)
    }
    pages = flow.pages
  }

  /// Makes a report for a printer's sheet of any size or orientation. It is laid out at least as
  /// wide as A4 and as tall as Letter, and then scaled to the sheet.
  package init(
    of diary: Diary, period: ClosedRange<LocalDate>, options: ReportOptions, today: LocalDate,
    fitting sheet: Size
  ) throws {
    let scale = min(sheet.width / Self.a4.width, sheet.height / Self.letter.height)
    let paper = Size(width: sheet.width / scale, height: sheet.height / scale)
    try self.init(of: diary, period: period, options: options, today: today, paper: paper)
    printScale = scale
  }

  package var pageCount: Int { pages.count }

  /// Pages are counted from 0. Throws if any part of the page could not be drawn.
  package func draw(page index: Int, on canvas: Canvas) throws {
    let sheet = Size(width: paper.width * printScale, height: paper.height * printScale)
    canvas.within(Rect(size: sheet), scaledBy: printScale) { page in
      for element in pages[index] { draw(element, on: page) }
    }
    try canvas.checkForError()
  }

  package func pdf() throws -> [UInt8] {
    try VectorFormat.pdf(title: title).bytes(size: paper) { canvas in
      for index in pages.indices {
        try draw(page: index, on: canvas)
        canvas.finishPage()
      }
    }
  }

  private static func chartRemarks(layers: Set<Layer>) -> [String] {
    let lines = tr(
      "Thin line: the weigh-ins. Thick line: the trend, with day-to-day noise taken out.")
    let events = [
      layers.contains(.doses)
        ? tr("Triangles: the doses, labelled where the amount changes.") : nil,
      layers.contains(.phases) ? tr("Grey bands: the phases.") : nil,
    ].compactMap { $0 }
    return events.isEmpty ? [lines] : [lines, events.joined(separator: " ")]
  }

  /// A chart runs from its first reading in the period to its last.
  private static func chartDays(of series: Series, period: ClosedRange<LocalDate>)
    -> ClosedRange<Double>
  {
    let readings = series.indices(on: period)
    let firstDate = readings.first.map(series.date(at:)) ?? period.lowerBound
    let lastDate = readings.last.map(series.date(at:)) ?? period.upperBound
    let days = ClosedRange(firstDate...lastDate)
    return ClosedRange(around: days.middle, length: max(days.length, ChartData.fewestDaysInView))
  }

  private func draw(_ element: PageFlow.Element, on canvas: Canvas) {
    let palette = Palette.light
    switch element {
    case .text(let text, let corner, let style, let isFaint):
      let colour = isFaint ? palette.faintInk : .black
      canvas.write(text, at: corner, style: style, with: colour, by: typesetter)
    case .rule(let line, let isFaint):
      canvas.fill([line], with: isFaint ? palette.majorLine : palette.faintInk)
    case .chart(let chart, let frame):
      draw(chart, in: frame, on: canvas)
    }
  }

  private func draw(_ chart: ChartLayout, in frame: Rect, on canvas: Canvas) {
    canvas.fill([frame.expanded(by: Self.chartBorderWidth)], with: Palette.light.majorLine)
    canvas.within(frame, scaledBy: Self.chartScale) {
      ChartPainter(on: $0, palette: .light, typesetter: chartTypesetter).draw(chart)
    }
  }
}
