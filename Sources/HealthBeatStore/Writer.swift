import HealthBeatModel

/// Makes this device's revisions, within one transaction.
struct Writer {
  let database: Database
  private var clock: StampClock

  init(database: Database, device: Int64, now: Int64) throws {
    self.database = database
    clock = StampClock(
      device: device, now: now, latestSeen: try database.integer("SELECT latest FROM clock"))
  }

  /// Makes `weighIn` the entry's content, or deletes the entry for none. Returns whether that was
  /// a change.
  @discardableResult
  mutating func put(_ weighIn: WeighIn?, at id: EntryID, lineage: Lineage) throws -> Bool {
    guard lineage.current?.weighIn != weighIn else { return false }
    try database.append(lineage.revising(id, to: weighIn, clock: &clock), to: lineage)
    return true
  }

  @discardableResult
  mutating func put(_ weighIn: WeighIn?, at id: EntryID) throws -> Bool {
    try put(weighIn, at: id, lineage: database.lineage(of: id))
  }

  /// Returns whether that was a change.
  @discardableResult
  mutating func set(_ key: String, to value: String?) throws -> Bool {
    let current = try database.settingRevisions().last { $0.key == key }
    guard current?.value != value else { return false }
    try database.append(
      SettingRevision(key: key, value: value, stamp: clock.next(), parent: current?.stamp))
    return true
  }

  /// Records the clock, so that later stamps follow these.
  mutating func finish() throws {
    try database.run("UPDATE clock SET latest = max(latest, ?)", SQLValue(clock.next().clock))
  }
}
