import Glibc
import HealthBeatModel

/// Adds revisions, within one transaction.
struct Writer {
  let database: Database
  var clock: StampClock

  init(database: Database, device: Int64, now: Int64) throws {
    self.database = database
    clock = StampClock(
      device: device, now: now, latestSeen: try database.integer("SELECT latest FROM clock"))
  }

  /// Makes `weighIn` the entry's content, or deletes the entry for none.
  mutating func put(
    _ weighIn: WeighIn?, at id: EntryID, created: Stamp? = nil, lineage: Lineage
  ) throws {
    guard lineage.current?.weighIn != weighIn else { return }
    // What could not be read back must never be written.
    guard weighIn?.moment.date.isStorable ?? true else { throw InputError.dateOutOfRange }
    let revisions = lineage.revising(id, to: weighIn, created: created, clock: &clock)
    for revision in revisions { try check(revision.stamp) }
    try database.append(revisions, to: lineage)
  }

  mutating func put(_ weighIn: WeighIn?, at id: EntryID) throws {
    try put(weighIn, at: id, lineage: database.lineage(of: id))
  }

  mutating func set(_ key: String, to value: String?) throws {
    let current = try database.settingRevisions().last { $0.key == key }
    guard current?.value != value else { return }
    let stamp = clock.next(after: current?.stamp)
    try check(stamp)
    try database.append(
      SettingRevision(key: key, value: value, stamp: stamp, parent: current?.stamp))
  }

  /// Records the clock, so that later stamps follow these.
  func finish() throws {
    try database.run("UPDATE clock SET latest = ?", SQLValue(clock.latest))
  }

  private func check(_ stamp: Stamp) throws(StoreError) {
    guard Stamp.clocks.contains(stamp.clock) else {
      throw StoreError(code: EOVERFLOW, path: database.path)
    }
  }
}
