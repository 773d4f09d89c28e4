import HealthBeatModel
import TestSupport
import Testing

/// One reminder on a computer whose clock the test sets. 2 March 2026 is a Monday.
private struct Clockwork {
  var reminder: Reminder
  var state = ReminderState()
  var weighIns: [WeighIn] = []
  var doses: [DiaryEvent] = []

  init(_ schedule: Reminder.Schedule = .weighIn(weekdays: Reminder.allWeekdays), at time: String)
    throws
  {
    reminder = Reminder(schedule, at: try #require(LocalTime(iso: time)))
  }

  var diary: Diary {
    let events = doses.map { Saved(id: RecordID(derivedFrom: "\($0)"), value: $0) }
    let history = history(weighIns)
    return Diary(
      history: history, settings: Settings(), records: Records(events: events, beside: history),
      localeUnit: .kilograms)
  }

  mutating func look(_ when: String, hoursEast: Int = 0) -> ReminderState.Step? {
    look(at: moment(when, hoursEast: hoursEast))
  }

  mutating func look(at now: Moment) -> ReminderState.Step? {
    state.advance(to: now, for: reminder, in: diary)
  }

  mutating func logDose(_ medicine: String, on when: String) throws {
    doses.append(try DiaryEvent(.dose, label: medicine, at: moment(when)))
  }
}

/// A moment in March 2026, from text such as `"02 07:30"`.
private func moment(_ when: String, hoursEast: Int = 0) -> Moment {
  Moment(
    date: day("2026-03-\(when.prefix(2))"), time: LocalTime(iso: when.suffix(5)),
    utcOffset: UTCOffset(minutes: hoursEast * 60))
}

@Suite struct ReminderTests {
  @Test func itComesOnceAtItsTimeOnItsDays() throws {
    var clock = try Clockwork(.weighIn(weekdays: [1, 4]), at: "07:30")
    #expect(clock.look("02 07:29") == nil)
    #expect(clock.look("02 07:30") == .show)
    #expect(clock.look("02 07:31") == nil)
    #expect(clock.look("03 07:30") == .withdraw)
    #expect(clock.look("04 07:30") == nil)
    #expect(clock.look("05 07:30") == .show)
  }

  @Test func aWeighInKeepsItQuietOrWithdrawsIt() throws {
    var clock = try Clockwork(at: "07:30")
    clock.weighIns.append(try weighIn("2026-03-02 06:00", "80"))
    #expect(clock.look("02 07:30") == nil)
    #expect(clock.look("03 07:30") == .show)
    clock.weighIns.append(try weighIn("2026-03-03", "80"))
    #expect(clock.look("03 07:40") == .withdraw)
    #expect(clock.look("03 07:41") == nil)
  }

  @Test func afterSleepItComesThatDayOnly() throws {
    var clock = try Clockwork(.weighIn(weekdays: [1, 2]), at: "07:30")
    #expect(clock.look("02 06:00") == nil)
    #expect(clock.look("02 22:00") == .show)
    clock.state.dismiss()
    #expect(clock.look("04 08:00") == nil)
  }

  @Test func itCanBePutOffForAnHourAlsoOverMidnight() throws {
    var clock = try Clockwork(.weighIn(weekdays: [1]), at: "23:00")
    #expect(clock.look("02 23:00") == .show)
    clock.state.putOff(at: moment("02 23:20"))
    #expect(clock.look("03 00:19") == nil)
    #expect(clock.look("03 00:20") == .show)
    #expect(clock.look("03 00:21") == nil)
    clock.state.putOff(at: moment("03 00:30"))
    clock.weighIns.append(try weighIn("2026-03-03 00:40", "80"))
    #expect(clock.look("03 01:30") == nil)
  }

  @Test func whatIsPutOffIsNotCarriedIntoALaterDayOrStretchedByTheClock() throws {
    var clock = try Clockwork(.weighIn(weekdays: [1]), at: "07:30")
    #expect(clock.look("02 12:00") == .show)
    clock.state.putOff(at: moment("02 12:00"))
    #expect(clock.look("02 09:00") == nil)
    #expect(clock.look("02 10:00") == .show)
    clock.state.putOff(at: moment("02 10:00"))
    #expect(clock.look("03 09:00") == nil)
  }

