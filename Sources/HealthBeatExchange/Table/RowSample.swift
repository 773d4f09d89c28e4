/// The first rows of a table, which are held until there are enough to guess its columns from.
struct RowSample {
  /// So many rows are enough, or fewer if they are very long.
  private static let rowLimit = 1000
  private static let byteLimit = 8 * ImportLimits.megabyte

  private(set) var rows: [TableRow] = []
  private var byteCount = 0

  init(rows: [TableRow] = []) { self.rows = rows }

  var isFull: Bool { rows.count >= Self.rowLimit || byteCount > Self.byteLimit }

  mutating func append(_ row: TableRow) {
    rows.append(row)
    for cell in row.cells { byteCount += cell.utf8.count + MemoryLayout<String>.size }
  }
}
