/// Sets the report's parts one under another, and starts a new page when one is full.
struct PageFlow {
  enum Mark {
    case text(String, corner: Point, style: TextStyle, isFaint: Bool)
    case rule(Rect, isFaint: Bool)
  }

  private static let rowHeight = 15.0
  private static let heading = TextStyle(scale: 1.15, isBold: true)

  private(set) var pages: [[Mark]] = [[]]
  private let area: Rect
  private let typesetter: Typesetter
  private var y: Double

  init(area: Rect, typesetter: Typesetter) {
    (self.area, self.typesetter, y) = (area, typesetter, area.y)
  }

  mutating func addTitle(_ title: String, remark: String) {
    put(title, x: area.x, style: TextStyle(scale: 2.1, isBold: true))
    y += 11
    put(remark, x: area.maxX, isRightAligned: true, isFaint: true)
    y += 20
    rule(isFaint: false)
    y += 10
  }

  mutating func add(_ headlines: [ReportFigures.Headline]) {
    let top = y
    for (index, headline) in headlines.enumerated() {
      let x = area.x + area.width * Double(index) / Double(headlines.count)
      let lines = [
        (headline.title, TextStyle.small, 11.0),
        (headline.value, TextStyle(scale: 1.7, isBold: true), 21), (headline.remark, .small, 20),
      ]
      y = top
      for (text, style, height) in lines {
        put(text, x: x, style: style, isFaint: !style.isBold)
        y += height
      }
    }
  }

  mutating func reserve(height: Double) -> Rect {
    defer { y += height + 4 }
    return Rect(x: area.x, y: y, width: area.width, height: height)
  }

  mutating func addRemark(_ text: String) {
    put(text, x: area.x, style: .small, isFaint: true)
    y += 10
  }

  /// The first column is text, and the others are figures, lined up from the right.
  mutating func add(_ table: ReportFigures.Table) {
    for (index, row) in table.rows.enumerated() {
      if startsPage(for: index == 0 ? 60 : Self.rowHeight) || index == 0 {
        addHeading(table.title)
        addRow(table.headings, style: .small, isFaint: true)
      }
      rule(isFaint: index > 0)
      addRow(row, style: .body, isFaint: false)
    }
  }

  mutating func addNotes(_ notes: [(heading: String, text: String)], title: String) {
    let indent =
      notes.reduce(0) { max($0, typesetter.size(of: $1.heading, style: .body).width) } + 16
    for (index, note) in notes.enumerated() {
      if startsPage(for: index == 0 ? 70 : Self.rowHeight) || index == 0 { addHeading(title) }
      rule(isFaint: index > 0)
      y += 2
      put(note.heading, x: area.x, isFaint: true)
      for line in typesetter.lines(of: note.text, style: TextStyle(wrapWidth: area.width - indent))
      {
        if startsPage(for: 13) { addHeading(title) }
        put(line, x: area.x + indent)
        y += 13
      }
      y += 2
    }
  }

  /// `text` is given each page's number and the number of pages.
  mutating func addFooters(_ text: (Int, Int) -> String) {
    for index in pages.indices {
      let corner = Point(x: area.x, y: area.maxY + 12)
      pages[index].append(
        .text(text(index + 1, pages.count), corner: corner, style: .small, isFaint: true))
    }
  }

  private mutating func addHeading(_ text: String) {
    if y > area.y { y += 10 }
    put(text, x: area.x, style: Self.heading)
    y += 16
  }

  private mutating func addRow(_ cells: [String], style: TextStyle, isFaint: Bool) {
    y += 1.5
    for (index, cell) in cells.enumerated() {
      let x = index == 0 ? area.x : area.maxX - Double(cells.count - 1 - index) * area.width / 5.4
      put(cell, x: x, style: style, isRightAligned: index > 0, isFaint: isFaint)
    }
    y += Self.rowHeight * style.scale - 1.5
  }

  private mutating func startsPage(for height: Double) -> Bool {
    guard y + height > area.maxY else { return false }
    pages.append([])
    y = area.y
    return true
  }

  private mutating func put(
    _ text: String, x: Double, style: TextStyle = .body, isRightAligned: Bool = false,
    isFaint: Bool = false
  ) {
    let left = isRightAligned ? x - typesetter.size(of: text, style: style).width : x
    pages[pages.count - 1].append(
      .text(text, corner: Point(x: left, y: y), style: style, isFaint: isFaint))
  }

  private mutating func rule(isFaint: Bool) {
    pages[pages.count - 1].append(
      .rule(Rect(x: area.x, y: y, width: area.width, height: 0.5), isFaint: isFaint))
  }
}
