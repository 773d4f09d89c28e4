import Platform
import Testing

@testable import HealthBeatStore

struct MigrationTests {
  let computer: Computer
  var store: Store { computer.store }
  let step = "ALTER TABLE entry_revision ADD COLUMN mood TEXT"

  init() throws {
    computer = try Computer()
    try computer.add("old")
  }

  private func version(of path: String) throws -> Int {
    Int(try Database(path: path).integer("PRAGMA user_version"))
  }

  @Test func anUpgradeKeepsTheEntriesAndFirstTakesASnapshot() throws {
    store.migrations.append(step)
    #expect(try computer.notes == ["old"])
    let snapshot = try #require(try store.snapshots().first)
    #expect(snapshot.reason == .migration)
    #expect(try version(of: snapshot.path) == Schema.migrations.count)
    #expect(try version(of: store.path) == Schema.migrations.count + 1)
  }

  @Test func anOlderBackupIsRestoredWithoutBeingUpgraded() throws {
    let backup = try computer.backUp()
    store.migrations.append(step)
    try computer.add("new")
    try computer.restore(backup)
    #expect(try computer.notes == ["old"])
    #expect(try version(of: backup) == Schema.migrations.count)
  }

  @Test func aFailedUpgradeLeavesTheFileAsItWas() throws {
    let before = try computer.bytes
    store.migrations += [step, "INSERT INTO clock VALUES (NULL)"]
    #expect(complaint(store.diary).contains("cannot be used"))
    #expect(try computer.bytes == before)
  }

  @Test func aDiaryThatANewerReleaseUpgradesMeanwhileIsLeftAlone() throws {
    let newer = Store(folder: store.folder)
    newer.migrations.append(step)
    try newer.verify()
    let upgraded = try computer.bytes
    #expect(throws: StoreError.newerVersion(path: store.path)) { try store.diary() }
    #expect(throws: StoreError.newerVersion(path: store.path)) { try computer.add("refused") }
    #expect(try computer.bytes == upgraded)
  }
}
