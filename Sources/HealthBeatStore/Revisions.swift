import HealthBeatModel

// The revision tables, as model values. Call these within a transaction.
extension Database {
  private static let entryColumns =
    "entry, created_clock, created_device, day, second, utc_offset, weight, in_pounds, body_fat, note"
  private static let revisionColumns =
    entryColumns + ", clock, device, parent_clock, parent_device, deleted"
  private static let selectRevisions = "SELECT \(revisionColumns) FROM entry_revision "
  private static let selectLineage = selectRevisions + "WHERE entry = ?"
  private static let insertRevision =
    "INSERT INTO entry_revision (\(revisionColumns), shown) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)"

  /// How far each revision table has grown.
  struct Position: Equatable {
    var entries: Int64
    var settings: Int64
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
      entries.append(try entry(in: $0))
    }
    return entries
  }

  func lineage(of id: EntryID) throws -> Lineage {
    Lineage(try rows(Self.selectLineage, SQLValue(id.bits), read: revision))
  }

  /// Revisions in the order in which they reached this diary.
  func revisions(after: Int64 = 0, until: Int64 = .max) throws -> [Revision] {
    try rows(
      Self.selectRevisions + "WHERE sequence > ? AND sequence <= ? ORDER BY sequence",
      SQLValue(after), SQLValue(until), read: revision)
  }

  /// Adds new revisions of one entry, and marks the one that is then shown.
  func append(_ revisions: [Revision], to lineage: Lineage) throws {
    guard let id = revisions.first?.entry.id else { return }
    let current = Lineage(lineage.revisions + revisions).current
    let shown = current?.isDeletion == false ? current?.stamp : nil
    if !lineage.revisions.isEmpty {
      try run(
        "UPDATE entry_revision SET shown = NOT shown WHERE entry = ? AND shown != (clock IS ? AND device IS ?)",
        SQLValue(id.bits), SQLValue(shown?.clock), SQLValue(shown?.device))
    }
    for revision in revisions {
      let entry = revision.entry
      try run(
        Self.insertRevision,
        SQLValue(id.bits), SQLValue(entry.created.clock), SQLValue(entry.created.device),
        SQLValue(entry.date.dayNumber), SQLValue(entry.moment.time?.secondOfDay),
        SQLValue(entry.moment.utcOffset?.minutes), SQLValue(entry.weight.thousandths),
        SQLValue(entry.weight.unit == .pounds), SQLValue(entry.weighIn.bodyFat?.thousandths),
        SQLValue(entry.weighIn.note), SQLValue(revision.stamp.clock),
        SQLValue(revision.stamp.device),
        SQLValue(revision.parent?.clock), SQLValue(revision.parent?.device),
        SQLValue(revision.isDeletion), SQLValue(revision.stamp == shown))
    }
  }

  /// Revisions of settings, oldest stamp first.
  func settingRevisions(after: Int64 = 0, until: Int64 = .max) throws -> [SettingRevision] {
    try rows(
      """
      SELECT key, value, clock, device, parent_clock, parent_device FROM setting_revision
      WHERE sequence > ? AND sequence <= ? ORDER BY clock, device
      """, SQLValue(after), SQLValue(until)
    ) {
      SettingRevision(
        key: $0.text(0) ?? "", value: $0.text(1), stamp: $0.stamp(2),
        parent: $0.isNull(4) ? nil : $0.stamp(4))
    }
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
      """
      INSERT INTO setting_revision (key, value, clock, device, parent_clock, parent_device)
      VALUES (?, ?, ?, ?, ?, ?)
      """,
      SQLValue(revision.key), SQLValue(revision.value), SQLValue(revision.stamp.clock),
      SQLValue(revision.stamp.device), SQLValue(revision.parent?.clock),
      SQLValue(revision.parent?.device))
  }

  private func revision(in row: Row) throws -> Revision {
    Revision(
      entry: try entry(in: row), stamp: row.stamp(10), parent: row.isNull(12) ? nil : row.stamp(12),
      isDeletion: row.int(14) != 0)
  }

  /// A value that no release writes means that the file is damaged.
  private func entry(in row: Row) throws -> Entry {
    func valid<Value>(_ value: Value?) throws -> Value {
      guard let value else { throw StoreError.damaged(path: path) }
      return value
    }
    let date = LocalDate(dayNumber: row.int(3))
    let moment = Moment(
      date: try valid(date >= .earliest && date.dayNumber < 2_932_897 ? date : nil),  // Year 10000.
      time: try row.optionalInt(4).map { try valid(LocalTime(secondOfDay: $0)) },
      utcOffset: try row.optionalInt(5).map { try valid(UTCOffset(minutes: $0)) })
    let weighIn = WeighIn(
      moment: moment,
      weight: try valid(
        try? Weight(thousandths: row.int(6), of: row.int(7) == 0 ? .kilograms : .pounds)),
      bodyFat: try row.optionalInt(8).map { try valid(try? BodyFat(thousandths: $0)) },
      note: row.text(9))
    return Entry(id: EntryID(bits: row.int64(0)), created: row.stamp(1), weighIn: weighIn)
  }
}

extension Row {
  /// A clock, and the device in the next column.
  func stamp(_ column: Int32) -> Stamp { Stamp(clock: int64(column), device: int64(column + 1)) }
}
