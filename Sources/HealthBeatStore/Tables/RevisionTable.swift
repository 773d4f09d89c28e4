import HealthBeatModel

/// The revisions of the entries, or of the records, in one diary. Use it within a transaction.
///
/// Every row that is read is checked, and a damaged one throws `StoreError.damaged`.
struct RevisionTable<Stored: StoredRevision> {
  typealias ID = Stored.Item.ID

  let database: Database

  private var sql: RevisionSQL { Stored.Row.sql }

  /// The sequence number of the last row. Rows are never removed, so it is also their count.
  func lastSequence() throws -> Int64 { try database.integer(sql.lastSequence) }

  func lineage(of id: ID) throws -> Lineage<Stored> {
    Lineage(try database.rows(sql.selectLineage, [SQLValue(id.bits)]) { try read($0).revision })
  }

  /// Returns revisions in the order in which they reached this diary.
  func revisions(after: Int64 = 0, until: Int64 = .max) throws -> [Stored] {
    try revisions(where: "sequence > ? AND sequence <= ?", [SQLValue(after), SQLValue(until)])
  }

  func revisions(where condition: String, _ values: [SQLValue]) throws -> [Stored] {
    try database.rows(sql.select + "WHERE \(condition) ORDER BY sequence", values) {
      try read($0).revision
    }
  }

  /// Returns the ids that have more than one revision.
  func changedIDs() throws -> Set<ID> { try readIndex().changedIDs }

  /// One pass through the index takes a third of the time that SQL's `GROUP BY` and `count` do.
  private func readIndex() throws -> (changedIDs: Set<ID>, rowCount: Int64) {
    var changedIDs = Set<ID>()
    var rowCount: Int64 = 0
    var previous: Int64?
    try database.forEachRow(sql.selectIndex) { row in
      guard let bits = row.integer(at: 0) else { return }
      if bits == previous { changedIDs.insert(ID(bits: bits)) }
      previous = bits
      rowCount += 1
    }
    return (changedIDs, rowCount)
  }

  /// Returns the items that are in the diary now, in no particular order.
  func shownItems() throws -> [Stored.Item] {
    var items: [Stored.Item] = []
    try forEachShownRevision { items.append($0.item) }
    return items
  }

  /// Checks the whole table, and returns how many items are in the diary now.
  @discardableResult
  func shownCount() throws -> Int {
    var count = 0
    try forEachShownRevision { _ in count += 1 }
    return count
  }

  /// Returns the ids that have a revision after a sequence number, and those of their items that
  /// are in the diary now.
  func changes(after sequence: Int64) throws -> (ids: Set<ID>, items: [Stored.Item]) {
    let ids = Set(try revisions(after: sequence).map(\.item.id))
    return (ids, try ids.compactMap { try lineage(of: $0).shownRevision?.item })
  }

  /// Checks the whole table, and calls `body` with the revision of each item that is in the diary.
  ///
  /// No checksum covers the `shown` column or notices a missing row, so both are checked here.
  func forEachShownRevision(_ body: (Stored) -> Void) throws {
    let index = try readIndex()
    var rowsOfChangedItems: [ID: [Stored.Row]] = [:]
    var rowCount: Int64 = 0
    try database.forEachRow(sql.select + "ORDER BY sequence") { sqlRow in
      let row = try read(sqlRow)
      let id = row.revision.item.id
      rowCount += 1
      guard sqlRow.integer(at: 0) == rowCount else { throw database.damage }
      if index.changedIDs.contains(id) {
        rowsOfChangedItems[id, default: []].append(row)
      } else if row.isShown == row.revision.isDeletion {
        throw database.damage
      }
      if row.isShown { body(row.revision) }
    }
    guard index.rowCount == rowCount else { throw database.damage }
    for rows in rowsOfChangedItems.values {
      let expected = Lineage(rows.map(\.revision)).shownRevision
      let marked = rows.filter(\.isShown).map(\.revision)
      guard marked.count <= 1, marked.first == expected else { throw database.damage }
    }
  }

  /// Adds revisions to one item's lineage, and marks the one that is then shown.
  func append(_ revisions: [Stored], to lineage: Lineage<Stored>) throws {
    guard let id = revisions.first?.item.id else { return }
    let shown = lineage.adding(revisions).shownRevision
    if !lineage.revisions.isEmpty { try database.run(sql.hideLineage, [SQLValue(id.bits)]) }
    if let shown, let index = lineage.revisions.firstIndex(of: shown) {
      try database.run(sql.showRevision, [SQLValue(id.bits), SQLValue(index)])
    }
    for revision in revisions {
      let row = Stored.Row(revision: revision, isShown: revision == shown)
      try database.run(sql.insert, row.values)
    }
  }

  private func read(_ sqlRow: Statement) throws(StoreError) -> Stored.Row {
    guard let row = Stored.Row(sqlRow) else { throw database.damage }
    return row
  }
}

extension Lineage where Item: ItemRevision {
  /// The current revision, or nil if the entry or record is deleted.
  var shownRevision: Item? { current?.isDeletion == false ? current : nil }
}
