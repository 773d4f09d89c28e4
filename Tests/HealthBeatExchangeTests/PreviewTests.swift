import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatExchange

struct QuestionTests {
  private let vague = "date,goal,actual\n03/02/2025,170,179.4\n03/03/2025,170,179"

  @Test func thePreviewUsesTheLikeliestAnswers() throws {
    let found = try preview(vague)
    #expect(found.lines == ["2025-03-02 179.4 lb", "2025-03-03 179.0 lb"])
    #expect(
      [
        found.questions.unit?.isOpen, found.questions.dateOrder?.isOpen,
        found.questions.weightColumn?.isOpen,
      ] == [true, true, true])
  }

  @Test func questionsStayOnceAnswered() throws {
    let found = try preview(vague, columns: [ColumnChoice(.weight, column: "2")]) {
      $0.unit = .kilograms
      $0.dateOrder = .dayFirst
    }
    #expect(found.lines == ["2025-02-03 170.0 kg", "2025-03-03 170.0 kg"])
    #expect(found.isSettled && found.questions.unit?.answer == .kilograms)
    #expect(found.questions.weightColumn?.choices.map(\.title) == ["goal", "actual"])
    #expect(found.ignoredColumns == ["actual"])
  }

  @Test func whatAFileStatesIsNotOverruled() throws {
    let found = try preview("Date,kg\n02/03/2025,81\n14/03/2025,") {
      $0.unit = .pounds
      $0.dateOrder = .monthFirst
    }
    #expect(found.lines == ["2025-03-02 81.0 kg"])
    #expect(found.questions == ImportQuestions())
  }

  @Test func shortYearsMayComeFirst() throws {
    let found = try preview("Date,kg\n25-03-02,81\n25-03-14,81")
    #expect(found.questions.dateOrder?.answer == .yearFirst && !found.isSettled)
    #expect(try preview("Date,kg\n02-03-25,81\n14-03-25,81").isSettled)
  }

  @Test func theDiarySuggestsTheUnit() throws {
    let found = try preview(
      "Date,Weight\n2025-03-02,120", against: history([try weighIn("2025-01-01", "55")]))
    #expect(found.questions.unit?.answer == .pounds)
  }
}

struct NewRowsTests {
  @Test(arguments: [
    ("2025-03-02 07:05:59,81.43", 1), ("2025-03-02,81.37", 1), ("2025-03-02 07:06,81.4", 0),
    ("2025-03-02 07:05,81.431", 0), ("2025-03-03 07:05,81.4", 0), ("2025-03-02 07:05,179.5 lb", 1),
  ])
  func duplicatesOfTheDiary(row: String, duplicates: Int) throws {
    let diary = history([try weighIn("2025-03-02 07:05", "81.4")])
    #expect(try preview("Date,kg\n" + row, against: diary).duplicates == duplicates)
    #expect(try preview("Date,kg\n" + row).rechecked(against: diary).duplicates == duplicates)
  }

  @Test(arguments: [
    ("2025-01-02 00:35+02:00,81.4", 1), ("2025-01-01 12:35-10:00,81.42", 1),
    ("2025-01-01T22:35:30Z,81.4", 1), ("2025-01-02 00:35+01:00,81.4", 0),
    ("2025-01-02 00:35,81.4", 0), ("2025-01-02 00:35+02:00,81.5", 0),
  ])
  func rowsWithOffsetsAreComparedAsInstants(row: String, duplicates: Int) throws {
    let diary = history(try preview("Date,kg\n2025-01-01 23:35+01:00,81.4").rows.map(\.weighIn))
    #expect(try preview("Date,kg\n" + row, against: diary).duplicates == duplicates)
  }

