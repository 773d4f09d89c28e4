import HealthBeatModel
import HealthBeatWording

extension PageFlow {
  private static let smallChartHeight = 128.0
  private static let gapBetweenColumns = 18.0
  private static let gapBelowSmallChart = 12.0
  private static let gapBeforeChange = 8.0
  /// The height of a small chart's name and its two lines of figures.
  private static let captionHeight = 39.0
  private static let nameHeight = 14.0
  private static let roomForHeading = 26.0

  /// Puts the series in two columns, each with its figures above a small chart. `chart` lays a
  /// series out in a frame.
  mutating func add(
    _ summaries: [ReportFigures.SeriesSummary], title: String,
    chart: (SeriesKind, _ frame: Rect) -> ChartLayout
  ) {
    let width = (area.width - Self.gapBetweenColumns) / 2
    let rowHeight = Self.captionHeight + Self.smallChartHeight
    for rowStart in stride(from: 0, to: summaries.count, by: 2) {
      let isFirst = rowStart == 0
      let isNewPage = breakPage(unlessRoomFor: rowHeight + (isFirst ? Self.roomForHeading : 0))
      if isFirst || isNewPage { addHeading(title) }
      let top = y
      for (column, summary) in summaries[rowStart...].prefix(2).enumerated() {
        let x = area.x + Double(column) * (width + Self.gapBetweenColumns)
        y = top
        addCaption(summary, x: x, width: width)
        let frame = Rect(
          x: x, y: top + Self.captionHeight, width: width, height: Self.smallChartHeight)
        append(.chart(chart(summary.kind, frame), frame: frame))
      }
      y = top + rowHeight + Self.gapBelowSmallChart
    }
  }

  private mutating func addCaption(_ summary: ReportFigures.SeriesSummary, x: Double, width: Double)
  {
    var nameWidth = width
    if let change = summary.change {
      addText(change, x: x + width, style: .bold, isRightAligned: true)
      nameWidth -= typesetter.size(of: change, style: .bold).width + Self.gapBeforeChange
    }
    addText(summary.kind.title, x: x, style: TextStyle.bold.oneLine(width: nameWidth))
    y += Self.nameHeight
    for line in summary.lines {
      addText(line, x: x, style: TextStyle.small.oneLine(width: width), isFaint: true)
      y += Height.remark
    }
  }
}
