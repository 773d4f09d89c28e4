import Glibc
import HealthBeatModel

/// Adds revisions to a diary, within one transaction.
struct Writer {
  let database: Database
  var clock: StampClock

  /// `now` is in microseconds since 1970.
  init(database: Database, device: Int64, now: Int64) throws {
    self.database = database
    let latestSeen = try database.integer("SELECT latest FROM clock")
    clock = StampClock(device: device, now: now, latestSeen: latestSeen)
  }

  // MARK: Entries and records

  /// Makes `weighIn` the entry's content, or deletes the entry for nil. Returns whether that is a
  /// change.
  @discardableResult
  mutating func put(_ weighIn: WeighIn?, at id: EntryID) throws -> Bool {
    try put(weighIn, at: id, in: database.entryTable.lineage(of: id), source: .person)
  }

  /// Does the same for a record.
  @discardableResult
  mutating func put(_ record: Record?, at id: RecordID) throws -> Bool {
    try put(record, at: id, in: database.recordTable.lineage(of: id), source: .person)
  }

  /// Does the same for an item whose lineage has been read already. For an item from a backup,
  /// `original` is its revision there.
  @discardableResult
  mutating func put<Stored: StoredRevision>(
    _ newContent: Stored.Content?, at id: Stored.Item.ID, in lineage: Lineage<Stored>,
    source: ChangeSource, original: Stored? = nil
  ) throws -> Bool {
    let content = try newContent.map(Stored.storable)
    guard lineage.content != content else { return false }
    guard let content, lineage.revisions.isEmpty else {
      let revisions = lineage.revisions(changingTo: content, source: source, clock: &clock)
      try append(revisions, to: lineage)
      return true
    }
    let now = clock.next()
    let item = Stored.Item(id: id, created: original?.item.created ?? now, content: content)
    let stamp = source == .file ? stampForCopy(of: original?.originalStamp ?? now) : now
    try append([Stored(item: item, stamp: stamp, parent: nil, isDeletion: false)], to: lineage)
    return true
  }

  /// Stores revisions of one entry or record, together with any repairs, which are extra revisions
  /// that make every release show the same version.
  func append<Stored: StoredRevision>(_ revisions: [Stored], to lineage: Lineage<Stored>) throws {
    try RevisionTable(database: database)
      .append(checkedWithRepairs(revisions, to: lineage), to: lineage)
  }

  // MARK: Settings

  /// Gives a setting a value, or clears it for nil. For a value from a backup, `original` is its
  /// revision there.
  mutating func set(
    _ key: String, to value: String?, source: ChangeSource = .person,
    original: SettingRevision? = nil
  ) throws {
    let lineage = try database.settingTable.lineage(of: key)
    guard lineage.content != value else { return }
    guard lineage.revisions.isEmpty else {
      let revisions = lineage.revisions(changingTo: value, source: source, clock: &clock)
      return try append(revisions, to: lineage)
    }
    let now = clock.next()
    let stamp = source == .file ? stampForCopy(of: original?.originalStamp ?? now) : now
    try append([SettingRevision(key: key, value: value, stamp: stamp, parent: nil)], to: lineage)
  }

  /// Stores revisions of one setting, together with the repairs that they call for.
  func append(_ revisions: [SettingRevision], to lineage: Lineage<SettingRevision>) throws {
    try database.settingTable.append(checkedWithRepairs(revisions, to: lineage))
  }

  // MARK: Stamps

  /// Saves the clock, so that later stamps follow these, and the count that `Salvage` relies on.
  func saveClock() throws {
    let recordCount = try database.recordTable.lastSequence()
    try database.run(
      "UPDATE clock SET latest = ?, record_count = ?",
      [SQLValue(clock.latest), SQLValue(recordCount)])
  }

  private func stampForCopy(of original: Stamp) -> Stamp {
    Stamp(clock: original.clockOfCopy, device: clock.device)
  }

  private func checkedWithRepairs<Item>(_ revisions: [Item], to lineage: Lineage<Item>) throws
    -> [Item]
  {
    // A new stamp can be out of range only if it had to follow one at the very end of the range.
    guard revisions.allSatisfy({ Stamp.validClocks.contains($0.stamp.clock) }) else {
      throw StoreError(code: EOVERFLOW, path: database.path)
    }
    return revisions + lineage.adding(revisions).repairs
  }
}
