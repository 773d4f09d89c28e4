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

  // MARK: Entries

  /// Makes `weighIn` the entry's content, or deletes the entry for nil.
  mutating func put(_ weighIn: WeighIn?, at id: EntryID) throws {
    try put(weighIn, at: id, in: database.entryTable.lineage(of: id), source: .person)
  }

  /// Does the same for an entry whose lineage has been read already. For an entry from a backup,
  /// `original` is its revision there.
  mutating func put(
    _ weighIn: WeighIn?, at id: EntryID, in lineage: Lineage<Revision>, source: ChangeSource,
    original: Revision? = nil
  ) throws {
    guard lineage.content != weighIn else { return }
    // What could not be read back must never be written.
    guard weighIn?.moment.date.isStorable ?? true else { throw InputError.dateOutOfRange }
    guard let weighIn, lineage.revisions.isEmpty else {
      let revisions = lineage.revisions(changingTo: weighIn, source: source, clock: &clock)
      return try append(revisions, to: lineage)
    }
    let now = clock.next()
    let entry = Entry(id: id, created: original?.entry.created ?? now, weighIn: weighIn)
    let stamp = source == .file ? stampForCopy(of: original?.originalStamp ?? now) : now
    try append([Revision(entry: entry, stamp: stamp, parent: nil)], to: lineage)
  }

  /// Stores revisions of one entry, together with any repairs, which are extra revisions that make
  /// every release show the same version.
  func append(_ revisions: [Revision], to lineage: Lineage<Revision>) throws {
    try database.entryTable.append(checkedWithRepairs(revisions, to: lineage), to: lineage)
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

  /// Records the clock, so that later stamps follow these.
  func saveClock() throws {
    try database.run("UPDATE clock SET latest = ?", [SQLValue(clock.latest)])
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
