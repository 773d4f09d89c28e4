/// Places the report's parts one below another, and starts a new page when one is full. All lengths
/// are in points.
struct PageFlow {
  /// Something to draw on a page.
  enum Element {
    case text(String, corner: Point, style: TextStyle, isFaint: Bool)
    /// A thin horizontal line.
    case rule(Rect, isFaint: Bool)
    case chart(ChartLayout, frame: Rect)
  }

  private enum Style {
    static let title = TextStyle(scale: 2.1, isBold: true)
    static let headlineValue = TextStyle(scale: 1.7, isBold: true)
    static let heading = TextStyle(scale: 1.15, isBold: true)
  }

  /// How far down the page each kind of line moves what follows it.
  enum Height {
    static let title = 31.0
    static let headlineTitle = 11.0
    static let headlineValue = 21.0
    static let headlineRemark = 20.0
    static let remark = 10.0
    static let heading = 16.0
    static let tableRow = 15.0
    static let noteLine = 13.0
  }

  private enum Gap {
    /// This puts the small text beside the title on the title's baseline.
    static let aboveSubtitle = 11.0
    static let belowTitleRule = 10.0
    static let belowParagraph = 7.0
    static let belowChart = 4.0
    static let aboveHeading = 10.0
    static let aboveCell = 1.5
    static let aroundNote = 2.0
    static let beforeNoteText = 16.0
    static let aboveFooter = 12.0
  }

  // With less room than this left on the page, a section starts on the next.
  private static let roomToStartTable = 60.0
  private static let roomToStartList = 70.0
  private static let ruleThickness = 0.5
  /// A table with fewer columns of figures than this still gets columns of the same width.
  private static let fewestFigureColumns = 5
  /// A table's first column is at least as wide as this many of its columns of figures.
  private static let firstColumnSpan = 1.3

  private(set) var pages: [[Element]] = [[]]
  /// The part of each page that is within the margins.
  let area: Rect
  let typesetter: Typesetter
  /// Where the next part goes on the last page.
  var y: Double

  init(area: Rect, typesetter: Typesetter) {
    self.area = area
    self.typesetter = typesetter
    y = area.y
  }

  /// The subtitle goes at the right, on the same line.
  mutating func addTitle(_ title: String, subtitle: String) {
    let top = y
    addText(title, x: area.x, style: Style.title)
    y = top + Gap.aboveSubtitle
    addText(subtitle, x: area.maxX, isRightAligned: true, isFaint: true)
    y = top + Height.title
    addRule(isFaint: false)
    y += Gap.belowTitleRule
  }

  /// The headlines go side by side.
  mutating func add(_ headlines: [ReportFigures.Headline]) {
    let top = y
    for (index, headline) in headlines.enumerated() {
      let x = area.x + area.width * Double(index) / Double(headlines.count)
      y = top
      addText(headline.title, x: x, style: .small, isFaint: true)
      y += Height.headlineTitle
      addText(headline.value, x: x, style: Style.headlineValue)
      y += Height.headlineValue
      addText(headline.remark, x: x, style: .small, isFaint: true)
      y += Height.headlineRemark
    }
  }

  /// Starts each text on a new line, and wraps it if need be. Returns the height that they took.
  mutating func addParagraph(_ texts: [String], isBold: Bool = false) -> Double {
    guard !texts.isEmpty else { return 0 }
    let top = y
    let wrapping = TextStyle(isBold: isBold, wrapWidth: area.width)
    for line in texts.flatMap({ typesetter.lines(of: $0, style: wrapping) }) {
      addText(line, x: area.x, style: TextStyle(isBold: isBold))
      y += Height.noteLine
    }
    y += Gap.belowParagraph
    return y - top
  }

  /// `chart` lays the chart out in a frame that goes across the page.
  mutating func addChart(height: Double, _ chart: (_ frame: Rect) -> ChartLayout) {
    let frame = Rect(x: area.x, y: y, width: area.width, height: height)
    append(.chart(chart(frame), frame: frame))
    y += height + Gap.belowChart
  }

