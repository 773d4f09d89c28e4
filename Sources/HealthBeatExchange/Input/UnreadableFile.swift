import Platform

/// A kind of file that people bring and that we cannot read. Each has advice on how to get a file
/// that we can.
enum UnreadableFile: Equatable, Sendable {
  /// An .xls file, or an .xlsx with a password, which Excel wraps in the same container.
  case oldExcel
  /// An .xlsb, Excel 2003's XML, or the web page that some sites send under the name .xls.
  case otherSpreadsheet
  case numbers
  /// The small file by which Google Drive links to a sheet.
  case googleSheetsLink
  case textDocument
  case pdf
  case picture
  case garminFIT
  /// `export_cda.xml`, which is beside `export.xml` in Apple Health's zip.
  case appleClinicalDocument
  case otherDatabase
  case healthBeatBackup
  case healthBeatSyncFile

  private static let signatures: [(offset: Int, bytes: [UInt8], kind: UnreadableFile)] = [
    (0, [0xD0, 0xCF, 0x11, 0xE0], .oldExcel),
    (0, Array("{\\rtf".utf8), .textDocument),
    (0, Array("%PDF".utf8), .pdf),
    (0, [0x89, 0x50, 0x4E, 0x47], .picture),  // PNG
    (0, [0xFF, 0xD8, 0xFF], .picture),  // JPEG
    (4, Array("ftypheic".utf8), .picture),
    (8, Array(".FIT".utf8), .garminFIT),
    (68, Array("HBea".utf8), .healthBeatBackup),  // SQLite keeps the application's id here.
    (0, Array("health-beat sync ".utf8), .healthBeatSyncFile),
    (0, Array("health-beat records ".utf8), .healthBeatSyncFile),
  ]

  private static let kindsByXMLRoot: [String: UnreadableFile] = [
    "Workbook": .otherSpreadsheet,
    "html": .otherSpreadsheet,
    "HTML": .otherSpreadsheet,
    "table": .otherSpreadsheet,
    "ClinicalDocument": .appleClinicalDocument,
  ]

  /// Some of these files are zips, and are known by a member.
  private static let kindsByMember: [String: UnreadableFile] = [
    "Index/Document.iwa": .numbers,
    "Index.zip": .numbers,
    "buildVersionHistory.plist": .numbers,
    "xl/workbook.bin": .otherSpreadsheet,
    "word/document.xml": .textDocument,
  ]

  /// Recognises a file by its first bytes. Returns nil for a file of any other kind.
  init?(firstBytes bytes: ArraySlice<UInt8>, kind: FileKind) {
    let signature = Self.signatures.first { bytes.dropFirst($0.offset).starts(with: $0.bytes) }
    if let signature {
      self = signature.kind
    } else if case .xml(let root) = kind, let known = Self.kindsByXMLRoot[root] {
      self = known
    } else if kind == .json, bytes.prefix(1024).contains(text: "\"doc_id\"") {
      self = .googleSheetsLink
    } else {
      return nil
    }
  }

  /// Recognises a zip by the names of its members. Returns nil for any other zip.
  init?(members: [String]) {
    guard let known = members.lazy.compactMap({ Self.kindsByMember[$0] }).first else { return nil }
    self = known
  }

  var advice: String {
    switch self {
    case .oldExcel:
      tr(
        "It is an old Excel file (.xls), or has a password. Open it in Excel or LibreOffice, and save it as .xlsx or CSV without a password."
      )
    case .otherSpreadsheet:
      tr("Open it in Excel or LibreOffice, and save it as .xlsx or CSV.")
    case .numbers:
      tr("Open it in Numbers or at icloud.com, and export it as Excel or CSV.")
    case .googleSheetsLink:
      tr("It is only a link. Open the sheet in Google Sheets, and download it as .xlsx or CSV.")
    case .textDocument:
      tr("Copy the document’s table into a spreadsheet, and save that as .xlsx or CSV.")
    case .pdf:
      tr("It is a PDF. In the app that made it, export as CSV instead.")
    case .picture:
      tr("It is a picture. In the app that has your weights, export them as CSV.")
    case .garminFIT:
      tr("On Garmin Connect’s website, open the weight report and choose Export.")
    case .appleClinicalDocument:
      tr("Import the whole zip from Apple Health, or the other XML file in it.")
    case .otherDatabase:
      tr("It is another app’s database. In that app, export your weights as CSV.")
    case .healthBeatBackup:
      tr("It is a Health Beat backup. Restore it under Backups, or with “health-beat restore”.")
    case .healthBeatSyncFile:
      tr("It is a Health Beat sync file. Choose its folder as the sync folder instead.")
    }
  }
}
