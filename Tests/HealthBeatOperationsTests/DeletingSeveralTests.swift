import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import TestSupport
import Testing

struct DeletingSeveralTests {
  @Test func oneUndoBringsThemAllBack() throws {
    let folder = try ScratchFolder()
    let operations = DiaryOperations(folder: folder.path)
    let ids = try (1...4).map { try operations.add(weighIn("2026-02-0\($0)", "80")) }
    try operations.delete(ids[0])
    let before = try operations.diary().history

    #expect(try operations.delete(all: [ids[0], ids[1], ids[2], ids[2]]).value == 2)
    #expect(try operations.diary().history.map(\.id) == [ids[3]])
    #expect(try operations.undo()?.message == "Undone: deleting 2 weigh-ins")
    #expect(try operations.diary().history == before)
    #expect(try operations.redo()?.message == "Redone: deleting 2 weigh-ins")
    #expect(try operations.diary().history.map(\.id) == [ids[3]])
    #expect(try operations.delete(all: [ids[1]]).change == nil)
    try operations.verify()
    withExtendedLifetime(folder) {}
  }
}
