import HealthBeatModel
import TestSupport
import Testing

@testable import HealthBeatStore

struct UndoTests {
  let computer: Computer
  var store: Store { computer.store }

  init() throws { computer = try Computer() }

  @Test func everyKindOfChangeIsUndoneAndRedoneAcrossRestarts() throws {
    struct State: Equatable {
      let entries: [Entry]
      let settings: Settings
    }
    func state() throws -> State {
      computer.restart()
      return State(entries: try computer.entries, settings: try store.settings())
    }
    var states = [try state()]
    let id = try computer.add("typed")
    let backup = try computer.backUp()
    states.append(try state())
    let changes: [() throws -> Void] = [
      { try computer.edit(id, "edited") }, { try store.changeSettings { $0.unit = .stones } },
      { try computer.importRows(0..<3) }, { try store.delete(id) },
      { try computer.restore(backup) },
    ]
    for change in changes {
      try change()
      states.append(try state())
    }
    for expected in states.reversed().dropFirst() {
      #expect(try store.undo()?.changedSinceCount == 0)
      #expect(try state() == expected)
    }
    #expect(try store.undo() == nil)
    for (expected, kind) in zip(
      states.dropFirst(), [ChangeKind.add, .edit, .setting, .import, .delete, .restore])
    {
      #expect(try store.redo()?.kind == kind)
      #expect(try state() == expected)
    }
    #expect(try store.redo() == nil)
  }

  @Test func aNewChangeEndsRedoButAnEmptyOneDoesNot() throws {
    let id = try computer.add("first")
    try computer.add("second")
    _ = try store.undo()
    try computer.edit(id, "first")
    #expect(try store.redo()?.kind == .add)
    _ = try store.undo()
    try computer.add("third")
    #expect(try store.redo() == nil)
  }

  @Test func aToastUndoesItsOwnDeletionOnceAndNotTheLatestChange() throws {
    let deletion = try store.delete(computer.add("deleted")).change
    try computer.add("later")
    #expect(try store.undo(deletion)?.kind == .delete)
    #expect(try store.undo(deletion) == nil)
    #expect(try computer.notes == ["deleted", "later"])
  }

  @Test func undoSparesAnEditFromAnotherDevice() throws {
    let shared = try ScratchFolder()
    let (desk, laptop) = (try Computer(syncing: shared), try Computer(syncing: shared))
    let id = try desk.add("typed")
    try settle(desk, laptop)
    #expect(try laptop.store.undo() == nil)
    try laptop.edit(id, "edited")
    try settle(laptop, desk)
    #expect(try desk.store.undo()?.changedSinceCount == 1)
    #expect(try desk.notes == ["edited"])
  }
}
