/// The most that one import may hold. docs/importing.md states these.
enum Limits {
  static let weighIns = 1_000_000
  static let unpackedBytes = 16 << 30
  /// Of a line, a field, a JSON string or an XML tag.
  static let lineBytes = 1 << 20
  static let nesting = 64
  /// Of the text that a workbook shares among its cells, which must be held in memory.
  static let sharedTextBytes = 256 << 20
  /// Cells further right are not read.
  static let columns = 1024
}
