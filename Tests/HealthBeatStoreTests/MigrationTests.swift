import HealthBeatModel
import Platform
import Testing

@testable import HealthBeatStore

/// These tests invent a next format version, whose migration is code that reads every entry.
struct MigrationTests {
  let computer: Computer
  var store: Store { computer.store }
  let releasedVersion = Schema.current.latestVersion

  let indexNotes: Migration = { database in
    try database.execute("CREATE TABLE note_index (note TEXT NOT NULL)")
    for entry in try database.entryTable.shownItems() {
      try database.run("INSERT INTO note_index VALUES (?)", [SQLValue(entry.weighIn.note)])
    }
  }

  init() throws {
    computer = try Computer()
    try computer.edit(computer.add("first"), "old")
    try computer.setGoal("70 kg")
  }

  private func version(of path: String) throws -> Int {
    Int(try Database(path: path).integer("PRAGMA user_version"))
  }

  private func indexedNotes(in database: Database) throws -> [String?] {
    try database.rows("SELECT note FROM note_index") { $0.text(at: 0) }
  }

  @Test func anUpgradeRunsOnceKeepsEverythingAndFirstTakesASnapshot() throws {
    let before = try store.read(RevisionBatch.init(allOf:))
    store.schema.migrations.append(indexNotes)
    #expect(try store.read(RevisionBatch.init(allOf:)) == before)
    #expect(try store.read(indexedNotes) == ["old"])
    #expect(try version(of: computer.path) == releasedVersion + 1)
    let snapshots = try computer.backups.snapshots()
    #expect(snapshots.map(\.reason) == [.migration, .daily])
    #expect(try version(of: snapshots[0].path) == releasedVersion)
    #expect(try store.undo()?.kind == .setting)
  }

  @Test func anOlderBackupIsUpgradedInMemoryAndNotOnDisk() throws {
    let backup = try computer.backUp()
    let backupBytes = try Files.read(backup)
    store.schema.migrations.append(indexNotes)
    let copy = try CheckedCopy(ofBackup: backup, schema: store.schema, lockTimeout: 0)
    #expect(try indexedNotes(in: copy.database) == ["old"])
    try computer.add("new")
    try computer.restore(backup)
    #expect(try computer.notes == ["old"])
    #expect(try Files.read(backup) == backupBytes)
  }

  @Test func aDamagedOlderDiaryIsRecoveredIntoTheNewFormat() throws {
    computer.removeSnapshots()
    try computer.overwritePage(0)
    store.schema.migrations.append(indexNotes)
    #expect(try computer.recovery.recover().isWhole)
    #expect(try computer.notes == ["old"])
    #expect(try version(of: computer.path) == releasedVersion + 1)
  }

  @Test func aFailedUpgradeLeavesTheFileAsItWas() throws {
    let before = try computer.bytes
    store.schema.migrations += [indexNotes, { _ in throw StoreError.diskFull }]
    #expect(throws: StoreError.diskFull) { try store.diary() }
    #expect(try computer.bytes == before)
  }

  @Test func aDiaryThatANewerReleaseUpgradesMeanwhileIsLeftAlone() throws {
    let newer = Store(folder: store.files.folder)
    newer.schema.migrations.append(indexNotes)
    try newer.verify()
    let upgraded = try computer.bytes
    #expect(throws: StoreError.newerVersion(path: computer.path)) { try store.diary() }
    #expect(throws: StoreError.newerVersion(path: computer.path)) { try computer.add("refused") }
    #expect(try computer.bytes == upgraded)
  }
}
