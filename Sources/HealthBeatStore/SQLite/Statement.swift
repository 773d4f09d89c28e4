import CSQLite

/// A value in a column, or for a `?` in a statement.
enum SQLValue: Equatable {
  case null
  case integer(Int64)
  case text(String)

  init(_ number: Int64?) { self = number.map(SQLValue.integer) ?? .null }
  init(_ number: Int?) { self.init(number.map(Int64.init)) }
  init(_ truth: Bool) { self = .integer(truth ? 1 : 0) }
  init(_ text: String?) { self = text.map(SQLValue.text) ?? .null }
}

/// The values of one row, by the position of their column.
protocol SQLRow {
  /// Returns nil for NULL.
  func integer(at column: Int32) -> Int64?
  /// Returns nil for NULL.
  func text(at column: Int32) -> String?
}

/// Compiled SQL. While it runs, it is also the row that it has reached.
final class Statement: SQLRow {
  let handle: OpaquePointer?

  init(handle: OpaquePointer?) { self.handle = handle }

  deinit { sqlite3_finalize(handle) }

  /// Gives each `?` its value, and returns SQLite's status.
  func bind(_ values: [SQLValue]) -> Int32 {
    // This is SQLITE_TRANSIENT, which makes SQLite copy the text. Swift cannot import the macro.
    let copyText = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    for (index, value) in values.enumerated() {
      let position = Int32(index + 1)
      let status =
        switch value {
        case .null: sqlite3_bind_null(handle, position)
        case .integer(let number): sqlite3_bind_int64(handle, position, number)
        case .text(let text):
          sqlite3_bind_text(handle, position, text, Int32(text.utf8.count), copyText)
        }
      if status != SQLITE_OK { return status }
    }
    return SQLITE_OK
  }

  func integer(at column: Int32) -> Int64? {
    let value = sqlite3_column_value(handle, column)
    return sqlite3_value_type(value) == SQLITE_NULL ? nil : sqlite3_value_int64(value)
  }

  func text(at column: Int32) -> String? {
    sqlite3_column_text(handle, column).map { String(cString: $0) }
  }
}
