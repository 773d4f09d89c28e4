import HealthBeatModel
import HealthBeatWording
import Platform
import TestSupport
import Testing

@Suite struct WeightTests {
  @Test(arguments: [
    ("81.4", "81.4 kg"), ("93,5", "93.5 kg"), (" 80.95KG ", "80.95 kg"), ("81,4 Kilos", "81.4 kg"),
    ("81.", "81.0 kg"),
    ("８１．４ｋｇ", "81.4 kg"), ("٨١٫٤", "81.4 kg"), ("81.4\u{A0}kg.", "81.4 kg"),
    ("81.4567", "81.457 kg"),
    ("180lbs", "180.0 lb"), ("180 Pounds", "180.0 lb"), ("180#", "180.0 lb"),
    ("12st 11lb", "179.0 lb"),
    ("12 stone 11,4", "179.4 lb"), ("12 st, 11 lbs", "179.0 lb"), ("12.5 st", "175.0 lb"),
    ("0.5", "0.5 kg"), ("700", "700.0 kg"), ("3290 g", "3.29 kg"), ("3,290g", "3.29 kg"),
    ("3 kg 290 g", "3.29 kg"), ("7 lb 4 oz", "7.25 lb"), ("7lb4", "7.25 lb"), ("116 oz", "7.25 lb"),
  ])
  func readsWhatPeopleType(typed: String, kept: String) throws {
    let weight = try Weight(parsing: typed)
    #expect(weight.formatted(in: weight.unit) == kept)
  }

  @Test(arguments: [
    ("", InputError.empty), ("  ", .empty), ("heavy", .notANumber), ("81.4.2", .notANumber),
    ("81 4", .notANumber),
    ("nan", .notANumber), ("inf", .notANumber), ("8e1", .exponent), ("8.1E+1", .exponent),
    ("81 cwt", .unknownUnit("cwt")), ("7 lb 16 oz", .tooManyPounds), ("7.5 lb 4 oz", .notANumber),
    ("3 kg 4 oz", .notANumber), ("3290 g 4", .notANumber),
    ("81.4 g", .weightOutOfRange(suggestion: nil)),
    ("12 st 14", .tooManyPounds), ("12.5 st 3", .notANumber), ("12 st 3 kg", .notANumber),
    ("80 kg 3 lb", .notANumber),
    ("0", .weightOutOfRange(suggestion: nil)), ("-81", .weightOutOfRange(suggestion: nil)),
    ("700.001", .weightOutOfRange(suggestion: nil)),
    ("99999999999999999999999 st", .weightOutOfRange(suggestion: nil)),
  ])
  func refusesWithTheReason(typed: String, reason: InputError) {
    #expect(throws: reason) { try Weight(parsing: typed) }
  }

