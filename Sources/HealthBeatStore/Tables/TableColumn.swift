/// The columns of a table, in its order. The case `parentClock` is the column `parent_clock`.
protocol TableColumn: CaseIterable {}

extension TableColumn {
  /// Returns the SQL that reads every column. A `WHERE` or an `ORDER BY` may follow it.
  static func select(from table: String) -> String { "SELECT \(names) FROM \(table) " }

  /// Returns the SQL that adds a row, with a `?` for every column.
  static func insert(into table: String) -> String {
    let placeholders = allCases.map { _ in "?" }.joined(separator: ", ")
    return "INSERT INTO \(table) (\(names)) VALUES (\(placeholders))"
  }

  private static var names: String {
    allCases.map { column in
      "\(column)".map { $0.isUppercase ? "_" + $0.lowercased() : String($0) }.joined()
    }
    .joined(separator: ", ")
  }
}
