import CSQLite

/// A value for a `?` in a statement.
enum SQLValue {
  case null
  case integer(Int64)
  case text(String)

  init(_ number: Int64?) { self = number.map(SQLValue.integer) ?? .null }
  init(_ number: Int?) { self.init(number.map(Int64.init)) }
  init(_ truth: Bool) { self = .integer(truth ? 1 : 0) }
  init(_ text: String?) { self = text.map(SQLValue.text) ?? .null }
}

/// Compiled SQL.
final class Statement {
  let handle: OpaquePointer?

  init(handle: OpaquePointer?) { self.handle = handle }

  deinit { sqlite3_finalize(handle) }

  /// Returns SQLite's status.
  func bind(_ values: [SQLValue]) -> Int32 {
    let copying = unsafeBitCast(-1, to: sqlite3_destructor_type.self)  // SQLITE_TRANSIENT
    for index in values.indices {
      let place = Int32(index + 1)
      let status =
        switch values[index] {
        case .null: sqlite3_bind_null(handle, place)
        case .integer(let number): sqlite3_bind_int64(handle, place, number)
        case .text(let text):
          sqlite3_bind_text(handle, place, text, Int32(text.utf8.count), copying)
        }
      if status != SQLITE_OK { return status }
    }
    return SQLITE_OK
  }
}

/// The row that a statement is at. It is valid until the next one is read.
struct Row: Columns {
  let handle: OpaquePointer?

  func int64(_ column: Int32) -> Int64 { sqlite3_column_int64(handle, column) }
  func isNull(_ column: Int32) -> Bool { sqlite3_column_type(handle, column) == SQLITE_NULL }

  func text(_ column: Int32) -> String? {
    sqlite3_column_text(handle, column).map { String(cString: $0) }
  }
}
