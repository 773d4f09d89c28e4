import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatApp

@Suite struct EntryFormTests {
  let today = day("2026-06-01")

  private func result(_ form: EntryForm) throws -> WeighIn {
    try form.weighIn(today: today, zone: #require(Zone(named: "Europe/Berlin")))
  }

  @Test(arguments: WeightUnit.allCases)
  func editingTheNoteChangesNothingElse(unit: WeightUnit) throws {
    for tenths in 800...4000 where tenths % 7 == 0 {
      var original = try weighIn("2026-03-01 07:30:15", "\(tenths / 10).\(tenths % 10) lb")
      original.moment.utcOffset = UTCOffset(minutes: 540)
      let diary = try diary(history([original]), unit: unit)
      var form = EntryForm(editing: .weighIn(diary.history[0]), in: diary, today: today)
      form.switchUnit()
      (form.texts.note, original.note) = ("new", "new")
      #expect(try result(form) == original)
    }
  }

  @Test func aTypedTimeOutlastsAChangeOfDate() throws {
    let now = try weighIn("2026-06-01 07:30", "80").moment
    var form = EntryForm(addingTo: try diary(history([weighIn("2026-03-01", "80")])), now: now)
    form.texts.time = "6:15"
    form.texts.date = "yesterday"
    form.fitTimeToDate(today: today)
    #expect(try result(form).moment.time == LocalTime(hour: 6, minute: 15))
  }

  @Test func anEditedEntryKeepsItsTimeOnAnotherDate() throws {
    let diary = try diary(history([weighIn("2026-06-01 07:30", "80")]))
    let entry = diary.history[0]
    var form = EntryForm(editing: .weighIn(entry), in: diary, today: today)
    form.texts.date = "yesterday"
    form.fitTimeToDate(today: today)
    #expect(try result(form).moment.time == entry.moment.time)
  }

  @Test func typedDigitsTakeTheNewUnitAndAPrefillIsConverted() throws {
    var form = EntryForm(
      addingTo: try diary(history([weighIn("2026-03-01", "80")])), now: Moment(date: today))
    form.switchUnit()
    #expect(form.texts.weight == "176.4" && !form.hasChanges)
    form.texts.weight = "12 11"
    form.switchUnit()
    #expect(try result(form).weight == Weight(parsing: "179 lb"))
  }

  @Test func aSteppedWeightIsConverted() throws {
    var form = EntryForm(
      addingTo: try diary(history([weighIn("2026-03-01", "80")])), now: Moment(date: today))
    form.step(by: 2)
    form.switchUnit()
    #expect(form.texts.weight == "176.8")
  }

  @Test func stepsStartSomewhereAndStayInRange() throws {
    var form = EntryForm(addingTo: try diary(History()), now: Moment(date: today))
    form.step(by: 1)
    form.step(by: -3)
    #expect(form.texts.weight == "69.7")
    form.texts.weight = "700"
    form.step(by: 1)
    #expect(form.texts.weight == "700")
  }

  @Test(arguments: [(WeightUnit.kilograms, "3.309"), (.pounds, "7 lb 6 oz")])
  func aBabysWeightStepsByTenGramsOrAnOunce(unit: WeightUnit, stepped: String) throws {
    let diary = try diary(history([weighIn("2026-03-01", "7 lb 4 oz")]), unit: unit)
    var form = EntryForm(addingTo: diary, now: Moment(date: today))
    form.step(by: 2)
    #expect(form.texts.weight == stepped)
  }

  @Test(arguments: [(PersonKind.child, "3480 g"), (.adult, "34.8 kg")])
  func aChildsFirstWeightMayBeInGrams(kind: PersonKind, suggested: String) throws {
    var settings = Settings()
    settings.profile.kind = kind
    let diary = Diary(history: History(), settings: settings, localeUnit: .kilograms)
    var form = EntryForm(addingTo: diary, now: Moment(date: today))
    form.texts.weight = "3480"
    let error = #expect(throws: EntryForm.FieldError.self) { try result(form) }
    #expect(try error?.suggestion == Weight(parsing: suggested))
  }

  @Test(arguments: [
    ("13.4", WeightUnit.stones, "Read as 13 st 5.6 lb" as String?),
    ("13 4", .stones, "Read as 13 st 4.0 lb"),
    ("12st11", .kilograms, "Read as 12 st 11.0 lb"), ("3290g", .pounds, "Read as 3.290 kg"),
    ("13 st 4.0 lb", .stones, nil), ("81.4", .kilograms, nil), ("180 lb", .stones, nil),
  ])
  func stonesAndGramsAreEchoed(typed: String, unit: WeightUnit, echo: String?) {
    #expect(WeightEcho(of: typed, unit: unit)?.text == echo)
  }

  @Test func aNewDateTakesTheZonesOffsetThen() throws {
    var form = EntryForm(
      addingTo: try diary(History()),
      now: Moment(unixSeconds: 1_780_300_000, utcOffset: UTCOffset(minutes: 120)))
    (form.texts.weight, form.texts.date) = ("80", "2026-01-15")
    #expect(try result(form).moment.utcOffset?.minutes == 60)
    form.texts.time = " "
    #expect(try result(form).moment == Moment(date: day("2026-01-15")))
    form.texts.date = "2026-06-03"
    #expect(throws: EntryForm.FieldError(field: .date, reason: .dateOutOfRange)) {
      try result(form)
    }
  }
}
