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
    let plan = try store.planRestore(from: backup)
    #expect(plan.removed.map(\.weighIn.note) == ["d"])
    #expect(plan.changed.map { [$0.now.weighIn.note, $0.restored.weighIn.note] } == [["b2", "b"]])
    #expect(plan.broughtBack.map(\.weighIn.note) == ["c"])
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
    let change = try store.restore(store.planRestore(from: backup))
    try settle(laptop, computer)
    #expect(try [computer.notes, laptop.notes] == [["a", "b", "c"], ["a", "b", "c"]])
    #expect(try laptop.store.settings().unit == nil)
    try #require(change != nil)
    _ = try store.undo(change)
    try settle(computer, laptop)
    #expect(try laptop.notes == ["a", "b2", "d", "e"])
  }

  @Test func whatChangedSinceThePlanStays() throws {
    let plan = try store.planRestore(from: backup)
    try computer.edit(plan.removed[0].id, "d2")
    try computer.add("e")
    try store.restore(plan)
    #expect(try computer.notes == ["a", "b", "c", "d2", "e"])
  }

  @Test(arguments: [
    ("PRAGMA application_id = 5", "not a Health Beat backup"),
    ("PRAGMA user_version = 99", "newer version"),
    ("UPDATE entry_revision SET weight = -1", "The backup"),
    ("DELETE FROM entry_revision", "holds no entries"),
  ])
  func anUnfitDatabaseIsRefused(sql: String, message: String) throws {
    try tamper(with: backup, sql)
    #expect(complaint { try computer.restore(backup) }.contains(message))
    #expect(try computer.notes == ["a", "b2", "d"])
  }

  @Test(arguments: [(0, "not a Health Beat backup"), (80, "The backup"), (9000, "The backup")])
  func aFileThatIsCutShortIsRefused(length: Int, message: String) throws {
    try Files.write(Files.read(backup).prefix(length), to: backup)
    #expect(complaint { try computer.restore(backup) }.contains(message))
  }
}
