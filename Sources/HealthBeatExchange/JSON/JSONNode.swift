import CSQLite
import Glibc
import Platform

/// One value of a JSON document, as a row of SQLite's `json_tree` function describes it.
struct JSONNode {
  enum Content {
    case null
    /// A string, a number or a boolean, as text.
    case scalar(String)
    case array
    case object
  }

  /// A number that no other node of the document has.
  let id: Int64
  /// The id of the array or object that holds this node. It is nil for the outermost value.
  let parentID: Int64?
  /// The member's name within an object, or the element's index within an array.
  let key: String
  let content: Content

  /// Has SQLite parse a document in UTF-8, and calls `body` with each node in the order of the
  /// text. Throws `ImportProblem.invalidJSON` before the first call if the text is not valid JSON.
  static func forEach(in text: [UInt8], _ body: (JSONNode) throws -> Void) throws {
    // Newer releases of SQLite let `json_tree` read JSON5, but `json_valid` stays strict. It has a
    // query of its own, so that its copy of the document is freed before the next one is made.
    try forEachRow(of: "SELECT json_valid(?1)", binding: text) { statement in
      guard sqlite3_column_int(statement, 0) == 1 else { throw ImportProblem.invalidJSON }
    }
    try forEachRow(of: "SELECT id, parent, key, type, atom FROM json_tree(?1)", binding: text) {
      try body(JSONNode(currentRowOf: $0))
    }
  }

  /// Runs a query in an empty database, with `text` as its parameter.
  private static func forEachRow(
    of query: String, binding text: [UInt8], _ body: (_ statement: OpaquePointer?) throws -> Void
  ) throws {
    var database: OpaquePointer?
    var statement: OpaquePointer?
    defer {
      sqlite3_finalize(statement)
      sqlite3_close(database)
    }
    let flags = SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX
    guard sqlite3_open_v2(":memory:", &database, flags, nil) == SQLITE_OK,
      sqlite3_prepare_v2(database, query, -1, &statement, nil) == SQLITE_OK
    else { throw Failure(String(cString: sqlite3_errmsg(database))) }

    try text.withUnsafeBytes { bytes in
      let characters = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
      sqlite3_bind_text(statement, 1, characters, Int32(bytes.count), nil)
      var status = step(statement)
      while status == SQLITE_ROW {
        try body(statement)
        status = step(statement)
      }
      guard status == SQLITE_DONE else { throw Failure(String(cString: sqlite3_errmsg(database))) }
    }
  }

  /// Moves to the query's next row, with this thread in the C locale. Debian's SQLite parses JSON
  /// numbers by the locale's rules, and would read 81.4 as 81 where the decimal mark is a comma.
  private static func step(_ statement: OpaquePointer?) -> Int32 {
    let usersLocale = uselocale(cLocale)
    defer { uselocale(usersLocale) }
    return sqlite3_step(statement)
  }

  /// It is never changed or freed, so any thread may use it.
  nonisolated(unsafe) private static let cLocale = newlocale(0, "C", nil)

  /// The columns that are selected from `json_tree`, in their order.
  private enum QueryColumn: Int32 { case id, parent, key, type, atom }

  private init(currentRowOf statement: OpaquePointer?) {
    func number(_ column: QueryColumn) -> Int64? {
      guard sqlite3_column_type(statement, column.rawValue) != SQLITE_NULL else { return nil }
      return sqlite3_column_int64(statement, column.rawValue)
    }
    func text(_ column: QueryColumn) -> String {
      let start = sqlite3_column_text(statement, column.rawValue)
      let count = Int(sqlite3_column_bytes(statement, column.rawValue))
      return String(decoding: UnsafeBufferPointer(start: start, count: count), as: UTF8.self)
    }
    id = number(.id) ?? 0
    parentID = number(.parent)
    key = text(.key)
    let type = text(.type)
    switch type {
    case "null": content = .null
    case "array": content = .array
    case "object": content = .object
    case "true", "false": content = .scalar(type)
    default: content = .scalar(text(.atom))
    }
  }
}
