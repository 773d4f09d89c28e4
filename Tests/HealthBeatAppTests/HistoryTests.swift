import HealthBeatModel
import HealthBeatWording
import Platform
import TestSupport
import Testing

@testable import HealthBeatApp

@Suite struct HistoryTests {
  @Test func rowsAreTheSummaryThenMonthsNewestFirst() throws {
    let rows = HistoryRows(Timeline(try dailyHistory(from: "2026-01-30", [80, 81, 82])))
    let expected: [HistoryRows.Content?] = [
      .summary, .heading(CalendarMonth(year: 2026, month: 2)), .item(2, month: 2..<3),
      .heading(CalendarMonth(year: 2026, month: 1)), .item(1, month: 0..<2),
      .item(0, month: 0..<2), nil,
    ]
    #expect((0...6).map { rows[$0] } == expected)
    #expect(rows.timeline.map { rows.row(of: $0.id) } == [5, 4, 2])
    #expect(HistoryRows(Timeline(History())).count == 0)
  }

  @Test func aChangeIsTheDifferenceOfTheFiguresShown() throws {
    // These are 0.02 lb apart, yet show as 176.4 and 176.5.
    let diary = try diary(dailyHistory([80.03, 80.04]), unit: .pounds)
    let rows = (0..<2).map { EntryRowContent($0, in: Timeline(diary), of: diary, month: 0..<2) }
    #expect(rows[1].change?.signedNumber == "+0.1")
    #expect(rows[0].change == nil)
  }

  @Test func anOldRateIsDated() throws {
    let steady = try diary(dailyHistory(Array(repeating: 80, count: 10)))
    #expect(
      SummaryText(steady, today: day("2026-06-01"))?.trend.detail
        == "No clear change lately, up to Jan 10")
  }

  @Test func tooLittleDataSaysHowMuchMoreOrWhen() throws {
    func summary(days: Int) throws -> SummaryText {
      let diary = try diary(dailyHistory(noisyWeights(days)))
      return try #require(SummaryText(diary, today: day("2026-01-01") + (days - 1)))
    }
    let second = try summary(days: 2)
    #expect(
      second.trend == .init(title: "Trend", value: nil, detail: "Weigh in on 1 more day to see it"))
    #expect(second.changes == nil)
    let fifth = try summary(days: 5)
    #expect(fifth.trend.detail == "Your pace shows with a weigh-in from Jan 8")
    #expect(fifth.changes == nil)
    let eighth = try summary(days: 8)
    #expect(
      eighth.changes?.periods.map(\.detail) == [nil, "Shows from Jan 31", "Shows from Jan 1, 2027"])
  }

  @Test func aMonthlyWeigherGetsLongerPeriods() throws {
    let weighIns = try (1...6).map { try weighIn("2026-0\($0)-20", "\(100 - $0)") }
    let summary = SummaryText(try diary(history(weighIns)), today: day("2026-06-21"))
    #expect(summary?.changes?.periods.map(\.title) == ["30 days", "90 days", "365 days"])
  }
}
