import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatApp

@Suite struct EventFormTests {
  private let today = day("2026-06-01")

  private func event(_ form: EventForm) throws -> DiaryEvent {
    try form.event(today: today, zone: berlin())
  }

  private func newForm(after dose: String? = nil) throws -> (EventForm, Records) {
    var builder = DiaryBuilder()
    if let dose {
      builder.add(
        try DiaryEvent(.dose, label: "Semaglutide", at: moment(dose), amount: "1 mg", site: "Arm"))
    }
    let records = builder.diary.records
    return (EventForm(addingTo: records, now: try moment("2026-06-01 07:30")), records)
  }

  @Test func aRecentDoseIsFilledInWithoutItsSite() throws {
    var (form, records) = try newForm(after: "2026-05-31")
    let now = try moment("2026-06-01 07:30")
    #expect(try event(form) == DiaryEvent(.dose, label: "Semaglutide", at: now, amount: "1 mg"))
    #expect(form.lastSite == "Arm" && form.alreadyLoggedText(in: records, today: today) == nil)
    form.texts[.date] = "yesterday"
    form.fitTimeToDate(today: today)
    #expect(try event(form).moment.time == nil)
    #expect(form.alreadyLoggedText(in: records, today: today) != nil)
    #expect(try newForm(after: "2025-06-01").0.kind == .note)
  }

  @Test func anotherKindTakesNothingFromTheDose() throws {
    var (form, _) = try newForm(after: "2026-05-25")
    form.kind = .phase
    form.texts[.phaseName] = " Summer  cut "
    #expect(try event(form) == DiaryEvent(.phase, label: "Summer cut", at: Moment(date: today)))
  }

  @Test(arguments: [
    ("5/20", "2026-05-20"), ("today", "2026-06-01"), ("8/14", "2026-08-14"), ("1/5", "2027-01-05"),
  ])
  func anEndWithoutAYearFollowsTheStart(typed: String, end: String) throws {
    var (form, _) = try newForm()
    form.kind = .phase
    form.texts.merge([.phaseName: "Cut", .date: "2026-05-01", .end: typed]) { $1 }
    #expect(try event(form).until == day(end))
  }

  @Test(arguments: [
    (DiaryEvent.Kind.note, EventForm.Field.note, " "), (.dose, .medicine, ""),
    (.dose, .amount, String(repeating: "9", count: 101)), (.dose, .time, "25:00"),
    (.phase, .phaseName, ""), (.phase, .date, "soon"), (.phase, .end, "2026-05-31"),
  ])
  func anErrorNamesItsField(kind: DiaryEvent.Kind, field: EventForm.Field, text: String) throws {
    var (form, _) = try newForm()
    form.kind = kind
    form.texts.merge([.note: "a", .medicine: "b", .phaseName: "c"]) { $1 }
    form.texts[field] = text
    #expect(#expect(throws: EventForm.FieldError.self) { try event(form) }?.field == field)
  }

  @Test(arguments: DiaryEvent.Kind.allCases)
  func anEditKeepsWhatItsFieldsCannotShow(kind: DiaryEvent.Kind) throws {
    let original = try DiaryEvent(
      kind, label: "a\u{202E}b", at: moment("2026-05-01 07:30:15"), until: day("2026-05-09"),
      amount: "1\u{FFFF}", site: "Arm")
    let form = EventForm(editing: Saved(id: RecordID(bits: 1), value: original))
    #expect(try event(form) == original && !form.hasChanges)
  }
}