  @Test func aZoneThatEndsTheDayEarlyDoesNotSkipIt() throws {
    var clock = try Clockwork(at: "22:00")
    #expect(clock.look("02 20:00") == nil)
    #expect(clock.look("03 02:01", hoursEast: 6) == .show)
    #expect(clock.look("03 02:02", hoursEast: 6) == nil)
    #expect(clock.look("02 22:00") == nil)
    #expect(clock.look("03 22:00") == .show)
  }

  @Test func aClockThatWasYearsAheadDoesNotSilenceIt() throws {
    var clock = try Clockwork(at: "07:30")
    #expect(clock.look("02 07:30") == .show)
    #expect(clock.look(at: Moment(date: day("2031-01-01"), time: clock.reminder.time)) == .show)
    #expect(clock.look("02 07:35") == nil)
    #expect(clock.look("03 07:30") == .show)
  }

  @Test func movingItToLaterInTheDayGivesItAgainAndToEarlierDoesNot() throws {
    var clock = try Clockwork(at: "07:30")
    clock.state.passOver(clock.reminder, at: moment("02 09:00"))
    #expect(clock.look("02 09:00") == nil)
    clock.reminder.time = try #require(LocalTime(iso: "07:00"))
    #expect(clock.look("02 09:01") == nil)
    clock.reminder.time = try #require(LocalTime(iso: "10:00"))
    #expect(clock.look("02 09:02") == nil)
    #expect(clock.look("02 10:00") == .show)
  }

  @Test func aDoseIsCountedFromTheLastOfItsMedicine() throws {
    var clock = try Clockwork(.dose(medicine: "Iron", everyDays: 7), at: "09:00")
    #expect(clock.look("01 09:00") == nil)
    try clock.logDose("iron", on: "02 08:00")
    try clock.logDose("Zinc", on: "04 08:00")
    clock.weighIns.append(try weighIn("2026-03-09 06:00", "80"))
    var shown: [Int] = []
    for date in 2...27 {
      if date == 19 { try clock.logDose("Iron", on: "19 08:00") }
      if clock.look("\(padded(date, to: 2)) 09:00") == .show { shown.append(date) }
    }
    #expect(shown == [9, 16, 26])
  }

  @Test func aDoseWithdrawsItsReminder() throws {
    var clock = try Clockwork(.dose(medicine: "Iron", everyDays: 1), at: "09:00")
    try clock.logDose("Iron", on: "02 08:00")
    #expect(clock.look("03 09:00") == .show)
    try clock.logDose("Iron", on: "03 09:05")
    #expect(clock.look("03 09:05") == .withdraw)
  }

  /// The computer sleeps, travels and has its clock set at random.
  @Test(arguments: 1...40 as ClosedRange<UInt64>)
  func noDayIsSkippedOrDoubled(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let weekdays = Set((1...7).shuffled(using: &random).prefix(.random(in: 1...7, using: &random)))
    var clock = try Clockwork(.weighIn(weekdays: weekdays), at: "00:00")
    clock.reminder.time = try #require(
      LocalTime(secondOfDay: 60 * .random(in: 0..<1440, using: &random)))
    var unixSeconds = moment("02 00:00").unixSeconds
    var hoursEast = 0
    var remindedDays: [LocalDate] = []

    for _ in 0..<600 {
      switch Int.random(in: 0..<40, using: &random) {
      case 0: unixSeconds += .random(in: 0...200_000, using: &random)
      case 1: unixSeconds -= .random(in: 0...50_000, using: &random)
      case 2: hoursEast = .random(in: -12...14, using: &random)
      default: unixSeconds += .random(in: 60...7200, using: &random)
      }
      let now = Moment(unixSeconds: unixSeconds, utcOffset: UTCOffset(minutes: hoursEast * 60))
      if Int.random(in: 0..<50, using: &random) == 0 {
        clock.weighIns.append(try weighIn("\(now.date)", "80"))
      }
      let hasWeighed = clock.weighIns.contains { $0.moment.date == now.date }
      let isPastItsTime = try #require(now.time) >= clock.reminder.time

      if clock.look(at: now) == .show {
        let day = try #require(clock.state.given.last).date
        #expect(!remindedDays.contains(day) && weekdays.contains(day.weekday) && !hasWeighed)
        #expect(day == now.date ? isPastItsTime : day < now.date && day >= now.date - 2)
        remindedDays.append(day)
      }
      if isPastItsTime, weekdays.contains(now.date.weekday), !hasWeighed {
        #expect(clock.state.given.contains { $0.date == now.date })
      }
      if hasWeighed { #expect(!clock.state.isShowing) }
    }
    #expect(!remindedDays.isEmpty)
  }
}
