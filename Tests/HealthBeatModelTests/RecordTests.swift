import HealthBeatModel
import TestSupport
import Testing

struct RecordTests {
  @Test func everyValueComesBackFromItsRecordAndNamesItsFields() throws {
    func check<Value: RecordValue>(_ value: Value) {
      let record = Record(value)
      #expect(Value(record) == value)
      #expect(Set(record.fields.keys).isSubset(of: Value.fieldGroups.joined()))
    }
    var random = SeededGenerator(seed: 1)
    let own = try MeasurementKind(own: "Blood sugar", unit: "mmol/L")
    check(own)
    for kind in MeasurementKind.builtIn + [own] {
      for unit in kind.units {
        let moment = Moment(
          date: day("2020-01-01") + .random(in: 0...2000, using: &random),
          time: LocalTime(secondOfDay: .random(in: -40_000..<86_400, using: &random)),
          utcOffset: UTCOffset(minutes: .random(in: -1500...1500, using: &random)))
        let value = Double.random(in: kind.limits, using: &random) / unit.metricSize
        check(
          try Measurement(
            kind, thousandths: roundedThousandths(value), unit: unit, at: moment,
            weighIn: .random(using: &random)))
        check(
          try DiaryEvent(
            .dose, label: kind.name, at: moment, until: moment.date, amount: "1 mg", site: "arm"))
      }
    }
  }

  @Test(arguments: [
    ("kind", "wingspan"), ("unit", "ell"), ("thousandths", "9223372036854775807"),
    ("thousandths", "1.5"), ("date", "1899-12-31"), ("date", "soon"),
  ])
  func aMeasurementThatCannotBeReadIsUnknown(field: String, value: String) throws {
    var record = Record(try measurement("waist", "90"))
    record.fields[field] = value
    #expect(RecordMeaning(record) == .unknown(record))
  }

  @Test func anEventNeedsALabelAndCannotEndBeforeItStarts() throws {
    let moment = Moment(date: day("2026-03-01"))
    #expect(throws: RecordError.labelMissing(.dose)) {
      try DiaryEvent(.dose, label: " \n", at: moment)
    }
    #expect(throws: RecordError.endsBeforeStart) {
      try DiaryEvent(.phase, label: "Cut", at: moment, until: moment.date - 1)
    }
    #expect(throws: RecordError.tooLong(limit: 100)) {
      try DiaryEvent(.phase, label: "e" + String(repeating: "\u{301}", count: 9000), at: moment)
    }
    #expect(try DiaryEvent(.phase, label: " a\n\tb\0", at: moment).label == "a b")
    #expect(try DiaryEvent(.note, label: "a\nb", at: moment).label == "a\nb")
  }

  @Test func aDerivedIDIsTheSameInEveryRelease() {
    #expect(RecordID(derivedFrom: "foobar").description == "8594-4171-f739-67e8")
  }

  @Test func aFormWritesOnlyWhatDiffers() throws {
    let values = try [("waist", "90"), ("waist", "91"), ("hips", "100"), ("neck", "40")]
      .map { try measurement($0, $1) }
    let originals = values.enumerated().map { Saved(id: RecordID(bits: Int64($0)), value: $1) }
    #expect(MeasurementEdits(from: originals, to: values.reversed()).isEmpty)

    let waist = try measurement("waist", "35 in")
    let calf = try measurement("calf", "38")
    let edits = MeasurementEdits(from: originals, to: [waist, values[0], values[2], calf])
    #expect(edits.changed == [Saved(id: originals[1].id, value: waist)])
    #expect(edits.added == [calf])
    #expect(edits.removed == [originals[3].id])
  }
}
