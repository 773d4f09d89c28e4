/// Reads the tables on each sheet of an .xlsx file, which is a zip of XML documents.
final class ExcelWorkbook {
  private static let workbookMember = "xl/workbook.xml"
  private static let relationshipsMember = "xl/_rels/workbook.xml.rels"
  private static let stylesMember = "xl/styles.xml"
  private static let sharedStringsMember = "xl/sharedStrings.xml"
  /// Further sheets are passed over.
  private static let sheetLimit = 1000

  private let archive: ZipArchive
  private let file: String
  private let context: ImportContext
  /// The texts of the workbook's cells. A cell refers to its text by an index into this list.
  private var sharedStrings: [String] = []
  private var styles = ExcelStyles()

  static func recognises(_ archive: ZipArchive) -> Bool { archive.hasMember(named: workbookMember) }

  init(_ archive: ZipArchive, file: String, context: ImportContext) {
    self.archive = archive
    self.file = file
    self.context = context
  }

  func read() throws -> [ParsedTable] {
    try context.limits.countWorkbook(bytes: archive.unpackedSize)
    let sheetNames = try readSheetNamesByMember()
    try readStyles()
    try readSharedStrings()
    var tables: [ParsedTable] = []
    try archive.forEachMember { member, stream in
      guard let sheetName = sheetNames[member] else { return }
      let name = sheetNames.count > 1 ? file + "/" + sheetName : file
      let sheet = ExcelSheet(
        name: name, sharedStrings: sharedStrings, styles: styles, context: context)
      tables += try sheet.read(stream).map { $0.onSheet(sheetName, of: file) }
    }
    return tables
  }

  /// Parses one member, after `setHandlers` has prepared the reader. A missing member is passed
  /// over.
  private func parseMember(_ name: String, setHandlers: (XMLReader) -> Void) throws {
    try archive.readMember(named: name) { stream in
      let xml = XMLReader()
      setHandlers(xml)
      try xml.read(stream)
    }
  }

  /// The workbook gives each sheet a name and an id, and the relationships give each id a member.
  private func readSheetNamesByMember() throws -> [String: String] {
    var namesByID: [String: String] = [:]
    try parseMember(Self.workbookMember) { xml in
      xml.onStart = { tag in
        // Excel 2013 and later add a second `workbookPr`, which says nothing about dates.
        if tag.isNamed("workbookPr"), let flag = tag["date1904"] {
          self.styles.countsFrom1904 = ["1", "true"].contains(flag)
        } else if tag.isNamed("sheet"), let id = tag["id"], namesByID.count < Self.sheetLimit {
          namesByID[id] = (tag["name"] ?? "").excerpt
        }
      }
    }
    var namesByMember: [String: String] = [:]
    try parseMember(Self.relationshipsMember) { xml in
      xml.onStart = { tag in
        guard let name = namesByID.removeValue(forKey: tag["Id"] ?? ""), let target = tag["Target"]
        else { return }
        let member = target.hasPrefix("/") ? String(target.dropFirst()) : "xl/" + target
        namesByMember[member] = name
      }
    }
    return namesByMember
  }

  private func readStyles() throws {
    try parseMember(Self.stylesMember) { xml in
      xml.onStart = { self.styles.start($0) }
      xml.onEnd = { self.styles.end($0) }
    }
  }

  /// Each `si` element is one string.
  private func readSharedStrings() throws {
    var text = ExcelCellText()
    var totalBytes = 0
    try parseMember(Self.sharedStringsMember) { xml in
      xml.onStart = { text.start($0) }
      xml.onText = { try text.append($0) }
      xml.onEnd = { tag in
        text.end(tag)
        guard tag.isNamed("si") else { return }
        let string = text.take()
        totalBytes += string.utf8.count + MemoryLayout<String>.size
        guard totalBytes <= ImportLimits.textBytes else { throw ImportProblem.tooMuchText }
        self.sharedStrings.append(string)
      }
    }
  }
}