  @Test func aRepeatedRowFillsInWhatTheFirstLacks() throws {
    let found = try preview(
      """
      Date,kg,Body fat (%),Waist (cm),Hips (cm),Note
      2025-03-02,81.4,,90,,first
      2025-03-02,81.4,21.5,91,100,second
      """)
    let kept = try #require(found.rows.first)
    let measurements = found.records.compactMap { Measurement($0.record) }
    #expect(found.rows.count == 1 && found.completions.isEmpty)
    #expect(kept.weighIn.bodyFat?.thousandths == 21_500 && kept.weighIn.note == "first")
    #expect(
      measurements.map(\.value) == [90, 100] && measurements.allSatisfy { $0.weighIn == kept.id })
  }

  @Test func anUnusualReadingIsSkippedWithItsMeasurements() throws {
    let rows = [81, 81, 14, 81].enumerated().map { "2025-03-0\($0 + 1),\($1),9\($0)\n" }
    let found = try preview("Date,kg,Waist (cm)\n" + rows.joined()) { $0.skipsUnusual = true }
    #expect(found.records.compactMap { Measurement($0.record)?.value } == [90, 91, 93])
  }

  /// Whichever parts of a file were imported before, the rest arrives once.
  @Test(arguments: 1...10 as ClosedRange<UInt64>)
  func importingInPartsGivesTheSameDiary(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let rows = (10..<30).map { ["2025-03-\($0) 07:05", "81.\($0)", "9\($0 % 10)", "10\($0 % 7)"] }
    var entries: [ImportRow] = []
    var measurements: [Saved<Measurement>] = []
    for isWhole in [false, false, true, true] {
      let lines = rows.map { row in
        let values = row.dropFirst().map { isWhole || Bool.random(using: &random) ? $0 : "" }
        return ([row[0]] + values).joined(separator: ",") + "\n"
      }
      let known = History(
        entries.map { Entry(id: $0.id, created: Stamp(clock: 0, device: 0), weighIn: $0.weighIn) })
      let found = try preview("Date,kg,Waist (cm),Hips (cm)\n" + lines.joined())
        .rechecked(against: known, records: Records(measurements: measurements, beside: known))
      entries += found.rows
      measurements += found.records.compactMap { id, record in
        Measurement(record).map { Saved(id: id, value: $0) }
      }
    }
    #expect((entries.count, measurements.count) == (20, 40))
  }

  @Test func withinAFileOnlyEqualRowsAreDuplicates() throws {
    let found = try preview(
      "Date,kg\n2025-03-02,81.4\n2025-03-02,81.41\n2025-03-02,81.4\n2025-03-02 07:05,81.4")
    #expect((found.rows.count, found.duplicates) == (3, 1))
  }

  @Test func aNewestFirstFileIsCreatedOldestFirst() throws {
    let found = try preview("Date,kg\n2025-03-03,83\n2025-03-02,82\n2025-03-02,81\n2025-03-01,80")
    #expect(found.rows.map(\.weighIn.weight.kilograms) == [80, 81, 82, 83])
  }

  @Test func computersInTwoZonesAgreeOnTheID() throws {
    let (text, tokyo) = ("Date,kg\n2025-03-01T22:30Z,81", try #require(Zone(named: "Asia/Tokyo")))
    let (here, there) = (try preview(text), try preview(text) { $0.zone = tokyo })
    #expect(
      here.lines + there.lines == [
        "2025-03-01 23:30:00 +01:00 81.0 kg", "2025-03-02 07:30:00 +09:00 81.0 kg",
      ])
    #expect(here.rows.map(\.id) == there.rows.map(\.id))
  }

  @Test(arguments: [
    ([81, 81, 14, 81], [14]), ([81, 60, 81, 60, 81, 60, 81], [60, 60, 60]),
    ([90, 88, 86, 84, 82, 80, 78, 76], []),
  ])
  func unusualReadings(weights: [Int], unusual: [Int]) throws {
    let text = "Date,kg\n" + weights.enumerated().map { "2025-03-\($0 + 1),\($1)\n" }.joined()
    #expect(try preview(text).unusual.map { Int($0.weight.kilograms) } == unusual)
    #expect(try preview(text).rows.count == weights.count)
    #expect(
      try preview(text) { $0.skipsUnusual = true }.rows.count == weights.count - unusual.count)
  }

  @Test func readingCanBeCancelled() {
    let progress = WorkProgress()
    progress.cancel()
    #expect(throws: WorkProgress.Cancelled.self) {
      try ImportFiles(
        reading: [projectRoot + "/Tests/import-samples/apple-health.zip"], progress: progress)
    }
  }
}
