import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import TestSupport
import Testing

struct DiaryOperationsTests {
  let folder: ScratchFolder
  let operations: DiaryOperations

  init() throws {
    folder = try ScratchFolder()
    operations = DiaryOperations(folder: folder.path)
  }

  @Test func settingTheSameGoalAgainKeepsItsProgress() throws {
    let first = try Goal(parsing: "75 kg", startDate: day("2026-01-01"), startKilograms: 90)
    try operations.setGoal(first)
    let again = try Goal(parsing: "75 kg", startDate: day("2026-06-01"), startKilograms: 80)
    #expect(try operations.setGoal(again) == nil)
    #expect(try operations.settings().goal == first)
  }

  @Test func aNewTargetKeepsTheStartAndTheTargetDate() throws {
    let today = day("2026-06-01")
    try operations.add(weighIn("2026-02-01", "88"))
    try operations.setGoal(Goal(parsing: "78 kg", startDate: today, startKilograms: 80))
    try operations.setGoalDate(day("2026-12-01"), today: today)
    try operations.setGoalStart(day("2026-02-01"), today: today)
    try operations.setGoal(Goal(parsing: "77.5 kg", startDate: today, startKilograms: 80))
    let plan = try operations.settings().goalPlan
    #expect(plan?.goal.storedText == "77.5 kg;2026-02-01;88")
    #expect(plan?.targetDate == day("2026-12-01"))

    try operations.setGoal(nil)
    #expect(try operations.settings() == Settings())
    _ = try operations.undo()
    #expect(try operations.settings().goalPlan == plan)
  }

  @Test func onlyTheFirstWeighInChoosesTheDiarysUnit() throws {
    try operations.add(weighIn("2026-03-01", "180 lb"), chosenUnit: .stones)
    try operations.add(weighIn("2026-03-02", "180 lb"), chosenUnit: .pounds)
    #expect(try operations.settings().unit == .stones)
  }

  @Test func aSavedFormKeepsAFieldThatWasChangedElsewhere() throws {
    let id = try operations.add(weighIn("2026-03-01", "80"))
    let original = try #require(try operations.diary().history.entry(id))
    try operations.edit(id) { $0.note = "from elsewhere" }
    #expect(try operations.saveEdit(of: original, as: weighIn("2026-03-01", "81")) == id)
    let expected = try weighIn("2026-03-01", "81", note: "from elsewhere")
    #expect(try operations.diary().history.map(\.weighIn) == [expected])
  }

  @Test func aSavedFormOutlivesADeletionElsewhere() throws {
    let id = try operations.add(weighIn("2026-03-01", "80"))
    let original = try #require(try operations.diary().history.entry(id))
    try operations.delete(id)
    let typed = try weighIn("2026-03-01", "81")
    let newID = try operations.saveEdit(of: original, as: typed)
    #expect(try operations.diary().history.entry(newID)?.weighIn == typed)
  }
}
