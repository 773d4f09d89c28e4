/// The most that one import may hold. Together they bound its memory and time, and
/// docs/reference/importing.md states them. Unless a comment says otherwise, a limit is for all the
/// files of an import together.
enum ImportLimits {
  static let megabyte = 1 << 20
  static let gigabyte = 1 << 30

  // MARK: What is found

  static let weighIns = 1_000_000
  /// The number of rows and cells that cannot be read.
  static let unreadableRows = 200_000
  /// The number of measurements and events.
  static let records = 300_000

  // MARK: Files and archives

  /// The size of all files, with archives unpacked.
  static let unpackedBytes = 16 * gigabyte
  /// How many times larger than itself one archive may unpack. Real exports stay under 100 times,
  /// and a run of one character reaches 1,000.
  static let unpackingRatio = 500
  /// An archive that unpacks to no more than this may have any ratio.
  static let smallArchiveBytes = 16 * megabyte
  /// The number of files in one archive.
  static let members = 100_000
  /// The unpacked size of workbooks.
  static let workbookBytes = 256 * megabyte
  /// The size of SQLite files, which are copied to a temporary folder.
  static let databaseBytes = 4 * gigabyte
  /// The number of SQLite files that are opened in one archive.
  static let databases = 4
  /// The size of one JSON export of ours. A million weigh-ins take under 200 MB, plus their notes.
  static let ownExportBytes = 512 * megabyte

  // MARK: Text

  /// The size of the text that is held in memory: tables, JSON files and the cells of workbooks.
  static let textBytes = 128 * megabyte
  /// The number of lines in tables and of rows in workbooks, blank ones included.
  static let rows = 2_000_000
  /// The number of cells in tables and workbooks, empty ones included.
  static let cells = 16_000_000
  /// The number of cells that are tried as headings, which is far slower than reading a cell.
  static let headings = 500_000
  /// Giving a table's columns their roles counts as trying this many headings.
  static let headingsPerTable = 20
  /// The size of one line, field, JSON string or XML tag.
  static let lineBytes = megabyte
  /// The number of columns that are read. Cells further to the right are passed over.
  static let columns = 1024

  // MARK: XML and JSON

  /// The depth of XML elements, and of JSON arrays and objects.
  static let nesting = 64
  /// The number of values in JSON files.
  static let jsonValues = 4_000_000
  /// The number of elements in one XML document. A larger document, as Apple Health writes, may have
  /// one for every `bytesPerXMLElement`.
  static let xmlElements = 8_000_000
  static let bytesPerXMLElement = 40
}
