import HealthBeatModel
import HealthBeatWording
import Platform
import TestSupport
import Testing

@testable import HealthBeatApp

@Suite struct HistoryBrowsingTests {
  private let february = CalendarMonth(year: 2026, month: 2)

  /// Loses 0.1 kg a day from 90 kg on 1 January 2026, until the end of March.
  private func dieter(_ mode: CalmMode = .off) throws -> Diary {
    var settings = Settings()
    settings.calmMode = mode
    let history = try dailyHistory((0..<90).map { 90 - Double($0) / 10 })
    return Diary(history: history, settings: settings, localeUnit: .kilograms)
  }

  @Test func resultsKeepTheirMonthsHeadings() throws {
    let history = try dailyHistory(from: "2026-01-29", [80, 81, 82, 83, 84])
    let rows = HistoryRows(Timeline(history), matches: [0, 2, 4], hasSummary: false)
    let expected: [HistoryRows.Content?] = [
      .heading(february), .item(4, month: 4..<5), .heading(february + -1),
      .item(2, month: 0..<3), .item(0, month: 0..<3), nil,
    ]
    #expect((0...5).map { rows[$0] } == expected)
    #expect(history.map { rows.row(of: .entry($0.id)) } == [4, nil, 3, nil, 1])
  }

  @Test(arguments: [
    ("2020-01-01", "2026-01-01"), ("2026-01-02", "2026-01-01"), ("2026-01-04", "2026-01-05"),
    ("2026-01-05", "2026-01-05"), ("2030-01-01", "2026-01-05"),
  ])
  func aDayWithoutAnEntryLeadsToTheNearest(wanted: String, found: String) throws {
    let rows = HistoryRows(Timeline(try dailyHistory([80, nil, nil, nil, 81])))
    let row = try #require(rows.row(nearestTo: day(wanted)...day(wanted)))
    #expect(rows.item(inRow: row)?.date == day(found))
  }

  @Test func aHeadingComparesItsMonthWithTheOneBefore() throws {
    let heading = MonthHeadingText(february, in: try dieter())
    #expect(heading.change == "Trend −2.8 kg")
    #expect(heading.average?.hasSuffix(" kg, down from 88.5 in January") == true)
    #expect(MonthHeadingText(february + -1, in: try dieter()).average == "Average 88.5 kg")
    #expect(
      MonthHeadingText(february, in: try dieter(.directionOnly)).spokenText
        == "February 2026, Trend falling")
  }

  @Test func calmModeGivesNoAverageOfALoneWeighIn() throws {
    var settings = Settings()
    settings.calmMode = .trendOnly
    let diary = Diary(history: try dailyHistory([80]), settings: settings, localeUnit: .kilograms)
    #expect(MonthHeadingText(february + -1, in: diary).spokenText == "January 2026")
  }

  @Test func theSmallChartHasNoWeighInsInCalmMode() throws {
    let today = day("2026-03-31")
    #expect(SmallChartData(try dieter(), today: today)?.dots.count == 90)
    let calm = try #require(SmallChartData(try dieter(.trendOnly), today: today))
    #expect(calm.dots.isEmpty && calm.line.count == 90)
  }

  @Test func theOverviewHasOneScaleForAllMonths() throws {
    let overview = Overview(try dieter())
    let months = overview.months(of: 2026)
    #expect(months.map(\.title) == ["March", "February", "January"])
    let shares = months.flatMap(\.barShares).compactMap { $0 }
    #expect(shares.min() == -1 && shares.allSatisfy { $0 < -0.8 })
    let unknown = [Double?](repeating: nil, count: 9)
    #expect(overview.years.map(\.barShares) == [months.reversed().flatMap(\.barShares) + unknown])
  }

  @Test func aRangeGrowsAndShrinksFromItsAnchorAndDropsWhatIsNotListed() throws {
    let history = try dailyHistory(from: "2026-01-29", [80, 81, 82, 83, 84])
    let rows = HistoryRows(Timeline(history), hasSummary: false)
    var selection = EntrySelection()
    func weights() -> [Double] { selection.items(in: rows).compactMap(\.entry?.weight.kilograms) }
    selection.toggle(.entry(history[0].id))
    selection.toggle(.entry(history[4].id))
    selection.extend(to: 4, startingAt: 1, in: rows)
    #expect(weights() == [80, 82, 83, 84])
    selection.extend(to: 2, startingAt: 4, in: rows)
    #expect(weights() == [80, 83, 84])
    selection.keepOnlyThose(in: HistoryRows(Timeline(history), matches: [1, 3]))
    #expect(weights() == [83])
  }
}
