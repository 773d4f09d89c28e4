import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform
import TestSupport
import Testing

struct MovingTests {
  let home: Home
  let sam: DiaryOperations
  let alex: DiaryOperations
  let id: EntryID

  init() throws {
    home = try Home()
    sam = home.first
    alex = home.household.operations(for: try home.household.add(named: "Alex").id)
    let mistaken = try weighIn("2026-03-01 07:30", "62", note: "Not mine")
    let waist = try Measurement(
      .waist, thousandths: 70_000, unit: .centimetres, at: mistaken.moment)
    id = try sam.add(mistaken, measurements: [waist])
  }

  /// How many weigh-ins and measurements Sam has, and then Alex.
  private func counts() throws -> [Int] {
    try [sam, alex].map { try $0.verifiedDiary() }.flatMap {
      [$0.history.count, $0.records.measurements.count]
    }
  }

  @Test(arguments: [false, true], [false, true])
  func eitherDiaryUndoesAndRedoesBoth(samUndoes: Bool, samRedoes: Bool) throws {
    try sam.move(id, to: alex)
    let arrived = try alex.diary()
    #expect(try counts() == [0, 0, 1, 1])
    #expect(arrived.history.first?.weighIn.note == "Not mine")
    #expect(arrived.records.measurements.first?.value.weighIn == id)

    #expect(
      try (samUndoes ? sam : alex).undo()?.message.hasPrefix("Undone: moving the weigh-in") == true)
    #expect(try counts() == [1, 1, 0, 0])
    _ = try (samRedoes ? sam : alex).redo()
    #expect(try counts() == [0, 0, 1, 1])
  }

  @Test func movingThereAndBackIsUndoneStepByStep() throws {
    try sam.move(id, to: alex)
    try alex.move(id, to: sam)
    #expect(try counts() == [1, 1, 0, 0])
    _ = try sam.undo()
    #expect(try counts() == [0, 0, 1, 1])
    _ = try sam.undo()
    #expect(try counts() == [1, 1, 0, 0])
  }

  @Test func undoingSparesWhatTheOtherPersonHasDoneSince() throws {
    try sam.move(id, to: alex)
    try alex.edit(id) { $0.note = "Mine" }
    try alex.add(weighIn("2026-03-02", "61"))
    #expect(try sam.undo()?.changedSinceCount == 1)
    #expect(try alex.diary().history.map(\.weighIn.note) == ["Mine", nil])
    #expect(try sam.diary().history.count == 1)
  }

  @Test func aRedoThatTheOtherDiaryCannotFollowIsRefused() throws {
    try sam.move(id, to: alex)
    _ = try sam.undo()
    try alex.add(weighIn("2026-03-02", "61"))
    #expect(throws: MoveCannotBeReversed.self) { try sam.redo() }
    #expect(try counts() == [1, 1, 1, 0])
  }

  @Test func aMoveToADiaryThatCannotTakeItChangesNothing() throws {
    #expect(throws: HouseholdError.samePerson) { try sam.move(id, to: home.first) }
    try Files.write("damaged".utf8, to: home.household.files.files(of: alex.personID).diary)
    #expect(throws: StoreError.self) { try sam.move(id, to: alex) }
    try home.household.remove(alex.personID)
    #expect(throws: HouseholdError.removed(alex.personID)) { try sam.move(id, to: alex) }
    #expect(try sam.diary().history.count == 1)
  }

  /// A crash between the two commits leaves the first diary as it was before the move.
  @Test func aMoveThatWasCutShortCanBeFinishedOrUndone() throws {
    let path = home.household.files.diary
    let before = try Files.read(path)
    try sam.move(id, to: alex)
    try Files.write(before, to: path)
    #expect(try counts() == [1, 1, 1, 1])
    _ = try alex.undo()
    #expect(try counts() == [1, 1, 0, 0])

    _ = try alex.redo()
    try sam.move(id, to: alex)
    #expect(try counts() == [0, 0, 1, 1])
  }
}
