import HealthBeatModel
import HealthBeatOperations
import Platform
import TestSupport
import Testing

@Suite struct ReminderStorageTests {
  @Test(arguments: [
    ("7:30", "07:30"), ("07:30 mon,thu", "07:30 mon,thu"),
    ("7:30 pm Thursday, MON", "19:30 mon,thu"),
    ("0730 sat-tue", "07:30 mon,tue,sat,sun"), ("07:30:45 mon-sun", "07:30"),
  ])
  func aWeighInReminderIsReadAsPeopleTypeIt(typed: String, kept: String) throws {
    #expect(try Reminder(weighIn: typed).commandText == kept)
  }

  @Test(arguments: ["", "mon", "25:00", "07:30 mo", "07:30 mon-", "07:30 -", "07:30 1"])
  func otherTextIsRefused(typed: String) {
    #expect(throws: (any Error).self) { try Reminder(weighIn: typed) }
  }

  @Test(arguments: ["Iron", "days", "day 2 every 3", "B; 12 = [x] \\n", "維生素"], [1, 7])
  func anyMedicineIsKeptAsItWasLogged(medicine: String, days: Int) throws {
    let folder = try ScratchFolder()
    let operations = DiaryOperations(folder: folder.path)
    _ = try operations.add(DiaryEvent(.dose, label: medicine, at: Moment(date: day("2026-03-02"))))
    try operations.setReminders([Reminder(dose: "9 every \(days)")])
    let time = try #require(LocalTime(hour: 9, minute: 0))
    #expect(
      operations.reminders == [Reminder(.dose(medicine: medicine, everyDays: days), at: time)])
  }

  @Test func statesAreKept() throws {
    let folder = try ScratchFolder()
    let operations = DiaryOperations(folder: folder.path)
    let monday = day("2026-03-02")
    let given = [Moment(date: monday, time: LocalTime(hour: 7, minute: 30))]
    let states = [
      "a": ReminderState(given: given, notice: .showing(day: monday, since: monday + 1)),
      "b": ReminderState(
        notice: .putOff(day: monday, untilUnixSeconds: 1_772_440_000),
        utcOffset: UTCOffset(minutes: -210)),
      "c": ReminderState(),
    ]
    try operations.saveReminderStates(states)
    #expect(operations.reminderStates == states)
  }

  @Test func onlyThoseWhoArePresentNeedTheService() throws {
    let folder = try ScratchFolder()
    let household = Household(folder: folder.path)
    let sam = try household.add(named: "Sam")
    #expect(!household.needsService)
    try household.operations(for: sam.id).setReminders([Reminder(weighIn: "07:30")])
    #expect(household.needsService)
    try household.remove(sam.id)
    #expect(!household.needsService)
    try household.erase(sam)
    #expect(household.operations(for: sam.id).reminders.isEmpty)
  }
}
