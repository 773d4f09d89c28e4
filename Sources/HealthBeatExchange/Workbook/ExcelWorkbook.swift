import HealthBeatModel

/// Reads each sheet of an .xlsx file as a table.
final class ExcelWorkbook {
  static let index = "xl/workbook.xml"

  private let archive: ZipArchive
  private let file: String
  private let meter: Meter
  private var strings: [String] = []
  private var styles = ExcelStyles()

  init(_ archive: ZipArchive, file: String, meter: Meter) {
    (self.archive, self.file, self.meter) = (archive, file, meter)
  }

  func read() throws -> [Document] {
    let sheets = try readSheetNames()
    try parse("xl/styles.xml") { xml in
      xml.onStart = { self.styles.start($0) }
      xml.onEnd = { self.styles.end($0) }
    }
    try readSharedStrings()
    var documents: [Document] = []
    try archive.forEachMember { member, bytes in
      guard let name = sheets[member] else { return }
      documents += try readSheet(bytes, name: sheets.count > 1 ? file + "/" + name : file)
    }
    return documents
  }

  private func parse(_ member: String, prepare: (XMLReader) -> Void) throws {
    try archive.withMember(member) { bytes in
      let xml = XMLReader()
      prepare(xml)
      try xml.read(bytes)
    }
  }

  /// By the member that holds the sheet.
  private func readSheetNames() throws -> [String: String] {
    var (names, sheets) = ([String: String](), [String: String]())
    try parse(Self.index) { xml in
      xml.onStart = { tag in
        if case "workbookPr" = tag {
          self.styles.countsFrom1904 = ["1", "true"].contains(tag["date1904"])
        }
        if case "sheet" = tag, let id = tag["id"], names.count < 1000 {
          names[id] = Problem.excerpt(tag["name"] ?? "")
        }
      }
    }
    try parse("xl/_rels/workbook.xml.rels") { xml in
      xml.onStart = { tag in
        guard let name = names.removeValue(forKey: tag["Id"] ?? ""), let target = tag["Target"]
        else { return }
        sheets[target.hasPrefix("/") ? String(target.dropFirst()) : "xl/" + target] = name
      }
    }
    return sheets
  }

  private func readSharedStrings() throws {
    var (text, size) = (CellText(), 0)
    try parse("xl/sharedStrings.xml") { xml in
      xml.onStart = { text.follow($0, isStart: true) }
      xml.onText = { try text.append($0) }
      xml.onEnd = { tag in
        text.follow(tag, isStart: false)
        guard case "si" = tag else { return }
        let string = text.take()
        size += string.utf8.count + MemoryLayout<String>.size
        guard size <= Limits.sharedTextBytes else { throw Problem.tooLarge("256 MB") }
        self.strings.append(string)
      }
    }
  }

  private func readSheet(_ bytes: ByteStream, name: String) throws -> [Document] {
    let (table, xml) = (TableReader(file: name, meter: meter), XMLReader())
    var (row, text) = (Row(line: 0, cells: []), CellText())
    var cell: (column: Int, type: String?, style: Int?) = (0, nil, nil)
    xml.onStart = { tag in
      switch tag {
      case "row":
        (row, cell.column) = (
          Row(line: Int(Int32(tag["r"] ?? "") ?? 0).nonZero ?? row.line + 1, cells: []), -1
        )
      case "c":
        cell = (Self.column(of: tag["r"]) ?? cell.column + 1, tag["t"], Int(tag["s"] ?? "0"))
      default: text.follow(tag, isStart: true)
      }
    }
    xml.onText = { try text.append($0) }
    xml.onEnd = { tag in
      switch tag {
      case "row": try table.add(row)
      case "c":
        row.put(self.value(text.take(), type: cell.type, style: cell.style), at: cell.column)
      default: text.follow(tag, isStart: false)
      }
    }
    try xml.read(bytes)
    return try table.finish()
  }

  private func value(_ text: String, type: String?, style: Int?) -> String {
    switch type {
    case "s": Int(text).flatMap { strings.indices.contains($0) ? strings[$0] : nil } ?? ""
    case "b": text == "1" ? "TRUE" : "FALSE"
    case "n", nil: styles.text(ofNumber: text, style: style)
    default: text
    }
  }

  /// 0 for `A7`.
  private static func column(of reference: String?) -> Int? {
    reference?.utf8.prefix(3).prefix(while: \.isLetter).reduce(0) { $0 * 26 + Int($1 & 31) }.nonZero
      .map { $0 - 1 }
  }
}

/// Gathers a cell's text, without its formula or its phonetic guide.
private struct CellText {
  private var text = ""
  private var isInValue = false
  private var isInGuide = false

  mutating func follow(_ tag: XMLReader.Tag, isStart: Bool) {
    switch tag {
    case "v", "t": isInValue = isStart
    case "rPh": isInGuide = isStart
    default: break
    }
  }

  mutating func append(_ piece: String) throws {
    if isInValue, !isInGuide { try text.appendWithinLimit(piece) }
  }

  mutating func take() -> String {
    defer { text = "" }
    return text
  }
}

extension Int {
  fileprivate var nonZero: Int? { self == 0 ? nil : self }
}
