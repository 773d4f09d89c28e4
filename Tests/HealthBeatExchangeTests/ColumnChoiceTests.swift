import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatExchange

struct ColumnChoiceTests {
  @Test(arguments: [
    "Date,Steps\n2025-03-14,90", "Date,Exercise,Weight (kg),Reps\n2025-03-14,Squat,80,5",
  ])
  func aTableWithNoWeightsWaitsForItsColumnsToBeChosen(text: String) throws {
    let found = try files(text)
    #expect(found.needsColumnsChosen && found.outlines.map(\.isImported) == [false])
    #expect(try preview(text).skipped.map(\.problem) == [.noWeights])
  }

  @Test func theOutlineFollowsEachChoice() throws {
    let text = "Sent,Taken,Score,Height\n2025-04-01,2025-03-14,81.4,90"
    var outline = try #require(try files(text).outlines.first)
    #expect(outline.columns.map(\.role) == [.date, .ignore, .ignore, .ignore])
    #expect(outline.firstRows == [["2025-04-01", "2025-03-14", "81.4", "90"]])

    var choices: [ColumnChoice] = []
    for (index, role) in [(1, ColumnRole.date), (2, .weight), (3, .measurement(.waist))] {
      choices = outline.choices(setting: role, for: outline.columns[index])
      outline = try #require(try files(text, columns: choices).outlines.first)
    }
    #expect(outline.columns.map(\.role) == [.ignore, .date, .weight, .measurement(.waist)])
    #expect(try reading(text, columns: choices) == ["03-14 81.4 kg waist 90 cm"])
  }

  @Test(arguments: [
    (ColumnRole.ignore, "fat", "03-14 80.0 kg “a”"),
    (.fatMass, "FAT", "03-14 80.0 kg 25% “a”"),
    (.weight, "Goal", "03-14 75.0 kg 20% “a”"),
    (.note, "6", "03-14 80.0 kg 20% “b”"),
    (.person, "Mood", "b 03-14 80.0 kg 20% “a”"),
  ])
  func aChoiceOverrulesTheGuess(role: ColumnRole, column: String, expected: String) throws {
    let text = "Date,Weight (kg),Goal (kg),Fat,Note,Mood\n2025-03-14,80,75,20,a,b"
    #expect(try reading(text, columns: [ColumnChoice(role, column: column)]) == [expected])
  }

  @Test func aChoiceOverrulesAnAppsFormatUnlessItIsForHomeMadeTables() throws {
    let text = "dateTime,weight,fat,comment,muscle,water,lbm\n2025-03-14,80,0,,0,0,64 kg"
    #expect(try reading(text, columns: [ColumnChoice(.weight, column: "lbm")]) == ["03-14 64.0 kg"])
    let homeMade = ColumnChoice(.weight, column: "lbm", scope: .homeMadeTables)
    #expect(try reading(text, columns: [homeMade]) == ["03-14 80.0 kg"])
  }

  @Test func aMeasuresNameIsChosenLikeAColumn() throws {
    let text = "Date,Metric,Value\n2025-03-14,Tömeg,80 kg\n2025-03-14,Derék,90"
    #expect(try files(text).outlines[0].columns.map(\.title).suffix(2) == ["Tömeg", "Derék"])
    let choices = [
      ColumnChoice(.weight, column: "tomeg"), ColumnChoice(.measurement(.waist), column: "5"),
    ]
    #expect(try reading(text, columns: choices) == ["03-14 80.0 kg waist 90 cm"])
  }

  @Test func weightsThatACommandNamesTogetherAreOnePersons() throws {
    let choices = ["Home", "Gym"].map { ColumnChoice(.weight, column: $0) }
    #expect(
      try reading("Date,Home (kg),Gym (kg)\n2025-03-14,80,81", columns: choices)
        == ["03-14 80.0 kg", "03-14 81.0 kg"])
  }

  @Test func aTableStaysOnOfferWhateverIsChosen() throws {
    let text = "Date,kg\n2025-03-14,heavy"
    let outline = try #require(try files(text).outlines.first)
    let choices = outline.choices(setting: .ignore, for: outline.columns[1])
    #expect(try files(text, columns: choices).outlines.map(\.id) == [outline.id])
  }

  @Test func unitsThatDisagreeAreAskedAbout() throws {
    #expect(try preview("Date,kg,lb\n2025-03-14,81.4,45").questions.weightColumn?.isOpen == true)
  }

  @Test func aColumnWithTheNameOfAnOwnKindHoldsIt() throws {
    let kind = try MeasurementKind(own: "Mood", unit: "points")
    let found = try ImportFiles(
      bytes: Array("Date,kg,mood\n2025-03-14,80,0\n2025-03-15,,-2 points".utf8), name: "file",
      options: ReadingOptions(ownKinds: [kind]))
    let measurements = found.tables[0].rows.flatMap(\.measurements)
    #expect(measurements.map(\.number) == [0, -2] && measurements.allSatisfy { $0.kind == kind })
  }
}
