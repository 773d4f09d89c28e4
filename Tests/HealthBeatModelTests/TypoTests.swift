import HealthBeatModel
import HealthBeatWording
import TestSupport
import Testing

@Suite struct TypoTests {
  private func isDoubted(_ weight: String, daysLater: Int = 1, after weights: [Double?]) throws
    -> Bool
  {
    let date = day("2026-01-01") + (weights.count - 1 + daysLater)
    return try diary(dailyHistory(weights)).typoSuspicion(about: weighIn("\(date)", weight)) != nil
  }

  private let level = [Double?](repeating: 85, count: 20)

  @Test(arguments: [("93.5", false), ("93.6", true), ("76.4", true), ("58.1", true)])
  func aWeightOverATenthFromTheTrendIsDoubted(weight: String, expected: Bool) throws {
    #expect(try isDoubted(weight, after: level) == expected)
  }

  @Test func aTypoDoesNotCastDoubtOnTheNextWeight() throws {
    #expect(try !isDoubted("85.0", after: level + [58.1]))
    #expect(try !isDoubted("85.0", daysLater: 0, after: level + [58.1]))
    #expect(try !isDoubted("85.0", after: [58.1, 85.2]))
    #expect(try !isDoubted("85.0", after: [58.1, 85.2, 85.1]))
    #expect(try isDoubted("58.0", after: level + [58.1]))
  }

  @Test func aGapAndGrowthAreAllowedFor() throws {
    #expect(try !isDoubted("72", daysLater: 90, after: level))
    #expect(try isDoubted("58", daysLater: 90, after: level))
    #expect(try !isDoubted("58", daysLater: 400, after: level))
    #expect(try !isDoubted("4550 g", daysLater: 28, after: [3.29]))
    #expect(try isDoubted("45.5", daysLater: 28, after: [3.29]))
    #expect(try isDoubted("2.5", daysLater: 7, after: [3.29]))
  }

  @Test func anEditedEntryIsNotComparedWithItself() throws {
    let diary = try diary(dailyHistory([58.1]))
    let corrected = try weighIn("2026-01-01", "85.1")
    #expect(diary.typoSuspicion(about: corrected, replacing: diary.history[0]) == nil)
  }

  @Test func onlyTheOutlierIsDistrusted() throws {
    let diary = try diary(dailyHistory(level + [58.1, 85]))
    #expect(diary.history.filter(diary.distrusts).map(\.weight.kilograms) == [58.1])
  }
}
