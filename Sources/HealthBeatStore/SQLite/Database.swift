import CSQLite
import Platform

/// One connection to an SQLite file, for one thread at a time.
final class Database {
  let path: String
  let handle: OpaquePointer?
  private var statements: [String: Statement] = [:]

  enum Mode {
    case readWrite, readOnly
    /// Blank, and gone when it is closed. The path only names it in errors.
    case memory
  }

  /// Opens a file that exists. `patience` is how many seconds to wait for another program's lock.
  init(path: String, mode: Mode = .readWrite, patience: Double = 0) throws(StoreError) {
    var opened: OpaquePointer?
    // An absolute path is never taken for a URI.
    let name = mode == .memory ? ":memory:" : Files.resolved(path)
    let access = mode == .readOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE
    let status = sqlite3_open_v2(name, &opened, access | SQLITE_OPEN_NOMUTEX, nil)
    (self.path, handle) = (path, opened)
    try check(status)
    sqlite3_busy_timeout(handle, Int32(patience * 1000))
    try execute("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON")
    guard mode == .readWrite else { return }
    // EXTRA also syncs the folder when the journal is removed, which is the moment of commit.
    // Readers are shut out once a change spills from memory, so that is put off until 64 MB.
    try execute("PRAGMA synchronous = EXTRA; PRAGMA cache_spill = 16384")
  }

  deinit { sqlite3_close_v2(handle) }

  /// Whether the file was deleted, renamed or replaced since it was opened.
  var hasMoved: Bool {
    var moved: Int32 = 0
    sqlite3_file_control(handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved)
    return moved != 0
  }

  var lastInsertedRow: Int64 { sqlite3_last_insert_rowid(handle) }

  /// Runs statements that take no values.
  func execute(_ sql: String) throws(StoreError) {
    try check(sqlite3_exec(handle, sql, nil, nil, nil))
  }

  func run(_ sql: String, _ values: SQLValue...) throws { try run(sql, values) }

  func run(_ sql: String, _ values: [SQLValue]) throws {
    try forEachRow(sql, values) { _ in }
  }

  func rows<Value>(_ sql: String, _ values: SQLValue..., read: (Row) throws -> Value) throws
    -> [Value]
  {
    var found: [Value] = []
    try forEachRow(sql, values) { found.append(try read($0)) }
    return found
  }

  /// The first column of the first row. No row, or NULL, is 0.
  func integer(_ sql: String) throws -> Int64 {
    try rows(sql) { $0.int64(0) }.first ?? 0
  }

  /// `body` must not run the same SQL, as the compiled statement is shared.
  func forEachRow(_ sql: String, _ values: [SQLValue] = [], body: (Row) throws -> Void) throws {
    let statement = try statement(sql)
    defer { sqlite3_reset(statement.handle) }
    try check(statement.bind(values))
    while true {
      let status = sqlite3_step(statement.handle)
      guard status == SQLITE_ROW else { return try check(status) }
      try body(Row(handle: statement.handle))
    }
  }

  /// Runs `body` against one consistent state of the file.
  func read<Value>(_ body: () throws -> Value) throws -> Value {
    try transaction("BEGIN", body)
  }

  /// Runs `body` as the only writer. All of its changes reach the disk, or none.
  func write<Value>(_ body: () throws -> Value) throws -> Value {
    try transaction("BEGIN IMMEDIATE", body)
  }

  private func transaction<Value>(_ begin: String, _ body: () throws -> Value) throws -> Value {
    try execute(begin)
    do {
      let value = try body()
      try execute("COMMIT")
      return value
    } catch {
      // After some errors SQLite has rolled back already, and this one would only say so.
      try? execute("ROLLBACK")
      throw error
    }
  }

  private func statement(_ sql: String) throws(StoreError) -> Statement {
    if let known = statements[sql] { return known }
    var compiled: OpaquePointer?
    try check(sqlite3_prepare_v2(handle, sql, -1, &compiled, nil))
    let statement = Statement(handle: compiled)
    statements[sql] = statement
    return statement
  }

  func check(_ status: Int32) throws(StoreError) {
    switch status & 0xFF {
    case SQLITE_OK, SQLITE_DONE: return
    case SQLITE_FULL: throw .diskFull
    case SQLITE_BUSY, SQLITE_LOCKED: throw .locked
    case SQLITE_READONLY: throw .readOnly(path: path)
    // The statements are fixed, so a plain error means that a table or a column has gone.
    case SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR: throw .damaged(path: path)
    case SQLITE_IOERR where sqlite3_system_errno(handle) != 0,
      SQLITE_CANTOPEN where sqlite3_system_errno(handle) != 0:
      throw StoreError(code: sqlite3_system_errno(handle), path: path)
    default: throw .unavailable(path: path, reason: String(cString: sqlite3_errstr(status)))
    }
  }
}
