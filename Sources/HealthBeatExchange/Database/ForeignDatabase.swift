import CSQLite
import HealthBeatModel

/// Another app's SQLite file, open for reading. Nothing in it is trusted: only the stored columns of
/// plain tables are read, one table at a time, so none of the file's own SQL ever runs.
final class ForeignDatabase {
  /// The progress handler is called after this many of SQLite's instructions.
  private static let instructionsPerCall: Int32 = 1000
  /// A row takes a few dozen instructions, and loading a real schema a few thousand.
  private static let callsAllowedPerRow = 100

  private let copy: DatabaseCopy
  private let context: ImportContext
  private var handle: OpaquePointer?
  private var callsSinceLastRow = 0

  init(_ copy: DatabaseCopy, context: ImportContext) throws {
    self.copy = copy
    self.context = context
    try check(sqlite3_open_v2(copy.path, &handle, SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, nil))
    hb_sqlite_distrust(handle)
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, Int32(ImportLimits.lineBytes))
    sqlite3_progress_handler(
      handle, Self.instructionsPerCall,
      { pointer in
        guard let pointer else { return 1 }
        let database = Unmanaged<ForeignDatabase>.fromOpaque(pointer).takeUnretainedValue()
        database.callsSinceLastRow += 1
        return database.callsSinceLastRow > ForeignDatabase.callsAllowedPerRow ? 1 : 0
      }, Unmanaged.passUnretained(self).toOpaque())
    try check(sqlite3_exec(handle, "PRAGMA cell_size_check = ON", nil, nil, nil))
  }

  deinit { sqlite3_close_v2(handle) }

  /// Whether there is a plain table with this name and all these columns.
  func hasTable(_ table: String, with columns: String...) throws -> Bool {
    try storedColumns(of: table).isSuperset(of: columns)
  }

  /// Calls `body` with each row of a table, which may be missing. A column that the table lacks is
  /// empty, as NULL is. The names must be our own, and never come from the file.
  func forEachRow(
    of table: String, columns: [String], _ body: (DatabaseRow) throws -> Void
  ) throws {
    let stored = try storedColumns(of: table)
    guard !stored.isEmpty else { return }
    let selection = columns.map { stored.contains($0) ? "`\($0)`" : "NULL" }
    try query("SELECT \(selection.joined(separator: ", ")) FROM `\(table)`") { cells in
      try context.limits.countRow(cells: cells)
      try body(DatabaseRow(columns: columns, cells: cells))
    }
  }

  /// The result is empty for a view and for a virtual table, and leaves out computed columns.
  private func storedColumns(of table: String) throws -> Set<String> {
    var isPlainTable = false
    try query("SELECT 1 FROM sqlite_master WHERE name = '\(table)' AND sql LIKE 'CREATE TABLE%'") {
      _ in isPlainTable = true
    }
    guard isPlainTable else { return [] }
    var names = Set<String>()
    try query("SELECT name FROM pragma_table_xinfo('\(table)') WHERE hidden = 0") {
      names.insert($0[0])
    }
    return names
  }

  private func query(_ sql: String, _ body: ([String]) throws -> Void) throws {
    var statement: OpaquePointer?
    defer { sqlite3_finalize(statement) }
    try check(sqlite3_prepare_v2(handle, sql, -1, &statement, nil))
    while true {
      callsSinceLastRow = 0
      let status = sqlite3_step(statement)
      guard status == SQLITE_ROW else { return try check(status) }
      try body((0..<sqlite3_column_count(statement)).map { Self.text(of: statement, column: $0) })
      try context.progress.reportRead(fractionOfFile: 1)
    }
  }

  private static func text(of statement: OpaquePointer?, column: Int32) -> String {
    guard sqlite3_column_type(statement, column) != SQLITE_FLOAT else {
      return String(sqlite3_column_double(statement, column))
    }
    let start = sqlite3_column_text(statement, column)
    let count = Int(sqlite3_column_bytes(statement, column))
    return String(decoding: UnsafeBufferPointer(start: start, count: count), as: UTF8.self)
  }

  private func check(_ status: Int32) throws(ImportProblem) {
    switch status {
    case SQLITE_OK, SQLITE_DONE: return
    case SQLITE_TOOBIG: throw .lineTooLong
    default: throw .damaged
    }
  }
}

/// The cells of one row of a database's table, as text.
struct DatabaseRow {
  /// A larger number is no measurement and no time, and is left for the table's reader to refuse.
  private static let largestNumber = 1e14

  let columns: [String]
  let cells: [String]

  subscript(column: String) -> String { columns.firstIndex(of: column).map { cells[$0] } ?? "" }

  /// Returns a number times `factor`, to three decimals, which drops the noise in 81.40000153. The
  /// result is empty for 0, by which apps mean "not measured".
  func number(_ column: String, times factor: Double = 1) -> String {
    guard let number = Double(self[column]), abs(number) < Self.largestNumber else {
      return self[column]
    }
    return number == 0 ? "" : decimalText(thousandths: roundedThousandths(number * factor))
  }

  /// Returns a count of Unix milliseconds as ISO 8601 text, in UTC if `offset` is nil.
  func moment(_ column: String, offset: UTCOffset? = nil) -> String {
    guard let milliseconds = Double(self[column]), abs(milliseconds) < Self.largestNumber else {
      return self[column]
    }
    let seconds = Int((milliseconds / 1000).rounded(.down))
    let moment = Moment(unixSeconds: seconds, utcOffset: offset)
    return "\(moment.date)T\(moment.time?.description ?? "")\(offset?.description ?? "Z")"
  }
}
