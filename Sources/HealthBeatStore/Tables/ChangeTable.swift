/// Names one undoable change.
package struct ChangeID: Hashable, Sendable {
  fileprivate let rowID: Int64
}

/// What a change was. The raw values are stored.
package enum ChangeKind: String, Sendable {
  case add, edit, delete, `import`, setting
  /// Restoring a backup.
  case restore
  /// The two halves of moving a weigh-in to another person.
  case moveIn = "move-in"
  case moveOut = "move-out"
}

/// One undoable change: the revisions that it added. A position counts the rows of each table of
/// revisions, and `start` and `end` are the counts before and after the change.
struct Change {
  let id: ChangeID
  /// Nil for a kind that only a later release knows.
  let kind: ChangeKind?
  let start: DiaryPosition
  let end: DiaryPosition

  fileprivate var canBeAddition: Bool {
    let entryCount = end.entries - start.entries
    return entryCount == 1 || (entryCount == 0 && end.records > start.records)
  }
}

/// This computer's undo history. Use it within a transaction.
struct ChangeTable {
  private enum Column: Int32, TableColumn {
    /// The id is `AUTOINCREMENT`, so the id of a removed row is never used again.
    case id, kind
    /// In each table, the change added the rows whose sequence number is above `…After` and at most
    /// `…Until`.
    case entriesAfter, entriesUntil, settingsAfter, settingsUntil, recordsAfter, recordsUntil
    /// NULL unless the change is undone. The change with the highest number was undone last.
    case undone
  }

  let database: Database

  /// Records a change. The changes that were undone can then no longer be redone.
  func record(_ kind: ChangeKind, from start: DiaryPosition, to end: DiaryPosition) throws
    -> ChangeID
  {
    try database.run("DELETE FROM change WHERE undone IS NOT NULL")
    let values = Column.allCases.map { column in
      switch column {
      case .id, .undone: SQLValue.null
      case .kind: SQLValue(kind.rawValue)
      case .entriesAfter: SQLValue(start.entries)
      case .entriesUntil: SQLValue(end.entries)
      case .settingsAfter: SQLValue(start.settings)
      case .settingsUntil: SQLValue(end.settings)
      case .recordsAfter: SQLValue(start.records)
      case .recordsUntil: SQLValue(end.records)
      }
    }
    try database.run(Column.insert(into: "change"), values)
    return ChangeID(rowID: database.lastInsertedRowID)
  }

  /// Returns the change with this id, or nil if it is missing or undone. With no id, it returns the
  /// latest change that is not undone.
  func changeToUndo(_ id: ChangeID?) throws -> Change? {
    let filter = "WHERE undone IS NULL AND id = coalesce(?, id) ORDER BY id DESC LIMIT 1"
    return try changes(filter, [SQLValue(id?.rowID)]).first
  }

  /// Returns the change with this id if it is undone. With no id, it returns the one undone last.
  func changeToRedo(_ id: ChangeID?) throws -> Change? {
    let filter = "WHERE undone IS NOT NULL AND id = coalesce(?, id) ORDER BY undone DESC LIMIT 1"
    return try changes(filter, [SQLValue(id?.rowID)]).first
  }

  /// Returns the changes of one kind that are undone, or that are not, the latest first.
  func changes(of kind: ChangeKind, undone: Bool) throws -> [Change] {
    let filter =
      "WHERE kind = ? AND undone IS \(undone ? "NOT NULL" : "NULL") ORDER BY undone DESC, id DESC"
    return try changes(filter, [SQLValue(kind.rawValue)])
  }

  func mark(_ change: Change, isUndone: Bool) throws {
    let undoOrder = isUndone ? try database.integer("SELECT max(undone) FROM change") + 1 : nil
    try database.run(
      "UPDATE change SET undone = ? WHERE id = ?", [SQLValue(undoOrder), SQLValue(change.id.rowID)])
  }

  /// Throws `StoreError.damaged` if the changes overlap or reach past the diary's end, or if an
  /// `add` has neither one entry nor only records. These rows have no checksum, and undoing a wrong
  /// range would remove the wrong entries.
  func verify() throws {
    var previousEnd = DiaryPosition()
    for change in try changes("ORDER BY id") {
      guard change.start.isAtOrAfter(previousEnd), change.end.isAtOrAfter(change.start),
        change.kind != .add || change.canBeAddition
      else { throw database.damage }
      previousEnd = change.end
    }
    guard try database.position().isAtOrAfter(previousEnd) else { throw database.damage }
  }

  private func changes(_ filter: String, _ values: [SQLValue] = []) throws -> [Change] {
    try database.rows(Column.select(from: "change") + filter, values) { row in
      func integer(_ column: Column) -> Int64 { row.integer(at: column.rawValue) ?? 0 }
      return Change(
        id: ChangeID(rowID: integer(.id)),
        kind: row.text(at: Column.kind.rawValue).flatMap(ChangeKind.init),
        start: DiaryPosition(
          entries: integer(.entriesAfter), settings: integer(.settingsAfter),
          records: integer(.recordsAfter)),
        end: DiaryPosition(
          entries: integer(.entriesUntil), settings: integer(.settingsUntil),
          records: integer(.recordsUntil)))
    }
  }
}
