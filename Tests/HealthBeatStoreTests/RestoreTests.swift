import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

struct RestoreTests {
  let shared: ScratchFolder
  let computer: Computer
  let backup: String
  var store: Store { computer.store }

  /// The backup has "a", "b" and "c". The diary has gone on to "a", "b2" and "d".
  init() throws {
    shared = try ScratchFolder()
    computer = try Computer(syncing: shared)
    let ids = try ["a", "b", "c"].map(computer.add)
    backup = try computer.backUp()
    try computer.edit(ids[1], "b2")
    try computer.store.delete(ids[2])
    try computer.add("d")
    try computer.store.changeSettings { $0.unit = .stones }
  }

  @Test func thePlanNamesEveryDifference() throws {
    let plan = try computer.backups.planRestore(from: backup)
    #expect(plan.entries.removed.map(\.weighIn.note) == ["d"])
    #expect(
      plan.entries.changed.map { [$0.old.weighIn.note, $0.new.weighIn.note] } == [["b2", "b"]])
    #expect(plan.entries.added.map(\.weighIn.note) == ["c"])
    #expect(plan.settings.map(\.key) == [.unit])
    #expect(plan.isSynced)
    #expect(try computer.notes == ["a", "b2", "d"])
  }

  @Test func aRestoreAndItsUndoReachTheOtherDevice() throws {
    let laptop = try Computer(syncing: shared)
    laptop.today = laptop.today + 3
    try settle(computer, laptop)
    try laptop.add("e")
    try settle(laptop, computer)
    let change = try computer.backups.restore(computer.backups.planRestore(from: backup))
    try settle(laptop, computer)
    #expect(try [computer.notes, laptop.notes] == [["a", "b", "c"], ["a", "b", "c"]])
    #expect(try laptop.store.settings().unit == nil)
    try #require(change != nil)
    _ = try store.undo(change)
    try settle(computer, laptop)
    #expect(try laptop.notes == ["a", "b2", "d", "e"])
  }

  @Test func whatChangedSinceThePlanStays() throws {
    let plan = try computer.backups.planRestore(from: backup)
    try computer.edit(plan.entries.removed[0].id, "d2")
    try computer.add("e")
    try computer.backups.restore(plan)
    #expect(try computer.notes == ["a", "b", "c", "d2", "e"])
  }

  @Test func onlyWhatIsMissingCanBeBroughtBack() throws {
    try computer.backups.restore(computer.backups.planRestore(from: backup).missingOnly)
    #expect(try computer.notes == ["a", "b2", "c", "d"])
    #expect(try store.settings().unit == .stones)
  }

  @Test(
    arguments: [
      ("PRAGMA application_id = 5", BackupError.notABackup),
      ("PRAGMA user_version = 99", BackupError.newerVersion),
      ("UPDATE entry_revision SET weight = -1", BackupError.damaged),
      ("UPDATE entry_revision SET shown = 0 WHERE note = 'a'", BackupError.damaged),
      ("DROP TABLE setting_revision", BackupError.damaged),
      ("DELETE FROM entry_revision", BackupError.wouldEmptyDiary),
    ] as [(String, @Sendable (String) -> BackupError)])
  func anUnfitDatabaseIsRefused(sql: String, error: @Sendable (String) -> BackupError) throws {
    try tamper(with: backup, sql)
    #expect(throws: error(backup)) { try computer.restore(backup) }
    #expect(try computer.notes == ["a", "b2", "d"])
  }

  @Test(arguments: [0, 80, 9000])
  func aFileThatIsCutShortIsRefused(length: Int) throws {
    try Files.write(Files.read(backup).prefix(length), to: backup)
    let expected = length == 0 ? BackupError.notABackup(path: backup) : .damaged(path: backup)
    #expect(throws: expected) { try computer.restore(backup) }
  }
}
