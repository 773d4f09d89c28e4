import HealthBeatModel
import HealthBeatWording
import Platform
import TestSupport
import Testing

@testable import HealthBeatApp

@Suite struct HistoryTests {
  @Test func rowsAreTheSummaryThenMonthsNewestFirst() throws {
    let rows = HistoryRows(try dailyHistory(from: "2026-01-30", [80, 81, 82]))
    let expected: [HistoryRows.Content?] = [
      .summary, .heading(CalendarMonth(year: 2026, month: 2), 2..<3), .entry(2, month: 2..<3),
      .heading(CalendarMonth(year: 2026, month: 1), 0..<2), .entry(1, month: 0..<2),
      .entry(0, month: 0..<2), nil,
    ]
    #expect((0...6).map { rows[$0] } == expected)
    #expect(rows.history.map { rows.row(of: $0.id) } == [5, 4, 2])
    #expect(HistoryRows(History()).count == 0)
  }

  @Test func aChangeIsTheDifferenceOfTheFiguresShown() throws {
    // These are 0.02 lb apart, yet show as 176.4 and 176.5.
    let entries = try dailyHistory([80.03, 80.04])
    #expect(
      EntryRowContent(1, of: entries, month: 0..<2, unit: .pounds).change?.signedNumber == "+0.1")
    #expect(EntryRowContent(0, of: entries, month: 0..<2, unit: .pounds).change == nil)
  }

  @Test func anOldRateIsDated() throws {
    let steady = try diary(dailyHistory(Array(repeating: 80, count: 10)))
    #expect(
      SummaryText(steady, today: day("2026-06-01"))?.trend.remark
        == "No clear change, up to Jan 10, 2026")
  }

  @Test func tooLittleDataGivesNoFigure() throws {
    let summary = try #require(
      SummaryText(try diary(dailyHistory([80, 81])), today: day("2026-01-02")))
    #expect(summary.latest == .init(title: "Latest", value: "81.0 kg", remark: "Today"))
    #expect(summary.trend == .init(title: "Trend", value: nil, remark: "Too few weigh-ins"))
    #expect(summary.figures.map(\.value) == [nil, nil, nil])
  }
}
