/// Reads the XML of one sheet of an .xlsx file, in which each `row` element holds a `c` for each
/// cell.
final class ExcelSheet {
  /// What a cell's opening tag says about it.
  private struct CellAttributes {
    /// Counts from 0. It is -1 before the first cell of a row.
    var column = -1
    /// Excel's code for the kind of value: `s` for a shared string, `b` for a boolean and so on.
    var type: String?
    var styleIndex: Int?
  }

  private let sharedStrings: [String]
  private let styles: ExcelStyles
  private let reader: SheetReader
  private let limits: LimitCounter
  private var row = TableRow(line: 0, cells: [])
  private var cell = CellAttributes()
  private var cellText = ExcelCellText()

  /// `name` is what problems call the sheet.
  init(name: String, sharedStrings: [String], styles: ExcelStyles, context: ImportContext) {
    self.sharedStrings = sharedStrings
    self.styles = styles
    limits = context.limits
    reader = SheetReader(file: name, context: context)
  }

  func read(_ stream: ByteStream) throws -> [ParsedTable] {
    let xml = XMLReader()
    xml.onStart = start
    xml.onText = { try self.cellText.append($0) }
    xml.onEnd = end
    try xml.read(stream)
    return try reader.finish()
  }

  /// A row or cell may give its place in an `r` attribute. Without one, it follows the one before.
  private func start(_ tag: XMLTag) {
    switch tag {
    case "row":
      let statedLine = Int(Int32(tag["r"] ?? "") ?? 0)
      row = TableRow(line: statedLine != 0 ? statedLine : row.line + 1, cells: [])
      cell = CellAttributes()
    case "c":
      cell.column = tag["r"].flatMap(Self.column(ofReference:)) ?? cell.column + 1
      cell.type = tag["t"]
      cell.styleIndex = Int(tag["s"] ?? "0")
    default:
      cellText.start(tag)
    }
  }

  private func end(_ tag: XMLTag) throws {
    switch tag {
    case "row":
      try limits.countRow(cells: row.cells)
      try reader.add(row)
    case "c": row.addCell(displayedText(of: cellText.take()), at: cell.column)
    default: cellText.end(tag)
    }
  }

  private func displayedText(of stored: String) -> String {
    switch cell.type {
    case "s":
      guard let index = Int(stored), sharedStrings.indices.contains(index) else { return "" }
      return sharedStrings[index]
    case "b":
      return stored == "1" ? "TRUE" : "FALSE"
    case "n", nil:
      return styles.text(ofNumber: stored, styleIndex: cell.styleIndex)
    default:
      return stored
    }
  }

  /// Returns 0 for `A7` and 26 for `AA7`. Excel's columns have at most three letters.
  private static func column(ofReference reference: String) -> Int? {
    let letters = reference.utf8.prefix(3).prefix(while: \.isLetter)
    guard !letters.isEmpty else { return nil }
    let numberFromOne = letters.reduce(0) { number, letter in
      number * 26 + Int(letter.lowercased - UInt8(ascii: "a")) + 1
    }
    return numberFromOne - 1
  }
}
