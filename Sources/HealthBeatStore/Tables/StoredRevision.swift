import HealthBeatModel

/// A revision that has a table of its own: that of an entry, or that of a record.
protocol StoredRevision: ItemRevision {
  associatedtype Row: RevisionRow where Row.Stored == Self

  /// Returns the content as it is written. What could not be read back must never be written.
  static func storable(_ content: Content) throws -> Content
}

extension Revision: StoredRevision {
  typealias Row = EntryRow

  static func storable(_ weighIn: WeighIn) throws -> WeighIn {
    guard weighIn.moment.date.isStorable else { throw InputError.dateOutOfRange }
    return weighIn
  }
}

extension RecordRevision: StoredRevision {
  typealias Row = RecordRow

  static func storable(_ record: Record) -> Record { record.storable }
}

/// A row of a `RevisionTable`.
protocol RevisionRow {
  associatedtype Stored: ItemRevision

  static var sql: RevisionSQL { get }

  var revision: Stored { get }
  /// Whether this is the revision that the diary shows. The checksum does not cover it.
  var isShown: Bool { get }
  /// The value of each column, in the table's order. SQLite chooses the sequence number.
  var values: [SQLValue] { get }

  init(revision: Stored, isShown: Bool)
  /// Returns nil if the row is damaged.
  init?(_ row: some SQLRow)
}

/// The statements of one `RevisionTable`. Its first column is `sequence`, and its last is `shown`.
struct RevisionSQL {
  let columnCount: Int
  /// Reads every column. A `WHERE` or an `ORDER BY` may follow it.
  let select: String
  let selectLineage: String
  /// Reads the id of every row, in order.
  let selectIndex: String
  let lastSequence: String
  let countInIndex: String
  let countInTable: String
  let insert: String
  let hideLineage: String
  /// Takes an id, and the revision's place in that lineage.
  let showRevision: String

  /// `id` is the column that names the entry or record, and `index` is the index on that column.
  init<Column: TableColumn>(table: String, columns: Column.Type, id: String, index: String) {
    columnCount = Column.allCases.count
    select = Column.select(from: table)
    selectLineage = select + "WHERE \(id) = ? ORDER BY sequence"
    selectIndex = "SELECT \(id) FROM \(table) INDEXED BY \(index) ORDER BY \(id)"
    lastSequence = "SELECT max(sequence) FROM \(table)"
    countInIndex = "SELECT count(\(id)) FROM \(table) INDEXED BY \(index)"
    countInTable = "SELECT count(sequence) FROM \(table) NOT INDEXED"
    insert = Column.insert(into: table)
    hideLineage = "UPDATE \(table) SET shown = 0 WHERE \(id) = ? AND shown"
    showRevision = """
      UPDATE \(table) SET shown = 1 WHERE sequence =
        (SELECT sequence FROM \(table) WHERE \(id) = ? ORDER BY sequence LIMIT 1 OFFSET ?)
      """
  }
}
