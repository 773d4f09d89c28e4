import HealthBeatModel

/// The revisions of entries in one diary. Use it within a transaction.
///
/// Every row that is read is checked, and a damaged one throws `StoreError.damaged`.
struct EntryTable {
  private static let select = EntryRow.Column.select(from: "entry_revision")
  private static let selectLineage = select + "WHERE entry = ? ORDER BY sequence"
  private static let insert = EntryRow.Column.insert(into: "entry_revision")

  let database: Database

  /// The sequence number of the last row. Rows are never removed, so it is also their count.
  func lastSequence() throws -> Int64 {
    try database.integer("SELECT max(sequence) FROM entry_revision")
  }

  func lineage(of id: EntryID) throws -> Lineage<Revision> {
    Lineage(try database.rows(Self.selectLineage, [SQLValue(id.bits)]) { try read($0).revision })
  }

  /// Returns revisions in the order in which they reached this diary.
  func revisions(after: Int64 = 0, until: Int64 = .max) throws -> [Revision] {
    try database.rows(
      Self.select + "WHERE sequence > ? AND sequence <= ? ORDER BY sequence",
      [SQLValue(after), SQLValue(until)]
    ) { try read($0).revision }
  }

  /// Returns the ids of the entries that have more than one revision.
  func changedEntryIDs() throws -> Set<EntryID> {
    let sql = "SELECT entry FROM entry_revision GROUP BY entry HAVING count(*) > 1"
    return Set(try database.rows(sql) { EntryID(bits: $0.integer(at: 0) ?? 0) })
  }

  /// Returns the entries that are in the diary now, in no particular order.
  func shownEntries() throws -> [Entry] {
    var entries: [Entry] = []
    try forEachShownRevision { entries.append($0.entry) }
    return entries
  }

  /// Checks the whole table, and calls `body` with the revision of each entry that is in the diary.
  ///
  /// No checksum covers the `shown` column or notices a missing row, so both are checked here.
  func forEachShownRevision(_ body: (Revision) -> Void) throws {
    let changedIDs = try changedEntryIDs()
    var rowsOfChangedEntries: [EntryID: [EntryRow]] = [:]
    var rowCount: Int64 = 0
    try database.forEachRow(Self.select + "ORDER BY sequence") { sqlRow in
      let row = try read(sqlRow)
      let id = row.revision.entry.id
      rowCount += 1
      guard sqlRow.integer(at: EntryRow.Column.sequence.rawValue) == rowCount else {
        throw database.damage
      }
      if changedIDs.contains(id) {
        rowsOfChangedEntries[id, default: []].append(row)
      } else if row.isShown == row.revision.isDeletion {
        throw database.damage
      }
      if row.isShown { body(row.revision) }
    }
    let indexedCount = try database.integer(
      "SELECT count(entry) FROM entry_revision INDEXED BY lineage")
    guard indexedCount == rowCount else { throw database.damage }
    for rows in rowsOfChangedEntries.values {
      let expected = Lineage(rows.map(\.revision)).shownRevision
      let marked = rows.filter(\.isShown).map(\.revision)
      guard marked.count <= 1, marked.first == expected else { throw database.damage }
    }
  }

  /// Adds revisions to one entry's lineage, and marks the one that is then shown.
  func append(_ revisions: [Revision], to lineage: Lineage<Revision>) throws {
    guard let id = revisions.first?.entry.id else { return }
    let shown = lineage.adding(revisions).shownRevision
    if !lineage.revisions.isEmpty {
      try database.run(
        "UPDATE entry_revision SET shown = 0 WHERE entry = ? AND shown", [SQLValue(id.bits)])
    }
    if let shown, let index = lineage.revisions.firstIndex(of: shown) {
      try database.run(
        """
        UPDATE entry_revision SET shown = 1 WHERE sequence =
          (SELECT sequence FROM entry_revision WHERE entry = ? ORDER BY sequence LIMIT 1 OFFSET ?)
        """, [SQLValue(id.bits), SQLValue(index)])
    }
    for revision in revisions {
      try database.run(Self.insert, EntryRow(revision: revision, isShown: revision == shown).values)
    }
  }

  private func read(_ sqlRow: Statement) throws(StoreError) -> EntryRow {
    guard let row = EntryRow(sqlRow) else { throw database.damage }
    return row
  }
}

extension Lineage<Revision> {
  /// The current revision, or nil if the entry is deleted.
  var shownRevision: Revision? { current?.isDeletion == false ? current : nil }
}
