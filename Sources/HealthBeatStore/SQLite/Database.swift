import CSQLite
import Platform

/// One connection to an SQLite file, for one thread at a time.
final class Database {
  enum Mode {
    case readWrite, readOnly
    /// Blank, and gone when it is closed. The path only names it in errors.
    case memory
  }

  /// SQLITE_IOERR_DIR_FSYNC, which Swift cannot import.
  private static let folderFlushFailed = SQLITE_IOERR | 5 << 8

  let path: String
  let handle: OpaquePointer?
  /// Whether the last transaction was committed, but the disk failed to confirm it afterwards.
  private(set) var isLastCommitUnconfirmed = false
  private var statements: [String: Statement] = [:]

  /// Opens a file that exists. `lockTimeout` is how many seconds to wait for another program.
  init(path: String, mode: Mode = .readWrite, lockTimeout: Double = 0) throws(StoreError) {
    // An absolute path is never taken for a URI.
    let name = mode == .memory ? ":memory:" : Files.resolved(path)
    let access = mode == .readOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE
    var opened: OpaquePointer?
    let status = sqlite3_open_v2(name, &opened, access | SQLITE_OPEN_NOMUTEX, nil)
    self.path = path
    handle = opened
    try check(status)
    sqlite3_busy_timeout(handle, Int32(lockTimeout * 1000))
    try execute("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON")
    guard mode == .readWrite else { return }
    // EXTRA also flushes the folder when the journal is removed, which is the moment of commit. A
    // change that outgrows the cache is written early and locks readers out, so `cache_spill` lets
    // it grow to 64 MB first.
    try execute("PRAGMA synchronous = EXTRA; PRAGMA cache_spill = 16384")
  }

  deinit { sqlite3_close_v2(handle) }

  /// Whether the file was deleted, renamed or replaced since it was opened.
  var hasMoved: Bool {
    var moved: Int32 = 0
    sqlite3_file_control(handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved)
    return moved != 0
  }

  /// Whether the file may not be written, so that SQLite opened it only for reading.
  var isReadOnly: Bool { sqlite3_db_readonly(handle, "main") == 1 }

  var lastInsertedRowID: Int64 { sqlite3_last_insert_rowid(handle) }

  /// The error to throw for a value that no release writes.
  var damage: StoreError { .damaged(path: path) }

  // MARK: Statements

  /// Runs statements that take no values.
  func execute(_ sql: String) throws(StoreError) {
    try check(sqlite3_exec(handle, sql, nil, nil, nil), sql: sql)
  }

  func run(_ sql: String, _ values: [SQLValue] = []) throws {
    try forEachRow(sql, values) { _ in }
  }

  func rows<Value>(
    _ sql: String, _ values: [SQLValue] = [], read: (Statement) throws -> Value
  ) throws -> [Value] {
    var found: [Value] = []
    try forEachRow(sql, values) { found.append(try read($0)) }
    return found
  }

  /// Returns the first column of the first row. No row, or NULL, gives 0.
  func integer(_ sql: String) throws -> Int64 {
    try rows(sql) { $0.integer(at: 0) ?? 0 }.first ?? 0
  }

  /// `body` must not run the same SQL, as the compiled statement is shared.
  func forEachRow(_ sql: String, _ values: [SQLValue] = [], body: (Statement) throws -> Void) throws
  {
    let statement = try compiled(sql)
    defer { sqlite3_reset(statement.handle) }
    try check(statement.bind(values), sql: sql)
    while true {
      let status = sqlite3_step(statement.handle)
      guard status == SQLITE_ROW else { return try check(status, sql: sql) }
      try body(statement)
    }
  }

  private func compiled(_ sql: String) throws(StoreError) -> Statement {
    if let known = statements[sql] { return known }
    var statementHandle: OpaquePointer?
    try check(sqlite3_prepare_v2(handle, sql, -1, &statementHandle, nil), sql: sql)
    let statement = Statement(handle: statementHandle)
    statements[sql] = statement
    return statement
  }

  // MARK: Transactions

  /// Runs `body` against one consistent state of the file.
  func read<Value>(_ body: () throws -> Value) throws -> Value {
    try transaction(beginningWith: "BEGIN", body)
  }

  /// Runs `body` as the only writer. All of its changes reach the disk, or none.
  func write<Value>(_ body: () throws -> Value) throws -> Value {
    try transaction(beginningWith: "BEGIN IMMEDIATE", body)
  }

  private func transaction<Value>(beginningWith begin: String, _ body: () throws -> Value) throws
    -> Value
  {
    try execute(begin)
    // This does nothing after a commit, or after an error that made SQLite roll back by itself.
    defer { if sqlite3_get_autocommit(handle) == 0 { try? execute("ROLLBACK") } }
    let value = try body()
    let status = sqlite3_exec(handle, "COMMIT", nil, nil, nil)
    // SQLite flushes the folder after it has removed the journal. If only that flush fails, the
    // change is committed all the same.
    isLastCommitUnconfirmed = sqlite3_extended_errcode(handle) == Self.folderFlushFailed
    if !isLastCommitUnconfirmed { try check(status, sql: "COMMIT") }
    return value
  }

  // MARK: Errors

  /// Throws the error for one of SQLite's statuses.
  func check(_ status: Int32, sql: String = "") throws(StoreError) {
    let systemError = sqlite3_system_errno(handle)
    switch status & 0xFF {
    case SQLITE_OK, SQLITE_DONE: return
    case SQLITE_FULL: throw .diskFull
    case SQLITE_BUSY, SQLITE_LOCKED: throw .locked
    case SQLITE_READONLY: throw .readOnly(path: path)
    case SQLITE_CORRUPT, SQLITE_NOTADB: throw damage
    case SQLITE_ERROR, SQLITE_RANGE, SQLITE_CONSTRAINT:
      throw .statementFailed(sql: sql, reason: String(cString: sqlite3_errmsg(handle)))
    case SQLITE_IOERR where systemError != 0, SQLITE_CANTOPEN where systemError != 0:
      throw StoreError(code: systemError, path: path)
    default: throw .unavailable(path: path, reason: String(cString: sqlite3_errstr(status)))
    }
  }
}
