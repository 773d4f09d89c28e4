import HealthBeatModel
import TestSupport
import Testing

@Suite struct MeasurementParsingTests {
  private func read(
    _ text: String, as kind: MeasurementKind, decimalMark: String = "."
  ) throws(RecordError) -> String {
    let measurement = try Measurement(
      kind, parsing: text, defaultUnit: kind.metricUnit, at: Moment(date: day("2026-01-01")),
      decimalMark: decimalMark)
    return "\(decimalText(thousandths: measurement.thousandths)) \(measurement.unit.symbol)"
  }

  private func kind(_ key: String) throws -> MeasurementKind {
    try #require(MeasurementKind(builtIn: key))
  }

  @Test(arguments: [
    ("90", "90 cm"), (" 90,5 ", "90.5 cm"), ("90.5CM", "90.5 cm"), ("٩٠٫٥", "90.5 cm"),
    ("0.9 m", "90 cm"), ("900 mm", "90 cm"), ("905mm", "90.5 cm"), ("1m80", "180 cm"),
    ("1 m 5 cm", "105 cm"), ("36 in.", "36 in"), ("36″", "36 in"), ("36 1/2 in", "36.5 in"),
    ("36-1/4\"", "36.25 in"), ("36½\"", "36.5 in"), ("36 ⅜ inches", "36.375 in"),
    ("36 3⁄4 in", "36.75 in"), ("36 1/16 in", "36.063 in"), ("90½", "90.5 cm"),
    ("5'11\"", "71 in"), ("5’11”", "71 in"), ("5' 11", "71 in"), ("2 ft 3 in", "27 in"),
    ("2 ft 3 1/2 in", "27.5 in"), ("2' ½\"", "24.5 in"), ("2½ ft", "30 in"), ("6 feet", "72 in"),
  ])
  func aLengthIsReadAsPeopleTypeIt(typed: String, kept: String) throws {
    #expect(try read(typed, as: kind("length")) == kept)
  }

  @Test(arguments: [
    ("muscle-mass", "132 lbs", "132 lb"), ("muscle-mass", "9 st 4", "130 lb"),
    ("bone-mass", "3200 g", "3.2 kg"), ("water", "55,5 %", "55.5 %"), ("pulse", "62bpm", "62 bpm"),
    ("visceral-fat", "7", "7 level"),
  ])
  func otherKindsTakeTheirUnits(key: String, typed: String, kept: String) throws {
    #expect(try read(typed, as: kind(key)) == kept)
  }

  @Test(arguments: [
    "ninety", "361/2 in", "36 1/0 in", "36 3/2 in", "36.5 1/2 in", "36½½", "36½5", "36 1/2 1/2",
    "90 91", "90 cm 5 mm", "2 ft 12 in", "2 ft 3 cm", "2.5 ft 3 in", "2 ft 3 in 4", "/", "1,2,3",
  ])
  func aMuddleIsRefused(typed: String) {
    #expect(throws: RecordError.input(.notANumber)) { try read(typed, as: .waist) }
  }

  @Test func aRefusalNamesItsReason() {
    #expect(throws: RecordError.wrongUnit("kg", .waist)) { try read("90 kg", as: .waist) }
    #expect(throws: RecordError.wrongUnit("st", .waist)) { try read("9 st", as: .waist) }
    #expect(throws: RecordError.outOfRange(.waist, .centimetres)) { try read("9 m", as: .waist) }
    #expect(throws: RecordError.outOfRange(.waist, .inches)) { try read("-36½ in", as: .waist) }
    #expect(throws: RecordError.input(.empty)) { try read(" ", as: .waist) }
  }

  @Test func anOwnKindTakesItsOwnUnitAndNoOther() throws {
    let glucose = try MeasurementKind(own: "Glucose", unit: "mmol/L")
    #expect(try read("5,4 MMOL/l ", as: glucose) == "5.4 mmol/L")
    #expect(try read("-1½", as: glucose) == "-1.5 mmol/L")
    #expect(throws: RecordError.wrongUnit("cm", glucose)) { try read("5 cm", as: glucose) }
    #expect(throws: RecordError.input(.notANumber)) { try read("120/80", as: glucose) }
    let pain = try MeasurementKind(own: "Pain", unit: "10")
    #expect(try read("210", as: pain) == "210 10")
    #expect(throws: RecordError.input(.notANumber)) { try read("7/10", as: pain) }
  }

  @Test func tenThousandIsNeverTakenForTen() throws {
    let steps = try MeasurementKind(own: "Steps", unit: "steps")
    #expect(throws: RecordError.thousandsSeparator) { try read("10,000", as: steps) }
    #expect(throws: RecordError.thousandsSeparator) {
      try read("10.000", as: steps, decimalMark: ",")
    }
    #expect(try read("1,125", as: steps, decimalMark: ",") == "1.125 steps")
    #expect(try read("0,125", as: steps) == "0.125 steps")
  }

  @Test func anyTextIsRefusedOrReadsBackAsItIsShown() throws {
    let pieces = [
      "9", "36", "999999999", "1/2", "½", "/", " ", ".", "-", "m", "ft", "\"", "mm", "e",
    ]
    var random = SeededGenerator(seed: 16)
    var acceptedCount = 0
    for _ in 0..<3000 {
      let count = Int.random(in: 1...5, using: &random)
      let text = (0..<count).compactMap { _ in pieces.randomElement(using: &random) }.joined()
      guard let shown = try? read(text, as: .waist) else { continue }
      acceptedCount += 1
      #expect(try read(shown, as: .waist) == shown, "\(text)")
    }
    #expect(acceptedCount > 50)
  }
}
