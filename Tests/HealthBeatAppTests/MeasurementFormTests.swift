import HealthBeatModel
import HealthBeatWording
import Platform
import TestSupport
import Testing

@testable import HealthBeatApp

@Suite struct MeasurementFormTests {
  private let today = day("2026-06-01")
  private let scaleKinds = [
    ("muscle-mass", "55"), ("bone-mass", "3"), ("water", "55"), ("skeletal-muscle", "40"),
    ("visceral-fat", "7"), ("pulse", "62"),
  ]

  /// A new form with the last weight suggested, and with a field for the waist.
  private func newForm() throws -> EntryForm {
    var builder = DiaryBuilder(try history([weighIn("2026-05-30", "80")]))
    try builder.measure("waist", "91", at: "2026-05-01")
    return EntryForm(addingTo: builder.diary, now: try moment("2026-06-01 07:30"))
  }

  private func draft(_ form: EntryForm) throws -> EntryDraft {
    try form.draft(today: today, zone: berlin())
  }

  private func refusal(_ form: EntryForm) -> EntryForm.FieldError? {
    #expect(throws: EntryForm.FieldError.self) { try draft(form) }
  }

  @Test func theSuggestedWeightIsNotSavedWithAMeasurement() throws {
    var form = try newForm()
    #expect(try draft(form).weighIn?.weight.kilograms == 80)
    form.switchUnit()
    form.measurements[0].text = "90"
    #expect(try draft(form).weighIn == nil)
    form.withdrawSuggestedWeight()
    #expect(form.texts.weight.isEmpty && form.title == "New Measurement")
    #expect(form.weightHint.correction?.buttonTitle == "Use 176.4 lb")
    #expect(try draft(form).measurements.added.map(\.text) == ["90 cm"])
    form.measurements[0].text = ""
    #expect(refusal(form)?.field == .weight)
  }

  @Test func askingForAMeasurementAndTypingNothingSavesNoWeight() throws {
    var form = try newForm()
    let pulse = try #require(MeasurementKind(builtIn: "pulse"))
    let index = form.choose(pulse, of: try diary(History()))
    #expect(index == 1 && form.texts.weight.isEmpty)
    #expect(refusal(form) == EntryForm.FieldError(field: .measurement(1), reason: .empty))
  }

  @Test(arguments: [true, false])
  func aWeightThatWasTypedOrSteppedStays(isStepped: Bool) throws {
    var form = try newForm()
    if isStepped { for steps in [1, -1] { form.step(by: steps) } } else { form.confirmWeight() }
    form.measurements[0].text = "90"
    form.withdrawSuggestedWeight()
    #expect(try draft(form).weighIn?.weight.kilograms == 80)
    #expect(try draft(form).measurements.added.count == 1)
  }

  @Test func nothingTypedIsLostForLackOfAWeight() throws {
    var form = try newForm()
    form.measurements[0].text = "90"
    form.texts.note = "After lunch"
    #expect(
      try draft(form).note
        == DiaryEvent(.note, label: "After lunch", at: moment("2026-06-01 07:30")))
    form.texts.bodyFat = "21"
    #expect(refusal(form)?.message == "Body fat needs a weight. Enter that too.")
  }

  @Test func anAbsurdValueIsRefusedAtItsField() throws {
    var form = try newForm()
    form.measurements[0].text = "900"
    let message = "Waist must be from 10 to 300 cm."
    #expect(refusal(form) == EntryForm.FieldError(field: .measurement(0), message: message))
  }

  @Test func aScalesKindsWaitBehindAButton() throws {
    var builder = DiaryBuilder()
    for (key, value) in scaleKinds {
      try builder.measure(key, value, at: "2026-05-01", isImported: true)
    }
    try builder.measure("waist", "36 in", at: "2026-04-01")
    try builder.measure("neck", "40", at: "2024-04-01")
    var form = EntryForm(addingTo: builder.diary, now: Moment(date: today))
    #expect(form.measurements.map(\.title) == ["Waist (in)"])
    #expect(form.foldedMeasurements.map(\.kind.name) == scaleKinds.map(\.0))
    _ = form.choose(form.foldedMeasurements[2].kind, of: builder.diary)
    form.unfoldMeasurements()
    #expect(form.measurements.count == 7 && form.foldedMeasurements.isEmpty)
  }

  @Test func aFewImportedKindsHaveFields() throws {
    var builder = DiaryBuilder()
    try builder.measure("waist", "90", at: "2026-05-01", isImported: true)
    #expect(UsedKinds(in: builder.diary.records, today: today).shown == [.waist])
  }

  @Test(arguments: CalmMode.allCases)
  func anEditTouchesOnlyWhatWasChangedOrRemoved(mode: CalmMode) throws {
    var original = try weighIn("2026-05-30 07:00", "80")
    original.bodyFat = try BodyFat(parsing: "21.5")
    var builder = DiaryBuilder(history([original]))
    builder.calmMode = mode
    let entry = builder.history[0]
    for key in ["waist", "hips", "neck"] {
      try builder.measure(key, "36 1/16 in", at: "2026-05-30", with: entry)
    }
    var form = EntryForm(editing: .weighIn(entry), in: builder.diary, today: today)
    #expect(form.measurements.allSatisfy { $0.text.isEmpty != mode.showsReadings })
    #expect(try draft(form).weighIn == original && draft(form).measurements.isEmpty)
    #expect(!form.hasChanges)
    form.removeBodyFat()
    #expect(try form.hasChanges && draft(form).weighIn?.bodyFat == nil)
    form.measurements[0].text = "35"
    form.measurements[1].remove()
    let edits = try draft(form).measurements
    #expect(edits.changed.map(\.value.text) == ["35 in"] && edits.added.isEmpty)
    #expect(edits.removed == [form.measurements[1].original?.id])
  }

  @Test func measurementsWithoutAWeighInMoveTogetherAndCannotAllBeEmptied() throws {
    var builder = DiaryBuilder()
    for key in ["waist", "hips"] { try builder.measure(key, "90", at: "2026-05-30 07:00") }
    var form = EntryForm(editing: Timeline(builder.diary)[0], in: builder.diary, today: today)
    form.texts.date = "yesterday"
    #expect(try draft(form).measurements.changed.map(\.value.date) == [today - 1, today - 1])
    for index in 0..<2 { form.measurements[index].text = " " }
    #expect(refusal(form)?.field == .measurement(0))
  }
}