  @Test(arguments: [("935", "93.5"), ("8095", "80.95"), ("1805 lb", "180.5 lb")])
  func suggestsAForgottenDecimalMark(typed: String, meant: String) throws {
    let suggestion = try Weight(parsing: meant)
    #expect(throws: InputError.weightOutOfRange(suggestion: suggestion)) {
      try Weight(parsing: typed)
    }
  }

  @Test func aBareNumberIsInTheGivenUnit() throws {
    #expect(try Weight(parsing: "180", defaultUnit: .pounds).formatted(in: .pounds) == "180.0 lb")
    #expect(try Weight(parsing: "12 11", defaultUnit: .stones).thousandths == 179_000)
    #expect(throws: InputError.unitNeeded) { try Weight(parsing: "81.4", defaultUnit: .stones) }
  }

  @Test(arguments: [
    ("63.49 kg", "10 st 0.0 lb"), ("139.97 lb", "10 st 0.0 lb"), ("139.9 lb", "9 st 13.9 lb"),
  ])
  func roundedPoundsCarryIntoStones(typed: String, shown: String) throws {
    #expect(try Weight(parsing: typed).formatted(in: .stones) == shown)
  }

  @Test func everyTenthOfAPoundSurvivesItsOwnText() throws {
    for tenths in 800...4000 {
      let weight = try Weight(parsing: "\(tenths / 10).\(tenths % 10) lb")
      #expect(weight.thousandths == tenths * 100)
      #expect(try Weight(parsing: weight.formatted(in: .pounds)) == weight)
      #expect(try Weight(parsing: weight.formatted(in: .stones)) == weight)
    }
  }

  @Test(arguments: [
    ("3290 g", WeightUnit.kilograms, "3.290 kg"), ("3290 g", .pounds, "7 lb 4 oz"),
    ("7 lb 4.5 oz", .stones, "7 lb 4.5 oz"), ("7 lb 5 oz", .kilograms, "3.317 kg"),
    ("3.62 kg", .pounds, "8 lb 0 oz"), ("14.3", .kilograms, "14.3 kg"),
  ])
  func smallWeightsAreShownToTheGramOrOunce(typed: String, unit: WeightUnit, shown: String) throws {
    #expect(try Weight(parsing: typed).text(in: unit) == shown)
  }

  @Test(arguments: [
    ("3290 g", "3105 g", "−185 g"), ("3290 g", "5525 g", "+2.235 kg"),
    ("7 lb 4 oz", "7 lb 11 oz", "+7 oz"), ("7 lb 5 oz", "8 lb 6 oz", "+1 lb 1 oz"),
  ])
  func smallChangesAreToo(earlier: String, later: String, shown: String) throws {
    let first = try Weight(parsing: earlier)
    let change = try Weight(parsing: later).figure(in: first.unit) - first.figure(in: first.unit)
    #expect(change.signedText == shown)
  }

  @Test func everyTenthOfAnOunceSurvivesBeingStoredAsPounds() throws {
    for tenths in 0..<160 {
      let typed = "7 lb \(decimalText(thousandths: tenths * 100)) oz"
      #expect(try Weight(parsing: typed).text(in: .pounds) == typed)
    }
  }

  @Test(arguments: [
    ("13.4", "13 st 4.0 lb"), ("13,10 st", "13 st 10.0 lb"), ("13.0", nil), ("13.14", nil),
    ("13 4", nil), ("13.4 kg", nil),
  ])
  func aDecimalOfStonesMayHaveMeantPounds(typed: String, meant: String?) {
    #expect(Weight(stonesPointPounds: typed, defaultUnit: .stones)?.text(in: .stones) == meant)
  }

  @Test func aPoundIsExact() throws {
    #expect(try Weight(parsing: "180 lb").kilograms == 81.646_626_6)
  }

  @Test func anyTextIsReadOrRefused() {
    var random = SeededGenerator(seed: 1)
    let pieces = [
      "1", "99", "0", ".", ",", " ", "st", "lb", "kg", "e", "-", "８", "'", "\"", "m", "ft", "%",
      "\u{200F}", "g", "oz",
    ]
    for _ in 0..<3000 {
      let text = (0..<Int.random(in: 1...8, using: &random)).compactMap { _ in
        pieces.randomElement(using: &random)
      }.joined()
      if let weight = try? Weight(parsing: text) {
        #expect(Weight.kilogramLimits.contains(weight.kilograms), "\(text)")
      }
      if let height = try? Height(parsing: text) {
        #expect((try? Height(parsing: height.description)) == height, "\(text)")
      }
    }
  }

  @Test(arguments: [
    ("180", "180 cm"), ("1,80 m", "180 cm"), ("1m80", "180 cm"), ("1.8", "180 cm"),
    ("5ft 11in", "5 ft 11 in"),
    ("5’11”", "5 ft 11 in"), ("71 in", "5 ft 11 in"), ("6 ft", "6 ft 0 in"),
  ])
  func readsHeights(typed: String, kept: String) throws {
    #expect(try Height(parsing: typed).description == kept)
  }

  @Test func bodyMassIndex() throws {
    let index = try Height(parsing: "180 cm").bodyMassIndex(
      kilograms: Weight(parsing: "180 lb").kilograms)
    #expect(index.tenthsText == "25.2")
  }

  @Test func bodyFatAndNotesHaveLimits() throws {
    #expect(try BodyFat(parsing: "21,5 %").percent == 21.5)
    #expect(throws: InputError.bodyFatOutOfRange) { try BodyFat(parsing: "100") }
    #expect(try WeighIn.note(from: String(repeating: "é", count: 10_000))?.count == 10_000)
    #expect(throws: InputError.noteTooLong) {
      try WeighIn.note(from: String(repeating: "a", count: 10_001))
    }
    #expect(try WeighIn.note(from: " \n") == nil)
  }
}
