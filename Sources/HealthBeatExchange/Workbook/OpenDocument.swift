import HealthBeatModel

/// Reads each sheet of an .ods or .fods file as a table.
final class OpenDocument {
  static let content = "content.xml"
  static let flatRoot = "document"

  private let file: String
  private let meter: Meter
  private var documents: [Document] = []
  private var table: TableReader?
  private var row = Row(line: 1, cells: [])
  private var rowRepeats = 1
  private var repeatedRows = 0
  private var column = 0
  private var cell: (value: String?, text: String, repeats: Int) = (nil, "", 1)
  private var isInParagraph = false
  private var isInComment = false

  init(file: String, meter: Meter) { (self.file, self.meter) = (file, meter) }

  func read(_ stream: ByteStream) throws -> [Document] {
    let xml = XMLReader()
    (xml.onStart, xml.onEnd, xml.onText) = (start, end, append)
    try xml.read(stream)
    return documents
  }

  private func start(_ tag: XMLReader.Tag) throws {
    func count(_ attribute: StaticString) -> Int {
      (Int(tag[attribute] ?? "") ?? 1).clamped(to: 1...1 << 24)
    }
    switch tag {
    case "table":
      table = TableReader(file: file + "/" + Problem.excerpt(tag["name"] ?? ""), meter: meter)
      row = Row(line: 1, cells: [])
    case "table-row": (rowRepeats, column) = (count("number-rows-repeated"), 0)
    case "table-cell", "covered-table-cell":
      cell = (Self.value(of: tag), "", count("number-columns-repeated"))
    case "annotation": isInComment = true
    case "p":
      isInParagraph = true
      if !cell.text.isEmpty { try append("\n") }
    case "s": try append(String(repeating: " ", count: count("c")))
    case "tab": try append("\t")
    case "line-break": try append("\n")
    default: break
    }
  }

  private func append(_ text: String) throws {
    if isInParagraph, !isInComment { try cell.text.appendWithinLimit(text) }
  }

  private func end(_ tag: XMLReader.Tag) throws {
    switch tag {
    case "p": isInParagraph = false
    case "annotation": isInComment = false
    case "table-cell", "covered-table-cell":
      let text = cell.value ?? cell.text
      for offset in 0..<(text.isEmpty ? 0 : min(cell.repeats, Limits.columns)) {
        row.put(text, at: column + offset)
      }
      column += cell.repeats
    case "table-row":
      // A sheet ends with one empty row that is repeated a million times.
      let copies = row.isBlank ? 1 : rowRepeats
      repeatedRows += copies - 1
      guard repeatedRows < Limits.weighIns else { throw Problem.tooManyRows }
      for offset in 0..<copies { try table?.add(Row(line: row.line + offset, cells: row.cells)) }
      row = Row(line: row.line + rowRepeats, cells: [])
    case "table":
      documents += try table?.finish() ?? []
      table = nil
    default: break
    }
  }

  /// A typed cell's value, which does not depend on how it is shown.
  private static func value(of tag: XMLReader.Tag) -> String? {
    if let duration = tag["time-value"] {  // Such as PT07H05M00S.
      return duration.split(whereSeparator: \.isLetter).joined(separator: ":")
    }
    guard let number = tag["value"] else { return tag["date-value"] }
    return tag.has("value-type", "percentage")
      ? Double(number).map(percentText(ofFraction:)) : number
  }
}
