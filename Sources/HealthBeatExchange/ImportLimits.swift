/// The most that one import may hold. docs/importing.md states these limits.
enum ImportLimits {
  static let megabyte = 1 << 20
  static let gigabyte = 1 << 30

  /// The number of weigh-ins. The same number of unreadable rows is allowed beside them.
  static let weighIns = 1_000_000
  /// The size of all files together, with archives unpacked.
  static let unpackedBytes = 16 * gigabyte
  /// The size of one text table or JSON file, which is held in memory whole. A JSON export of a
  /// million weigh-ins takes under 200 bytes for each, which leaves 300 for each one's note.
  static let textFileBytes = 512 * megabyte
  /// The size of one line, field, JSON string or XML tag.
  static let lineBytes = megabyte
  /// The depth of XML elements, and of JSON arrays and objects.
  static let nesting = 64
  /// The size of the text that a workbook's cells share, which is held in memory whole.
  static let sharedTextBytes = 256 * megabyte
  /// The number of columns that are read. Cells further to the right are passed over.
  static let columns = 1024
}
