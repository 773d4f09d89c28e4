import HealthBeatModel

// The revision tables, as model values. Call these within a transaction.
extension Database {
  private static let entryColumns =
    "entry, created_clock, created_device, day, second, utc_offset, weight, in_pounds, body_fat, note"
  private static let revisionColumns =
    entryColumns + ", clock, device, parent_clock, parent_device, deleted, checksum"
  private static let settingColumns =
    "key, value, clock, device, parent_clock, parent_device, checksum"
  static let selectRevisions = "SELECT \(revisionColumns) FROM entry_revision "
  static let selectSettings = "SELECT \(settingColumns) FROM setting_revision "
  private static let selectLineage = selectRevisions + "WHERE entry = ? ORDER BY sequence"
  private static let insertRevision =
    "INSERT INTO entry_revision (\(revisionColumns), shown) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)"

  /// How far each revision table has grown.
  struct Position: Equatable {
    var entries: Int64 = 0
    var settings: Int64 = 0
  }

  func position() throws -> Position {
    Position(
      entries: try integer("SELECT max(sequence) FROM entry_revision"),
      settings: try integer("SELECT max(sequence) FROM setting_revision"))
  }

  /// The entries that are in the diary now, in no particular order.
  func entries() throws -> [Entry] {
    var entries: [Entry] = []
    entries.reserveCapacity(Int(try position().entries.clamped(to: 0...2_000_000)))
    try forEachRow("SELECT \(Self.entryColumns) FROM entry_revision WHERE shown") {
      entries.append(try sound($0.entry()))
    }
    return entries
  }

  func entryCount() throws -> Int {
    Int(try integer("SELECT count(*) FROM entry_revision WHERE shown"))
  }

  func lineage(of id: EntryID) throws -> Lineage {
    Lineage(try rows(Self.selectLineage, SQLValue(id.bits)) { try sound($0.intactRevision()) })
  }

  /// Revisions in the order in which they reached this diary.
  func revisions(after: Int64 = 0, until: Int64 = .max) throws -> [Revision] {
    try rows(
      Self.selectRevisions + "WHERE sequence > ? AND sequence <= ? ORDER BY sequence",
      SQLValue(after), SQLValue(until)
    ) { try sound($0.intactRevision()) }
  }

  /// Adds new revisions of one entry and marks the one that is then shown. Returns the new lineage.
  @discardableResult
  func append(_ revisions: [Revision], to lineage: Lineage) throws -> Lineage {
    guard let id = revisions.first?.entry.id else { return lineage }
    let grown = Lineage(lineage.revisions + revisions)
    let shown = grown.current.flatMap { $0.isDeletion ? nil : $0 }
    if !lineage.revisions.isEmpty {
      try run("UPDATE entry_revision SET shown = 0 WHERE entry = ? AND shown", SQLValue(id.bits))
    }
    if let shown, let place = lineage.revisions.firstIndex(of: shown) {
      try run(
        """
        UPDATE entry_revision SET shown = 1 WHERE sequence =
          (SELECT sequence FROM entry_revision WHERE entry = ? ORDER BY sequence LIMIT 1 OFFSET ?)
        """, SQLValue(id.bits), SQLValue(place))
    }
    for revision in revisions {
      try run(Self.insertRevision, revision.columns.withChecksum + [SQLValue(revision == shown)])
    }
    return grown
  }

  /// Revisions of settings, oldest stamp first.
  func settingRevisions(after: Int64 = 0, until: Int64 = .max) throws -> [SettingRevision] {
    try rows(
      Self.selectSettings + "WHERE sequence > ? AND sequence <= ? ORDER BY clock, device, value",
      SQLValue(after), SQLValue(until)
    ) { try sound($0.intactSettingRevision()) }
  }

  func settings() throws -> Settings {
    var settings = Settings()
    for revision in try settingRevisions() {
      if let key = Settings.Key(rawValue: revision.key) { settings[key] = revision.value }
    }
    return settings
  }

  func append(_ revision: SettingRevision) throws {
    try run(
      "INSERT INTO setting_revision (\(Self.settingColumns)) VALUES (?,?,?,?,?,?,?)",
      revision.columns.withChecksum
    )
  }

  /// The most careful check: the structure, the index, and every value.
  func verifyEverything() throws {
    try verify(thoroughly: true)
    try forEachRow(Self.selectRevisions) { _ = try sound($0.intactRevision()) }
    _ = try settingRevisions()
    try execute("SELECT latest FROM clock; SELECT max(undone) FROM change")
  }

  private func sound<Value>(_ value: Value?) throws -> Value {
    guard let value else { throw StoreError.damaged(path: path) }
    return value
  }
}