  mutating func addRemark(_ text: String) {
    addText(text, x: area.x, style: .small, isFaint: true)
    y += Height.remark
  }

  /// The table's title and headings are repeated on each page that it runs over.
  mutating func add(_ table: ReportFigures.Table) {
    for (index, row) in table.rows.enumerated() {
      let isFirst = index == 0
      let isNewPage = breakPage(unlessRoomFor: isFirst ? Self.roomToStartTable : Height.tableRow)
      if isFirst || isNewPage {
        addHeading(table.title)
        addTableRow(table.headings, style: .small, isFaint: true)
      }
      addRule(isFaint: !isFirst)
      addTableRow(row, style: .body, isFaint: false)
    }
  }

  /// Each item's text is wrapped beside its caption, and may run over several pages.
  mutating func add(_ items: [ReportFigures.ListItem], title: String) {
    let captionWidth = items.map { typesetter.size(of: $0.caption, style: .body).width }.max() ?? 0
    let indent = captionWidth + Gap.beforeNoteText
    let wrapping = TextStyle(wrapWidth: area.width - indent)
    for (index, item) in items.enumerated() {
      let isFirst = index == 0
      let isNewPage = breakPage(unlessRoomFor: isFirst ? Self.roomToStartList : Height.tableRow)
      if isFirst || isNewPage { addHeading(title) }
      addRule(isFaint: !isFirst)
      y += Gap.aroundNote
      addText(item.caption, x: area.x, isFaint: true)
      for line in typesetter.lines(of: item.text, style: wrapping) {
        if breakPage(unlessRoomFor: Height.noteLine) { addHeading(title) }
        addText(line, x: area.x + indent)
        y += Height.noteLine
      }
      y += Gap.aroundNote
    }
  }

  /// Call this last, when the number of pages is known.
  mutating func addFooters(_ footer: (_ pageNumber: Int, _ pageCount: Int) -> String) {
    let corner = Point(x: area.x, y: area.maxY + Gap.aboveFooter)
    for index in pages.indices {
      let text = footer(index + 1, pages.count)
      pages[index].append(.text(text, corner: corner, style: .small, isFaint: true))
    }
  }

  mutating func addHeading(_ text: String) {
    if y > area.y { y += Gap.aboveHeading }
    addText(text, x: area.x, style: Style.heading)
    y += Height.heading
  }

  /// The first cell is text, at the left. The others are figures, in columns from the right.
  private mutating func addTableRow(_ cells: [String], style: TextStyle, isFaint: Bool) {
    let figureColumns = max(Self.fewestFigureColumns, cells.count - 1)
    let columnWidth = area.width / (Double(figureColumns) + Self.firstColumnSpan)
    y += Gap.aboveCell
    for (index, cell) in cells.enumerated() {
      let isFigure = index > 0
      let columnsFromRight = Double(cells.count - 1 - index)
      let rightEdge = area.maxX - columnsFromRight * columnWidth
      addText(
        cell, x: isFigure ? rightEdge : area.x, style: style, isRightAligned: isFigure,
        isFaint: isFaint)
    }
    y += Height.tableRow * style.scale - Gap.aboveCell
  }

  /// Returns whether it started a new page.
  mutating func breakPage(unlessRoomFor height: Double) -> Bool {
    guard y + height > area.maxY else { return false }
    pages.append([])
    y = area.y
    return true
  }

  mutating func addText(
    _ text: String, x: Double, style: TextStyle = .body, isRightAligned: Bool = false,
    isFaint: Bool = false
  ) {
    let left = isRightAligned ? x - typesetter.size(of: text, style: style).width : x
    append(.text(text, corner: Point(x: left, y: y), style: style, isFaint: isFaint))
  }

  private mutating func addRule(isFaint: Bool) {
    let line = Rect(x: area.x, y: y, width: area.width, height: Self.ruleThickness)
    append(.rule(line, isFaint: isFaint))
  }

  mutating func append(_ element: Element) { pages[pages.count - 1].append(element) }
}
