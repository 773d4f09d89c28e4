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
