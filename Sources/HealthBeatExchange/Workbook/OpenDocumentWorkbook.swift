import HealthBeatModel

/// Reads the tables on each sheet of an .ods file, or of an .fods file, which is its XML unzipped.
final class OpenDocumentWorkbook {
  /// The member of an .ods file that holds the sheets.
  static let contentMember = "content.xml"
  /// The outermost element of an .fods file.
  static let flatRootElement = "document"

  /// One element may stand for many equal rows, cells or spaces. A larger count is taken as this.
  private static let largestRepeatCount = 1 << 24

  private struct OpenCell {
    /// The stored date, time or number, which does not depend on how the cell is shown.
    var typedValue: String?
    var shownText = ""
    var repeatCount = 1
  }

  private let file: String
  private let context: ImportContext
  private var tables: [ParsedTable] = []
  /// It is nil between sheets.
  private var sheetReader: SheetReader?
  private var sheetName = ""
  private var row = TableRow(line: 1, cells: [])
  private var rowRepeatCount = 1
  private var column = 0
  private var cell = OpenCell()
  private var isInParagraph = false
  private var isInComment = false

  static func recognises(_ archive: ZipArchive) -> Bool {
    archive.hasMember(named: "mimetype") && archive.hasMember(named: contentMember)
  }

  init(file: String, context: ImportContext) {
    self.file = file
    self.context = context
  }

  func read(_ stream: ByteStream) throws -> [ParsedTable] {
    try context.limits.countWorkbook(bytes: stream.statedSize)
    let xml = XMLReader()
    xml.onStart = start
    xml.onText = append
    xml.onEnd = end
    try xml.read(stream)
    return tables
  }

  private func start(_ tag: XMLTag) throws {
    func count(in attribute: StaticString) -> Int {
      (Int(tag[attribute] ?? "") ?? 1).clamped(to: 1...Self.largestRepeatCount)
    }
    switch tag {
    case "table":
      sheetName = (tag["name"] ?? "").excerpt
      sheetReader = SheetReader(file: file + "/" + sheetName, context: context)
      row = TableRow(line: 1, cells: [])
    case "table-row":
      rowRepeatCount = count(in: "number-rows-repeated")
      column = 0
    case "table-cell", "covered-table-cell":
      cell = OpenCell(
        typedValue: Self.typedValue(of: tag), repeatCount: count(in: "number-columns-repeated"))
    case "annotation":
      isInComment = true
    case "p":
      isInParagraph = true
      if !cell.shownText.isEmpty { try append("\n") }
    case "s":  // A run of spaces, whose length is in the attribute `c`.
      try append(String(repeating: " ", count: count(in: "c")))
    case "tab":
      try append("\t")
    case "line-break":
      try append("\n")
    default:
      break
    }
  }

  private func append(_ text: String) throws {
    if isInParagraph, !isInComment { try cell.shownText.appendWithinLimit(text) }
  }

  private func end(_ tag: XMLTag) throws {
    switch tag {
    case "p":
      isInParagraph = false
    case "annotation":
      isInComment = false
    case "table-cell", "covered-table-cell":
      finishCell()
    case "table-row":
      try finishRow()
    case "table":
      tables += try sheetReader?.finish().map { $0.onSheet(sheetName, of: file) } ?? []
      sheetReader = nil
    default:
      break
    }
  }

  private func finishCell() {
    let text = cell.typedValue ?? cell.shownText
    if !text.isEmpty {
      let copies = min(cell.repeatCount, ImportLimits.columns)
      for offset in 0..<copies { row.addCell(text, at: column + offset) }
    }
    column += cell.repeatCount
  }

  private func finishRow() throws {
    // A sheet often ends with one blank row that is repeated a million times. One of them will do.
    let copies = row.isBlank ? 1 : rowRepeatCount
    try context.limits.countRow(cells: row.cells, copies: copies)
    for offset in 0..<copies {
      try sheetReader?.add(TableRow(line: row.line + offset, cells: row.cells))
    }
    row = TableRow(line: row.line + rowRepeatCount, cells: [])
  }

  /// Returns nil for a cell of text.
  private static func typedValue(of tag: XMLTag) -> String? {
    if let duration = tag["time-value"] {
      // PT07H05M00S becomes 07:05:00.
      return duration.split(whereSeparator: \.isLetter).joined(separator: ":")
    }
    guard let number = tag["value"] else { return tag["date-value"] }
    guard tag.has("value-type", equalTo: "percentage") else { return number }
    return Double(number).map(percentText(ofFraction:))
  }
}
