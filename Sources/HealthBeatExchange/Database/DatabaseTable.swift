import HealthBeatModel

/// The weigh-ins of an app's database, gathered from its tables into rows of one plain table.
struct DatabaseTable {
  typealias Column = (heading: String, role: ColumnRole)

  let app: String
  private var columns: [Column]
  /// Only the cells that hold something are kept, since most rows fill few of the columns.
  private var rows: [[(column: Int, text: String)]] = []

  init(app: String, columns: [Column]) {
    self.app = app
    self.columns = columns
  }

  /// Returns a column's index, and adds it if it is new. Returns nil if there is no room for it.
  mutating func index(adding column: Column) -> Int? {
    if let index = columns.firstIndex(where: { $0 == column }) { return index }
    guard columns.count < ImportLimits.columns else { return nil }
    columns.append(column)
    return columns.count - 1
  }

  /// Adds a row that starts with these cells, and returns its index.
  @discardableResult
  mutating func addRow(_ cells: [String]) -> Int {
    rows.append(cells.enumerated().filter { !$1.isEmpty }.map { ($0, $1) })
    return rows.count - 1
  }

  func hasCell(row: Int, column: Int) -> Bool { rows[row].contains { $0.column == column } }

  mutating func setCell(_ text: String, row: Int, column: Int) {
    if !text.isEmpty { rows[row].append((column, text)) }
  }

  /// Reads the rows as those of any table. A column that is empty throughout is left out.
  func read(file: String, context: ImportContext) throws -> ParsedTable {
    let filled = Set(rows.lazy.flatMap { $0.lazy.map(\.column) })
    let kept = columns.indices.filter { filled.contains($0) || columns[$0].role == .weight }
    let places = Dictionary(uniqueKeysWithValues: kept.enumerated().map { ($1, $0) })
    try context.limits.countCells(rows.count * kept.count)

    let table = PlainTable(file: file, app: app, columns: kept.map { columns[$0] })
    let reader = TableReader(table, context: context)
    for (index, row) in rows.enumerated() {
      var cells = [String](repeating: "", count: kept.count)
      for (column, text) in row {
        if let place = places[column] { cells[place] = text }
      }
      try reader.add(TableRow(line: index + 1, cells: cells))
      try context.progress.reportRead(fractionOfFile: 1)
    }
    return reader.finish()
  }
}

extension ColumnRole {
  /// The role of a built-in kind of measurement, by its key.
  static func builtIn(_ key: String) -> ColumnRole {
    MeasurementKind(builtIn: key).map(measurement) ?? .ignore
  }
}
