import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

/// A new computer does something while sync is still off, and then joins the old one.
struct JoiningTests {
  let shared: ScratchFolder
  let old: Computer
  let new: Computer

  init() throws {
    shared = try ScratchFolder()
    old = try Computer(syncing: shared)
    new = try Computer()
    new.today = new.today + 30
    // Release 1.0 gave imported rows ordinary stamps.
    try old.store.change(.import) { writer in
      for row in try importedRows(0..<10) { try writer.put(row.weighIn, at: row.id) }
    }
    try old.add("typed")
    try old.setGoal("70 kg")
  }

  private func join() throws {
    try new.join(shared)
    try settle(new, old)
    #expect(try new.entries == old.entries)
    #expect(try new.store.settings() == old.store.settings())
  }

  /// What the old computer would show if it ran release 1.0, and merged the new one's file.
  private func contentsInFirstRelease() throws -> (entryCount: Int, goal: String?) {
    var all = RevisionBatch()
    for computer in [old, new] {
      all += try #require(try computer.store.read(RevisionBatch.init(allOf:)))
    }
    return (all.entryLineages.count { $0.content != nil }, Settings(all.settings).goal?.targetText)
  }

  @Test(arguments: ["restore", "import"], [0, 2])
  func undoingItRemovesNothingFromTheOldComputer(action: String, redoCount: Int) throws {
    let expected = try old.entries
    if action == "restore" { try new.restore(old.backUp()) } else { try new.importRows(0..<10) }
    _ = try new.store.undo()
    for _ in 0..<redoCount {
      _ = try new.store.redo()
      _ = try new.store.undo()
    }
    #expect(try new.entries.isEmpty)
    #expect(try contentsInFirstRelease() == (11, "70.0 kg"))
    try join()
    #expect(try old.entries == expected)
    #expect(try old.goal == "70.0 kg")
    #expect(try old.store.conflicts().isEmpty)
  }

  @Test(arguments: ["restore", "import"])
  func undoingItAfterJoiningRemovesNothingEither(action: String) throws {
    if action == "restore" { try new.restore(old.backUp()) } else { try new.importRows(0..<12) }
    try join()
    #expect(try new.store.undo()?.heldElsewhereCount == (action == "restore" ? 12 : 10))
    try join()
    #expect(try old.entries.count == 11)
    #expect(try old.goal == "70.0 kg")
  }

  @Test(arguments: ["65 kg", nil])
  func anOlderBackupRevivesNothing(laterGoal: String?) throws {
    let backup = try old.backUp()
    for entry in try old.entries.suffix(2) { try old.store.delete(entry.id) }
    try old.edit(old.entries[0].id, "edited since")
    try old.setGoal(laterGoal)
    let expected = try old.store.diary()
    try new.restore(backup)
    #expect(try contentsInFirstRelease() == (9, expected.settings.goal?.targetText))
    try join()
    #expect(try old.store.diary().history == expected.history)
    #expect(try old.store.settings() == expected.settings)
    #expect(try old.store.conflicts().isEmpty)
  }

  @Test func tryingTwoBackupsInTurnRemovesNothing() throws {
    let older = try old.backUp(as: "older")
    try old.importRows(10..<15)
    try old.add("later")
    try old.setGoal("65 kg")
    try new.restore(old.backUp(as: "newer"))
    try new.restore(older)
    try join()
    #expect(try old.entries.count == 17)
    #expect(try old.goal == "65.0 kg")
  }

  @Test func whatWasDoneAfterTheRestoreCounts() throws {
    try new.restore(old.backUp())
    try new.store.delete(new.entries[10].id)
    try new.edit(new.entries[0].id, "edited on the new one")
    try new.setGoal("60 kg")
    try join()
    #expect(try old.entries.count == 10)
    #expect(try old.notes == ["edited on the new one"])
    #expect(try old.goal == "60.0 kg")
  }

  @Test func aDeletionRemovesOnlyWhatItHasSeen() throws {
    try new.importRows(0..<10)
    try new.store.delete(new.entries[0].id)
    try new.setGoal("99 kg")
    try new.setGoal(nil)
    try join()
    #expect(try old.entries.count == 11)
    #expect(try old.goal == "70.0 kg")

    try new.store.delete(new.entries[0].id)
    try new.setGoal(nil)
    try join()
    #expect(try old.entries.count == 10)
    #expect(try old.goal == nil)
  }

  @Test func aDiaryThatTheFirstReleaseEmptiedIsMendedByTheNextRound() throws {
    let expected = try old.entries
    try old.sync.run()
    try old.store.write { writer in
      for entry in expected {
        let copy = Revision(entry: entry, stamp: writer.clock.next(), parent: nil)
        let undo = copy.successor(content: nil, stamp: writer.clock.next())
        let table = writer.database.entryTable
        try table.append([copy, undo], to: table.lineage(of: entry.id))
      }
    }
    #expect(try old.entries.isEmpty)
    old.restart()
    #expect(try old.sync.run()?.effect.added.count == expected.count)
    #expect(try old.entries == expected)
  }

  @Test func aJoinIsPreviewedAndPrecededByASnapshot() throws {
    try old.sync.run()
    try new.add("only on the new one")
    let preview = try new.sync.preview(joining: shared.path)
    #expect(try preview.effect.added == old.entries)
    #expect(preview.effect.settings.map(\.key) == [.goal])
    #expect(preview.outgoingCount == 1)
    #expect(preview.deviceNames == [hostName])
    #expect(!preview.seemsToBeAnotherPerson)
    #expect(try new.entries.count == 1 && new.sync.folder == nil)

    try new.join(shared)
    #expect(try new.sync.run()?.snapshot?.entryCount == 1)
    #expect(try old.sync.run()?.snapshot?.entryCount == 11)
    try new.add("the next day")
    try new.sync.run()
    #expect(try old.sync.run()?.snapshot == nil)
  }
}
