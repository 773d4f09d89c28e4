import HealthBeatModel
import TestSupport
import Testing

@testable import HealthBeatChart

@Suite struct HeadingAndMarksTests {
  private let everyLayer = Set(Layer.allCases)

  /// Loses 0.7 kg a week from 100 kg, starting on 1 January 2016.
  private func falling(dayCount: Int, goal: String? = nil) throws -> ChartData {
    try chartData((0..<dayCount).map { 100 - Double($0) / 10 }, goal: goal)
  }

  @Test func theHeadingLeavesOutTheForecastsDays() throws {
    let data = try falling(dayCount: 121)
    let heading = data.heading(for: data.days(for: .oneMonth, layers: everyLayer))
    #expect(heading.period.contains("31") && heading.period.contains("30"))
    #expect(heading.change.hasPrefix("Trend −3.") && heading.pace?.hasPrefix("−0.") == true)
    #expect(data.heading(for: .period(from: 70, to: 50))?.change == "Trend −2.0 kg")
  }

  @Test(
    arguments: [
      ([80], "80.0 kg"), ([80, 80.5], "Weigh-ins +0.5 kg"), ([], "No weigh-ins"),
    ] as [([Double], String)])
  func withoutATrendTheHeadingHasTheWeighIns(weights: [Double], change: String) throws {
    let data = try chartData(weights)
    #expect(data.heading(for: data.days(for: .all, layers: everyLayer)).change == change)
  }

  @Test func aRangeIsNamedOnlyWhileItIsWhatIsShown() throws {
    let data = try falling(dayCount: 60)
    func range(_ days: ClosedRange<Double>) -> ChartRange? {
      data.range(showing: days, layers: everyLayer)
    }
    let month = data.days(for: .oneMonth, layers: everyLayer)
    #expect(range(month) == .oneMonth && range(month.shifted(by: -1)) == nil)
    #expect(range(data.days(for: .oneYear, layers: everyLayer)) == .all)
    #expect(range(data.limits(layers: everyLayer)) == .all)
    #expect(ChartRange.allCases.filter(data.outlasts) == [.oneMonth])
  }

  @Test(arguments: 80...110)
  func theGoalTakesAtMostAQuarterOfTheHeight(kilograms: Int) throws {
    let data = try falling(dayCount: 60, goal: "\(kilograms)")
    let days = data.days(for: .all, layers: [])
    let without = data.valuesFitting(days, layers: [])
    let with = data.valuesFitting(days, layers: [.goal])
    #expect(without.length >= 0.75 * with.length)
    #expect(with.contains(Double(kilograms)) == (93...101).contains(kilograms))
  }

  @Test func aDiamondPicksItsOwnEntryAmongTenYears() throws {
    let first = day("2016-01-01")
    let weighIns = try (0..<3650).map { index in
      try weighIn("\(first + index)", "8\(index % 3)", note: index % 500 == 7 ? "Note" : nil)
    }
    let data = ChartData(try diary(history(weighIns)), today: first + 3650)
    let chart = layout(data)
    #expect(chart.events.noteMarkers.count == 8)
    for (number, marker) in chart.events.noteMarkers.enumerated() {
      let beside = Point(x: marker.centre.x + 4, y: marker.centre.y - 4)
      #expect(chart.cursor(near: beside, of: data) == .reading(500 * number + 7))
    }
  }
}
