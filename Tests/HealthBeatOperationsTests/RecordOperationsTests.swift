import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import TestSupport
import Testing

struct RecordOperationsTests {
  let folder: ScratchFolder
  let operations: DiaryOperations
  /// A weigh-in with a waist and hips.
  let entry: Entry

  init() throws {
    folder = try ScratchFolder()
    operations = DiaryOperations(folder: folder.path)
    try operations.add(
      weighIn("2026-03-05 07:30", "80"),
      measurements: [measurement("waist", "90"), measurement("hips", "100")])
    entry = try operations.diary().history[0]
  }

  private var measurements: [Saved<Measurement>] {
    get throws { try operations.diary().records.measurements }
  }

  private var values: [Double] { get throws { try measurements.map(\.value.value) } }

  /// Checks that `change` is one step of the undo history, and returns what undoing it says.
  @discardableResult
  private func expectOneChange(_ change: () throws -> Void) throws -> String? {
    let before = try operations.diary()
    try change()
    let after = try operations.diary()
    #expect(after.history != before.history || after.records != before.records)
    let message = try operations.undo()?.message
    #expect(try operations.diary().history == before.history)
    #expect(try operations.diary().records == before.records)
    _ = try operations.redo()
    // A fresh store reads everything, and must agree with the one that read only what was new.
    for diary in try [operations.diary(), DiaryOperations(folder: folder.path).verifiedDiary()] {
      #expect(diary.history == after.history)
      #expect(diary.records == after.records)
    }
    return message
  }

  @Test func measurementsAreAddedMovedAndDeletedWithTheirWeighIn() throws {
    #expect(try measurements.map(\.value.moment) == [entry.moment, entry.moment])
    let moment = Moment(date: day("2026-02-01"))
    try expectOneChange { try operations.edit(entry.id) { $0.moment = moment } }
    #expect(try measurements.map(\.value.moment) == [moment, moment])

    try operations.add(measurement("neck", "40", on: "2026-02-01"))
    let message = try expectOneChange { try operations.delete(entry.id) }
    #expect(message?.contains("deleting the weigh-in") == true)
    #expect(try values == [40])
  }

  @Test func aFormsEditsAreOneChangeAndSpareWhatWasChangedMeanwhile() throws {
    let opened = try measurements
    let meanwhile = try MeasurementEdits(from: [opened[1]], to: [measurement("hips", "99")])
    _ = try operations.saveEdit(of: entry, as: entry.weighIn, measurements: meanwhile)
    var typed = entry.weighIn
    typed.note = "edited"
    let edits = try MeasurementEdits(
      from: opened, to: [measurement("waist", "89"), opened[1].value, measurement("neck", "40")])
    try expectOneChange { _ = try operations.saveEdit(of: entry, as: typed, measurements: edits) }
    #expect(try values == [89, 99, 40])
    #expect(try operations.diary().records.measurements(with: entry).count == 3)
  }

  @Test func aFormWhoseWeighInWasDeletedMeanwhileIsSavedWhole() throws {
    let opened = try measurements
    try operations.delete(entry.id)
    let edits = MeasurementEdits(from: opened, to: opened.map(\.value))
    let id = try operations.saveEdit(of: entry, as: entry.weighIn, measurements: edits)
    #expect(try measurements.map(\.value.weighIn) == [id, id])
  }

  @Test func aMeasurementLeavesItsWeighInOnlyIfItIsGivenAnotherMoment() throws {
    try operations.edit(entry.id) { $0.moment.date = day("2026-03-06") }
    let id = try measurements[0].id
    let kept = try operations.edit(id) { (waist: inout Measurement) in
      waist = try Measurement(
        .waist, thousandths: 88_000, unit: .centimetres, at: waist.moment, weighIn: waist.weighIn)
    }
    #expect(kept.weighIn == entry.id && kept.date == day("2026-03-06"))
    try operations.edit(id) { (waist: inout Measurement) in waist.moment.date = day("2026-01-01") }
    try operations.delete(entry.id)
    #expect(try measurements.map(\.value.date) == [day("2026-01-01")])
  }

  @Test func entriesAndRecordsAreDeletedTogether() throws {
    let note = try operations.add(noteEvent("Flu"))
    let message = try expectOneChange {
      let count = try operations.delete(all: [entry.id], records: [note, RecordID(bits: 1)]).value
      #expect(count == 2)
    }
    #expect(message == "Undone: deleting 2 items")
    #expect(try operations.diary().records.isEmpty)
    #expect(throws: StoreError.noSuchRecord(note)) { try operations.delete(note) }
  }

  @Test func looseMeasurementsAndANoteAreOneChange() throws {
    let edits = try MeasurementEdits(to: [measurement("neck", "40"), measurement("calf", "38")])
    try expectOneChange { try operations.save(edits, adding: [noteEvent("Taped")]) }
    #expect(try values == [40, 38, 90, 100])
  }

  @Test func anEventsFormKeepsTheFieldsThatWereChangedMeanwhile() throws {
    func dose(_ amount: String, _ site: String) throws -> DiaryEvent {
      try DiaryEvent(.dose, label: "Tirzepatide", at: entry.moment, amount: amount, site: site)
    }
    let opened = try Saved(id: operations.add(dose("5 mg", "arm")), value: dose("5 mg", "arm"))
    try operations.edit(opened.id) { $0 = try dose("5 mg", "thigh") }
    try operations.saveEdit(of: opened, as: dose("7.5 mg", "arm"))
    #expect(try operations.diary().records.events.map(\.value) == [dose("7.5 mg", "thigh")])
    #expect(throws: StoreError.noSuchRecord(opened.id)) {
      try operations.edit(opened.id) { (_: inout Measurement) in }
    }
  }

  @Test func recordsOfOneMomentKeepTheOrderInWhichTheyWereAdded() throws {
    let labels = (0..<12).map(String.init)
    for label in labels { try operations.add(noteEvent(label)) }
    #expect(try operations.diary().records.events.map(\.value.label) == labels)
  }

  @Test func anOwnKindIsDefinedOnceAndFoundByItsName() throws {
    let kind = try operations.defineKind(named: " Blood  sugar", unit: "mmol/L")
    #expect(try operations.defineKind(named: "BLOOD SUGAR", unit: "mmol/L") == kind)
    let records = try operations.diary().records
    #expect(records.definedKinds.map(\.value.name) == ["Blood sugar"])
    #expect(try records.kind(named: "blood-sugar") == kind)
    #expect(try records.kind(named: "body water").name == "water")
    #expect(throws: RecordError.noSuchKind("blood")) { try records.kind(named: "blood") }
    #expect(throws: RecordError.nameTaken("blood sugar")) {
      try operations.defineKind(named: "blood sugar", unit: "mg/dL")
    }
  }

  @Test(arguments: ["waist", "Upper Arm", "Body Water", "Weight", "body fat", "BMI", "lean-mass"])
  func anOwnKindCannotTakeAnotherSeriesName(name: String) {
    #expect(throws: RecordError.nameTaken(name)) {
      try operations.defineKind(named: name, unit: "cm")
    }
  }
}
