import HealthBeatModel
import TestSupport
import Testing

@testable import HealthBeatChart

@Suite struct CalmChartTests {
  /// Forty days that fall from 84 kg, with one reading far above the rest.
  private func calmData(_ mode: CalmMode, dayCount: Int = 40) throws -> ChartData {
    let weights = (0..<dayCount).map { $0 == 30 ? 85.5 : 84 - Double($0) / 10 }
    let data = try chartData(weights, goal: "79")
    return ChartData(data.diary, calmMode: mode, today: data.today)
  }

  @Test(arguments: [CalmMode.trendOnly, .directionOnly])
  func nothingIsPlacedByASingleReading(mode: CalmMode) throws {
    let data = try calmData(mode)
    let chart = layout(data, layers: [.weighIns, .guidelines])
    #expect(chart.weighIns == nil && chart.weighInDots.isEmpty && chart.extremeDots.isEmpty)
    #expect(chart.guidelines.isEmpty && !chart.trendLines.isEmpty)
    let projection = try #require(chart.projection)
    #expect(projection.values.upperBound < 84.5)
    let cursor = CursorLayout(.reading(30), of: data, over: chart, measuring: Monospace())
    #expect(abs(projection.value(atY: cursor.dots[0].y) - 81) < 0.7)
  }

  @Test func theFirstStepReadsOutTheTrendAlone() throws {
    let data = try calmData(.trendOnly)
    let entry = data.readout(for: .reading(30))
    #expect(entry.headline.hasPrefix("Trend 81.") && entry.details.isEmpty)
    let period = data.readout(for: .period(from: 0, to: 30))
    #expect(period.headline.hasPrefix("Trend from 8") && period.details.isEmpty)
    #expect(data.description(of: data.days(for: .all, layers: [])).contains(", Trend −3."))
  }

  @Test func theSecondStepGivesNoFigure() throws {
    let data = try calmData(.directionOnly)
    let chart = layout(data)
    #expect(chart.valueGrid.labels.isEmpty && chart.goal?.label?.text.hasPrefix("Goal") == true)
    #expect(chart.goal?.label?.text.contains(where: \.isNumber) == false)
    #expect(data.readout(for: .reading(20)).headline == "Trend falling")
    #expect(data.heading(for: .period(from: 0, to: 30))?.change == "Trend falling")
    #expect(!data.spokenText(for: .period(from: 0, to: 30)).contains("kg"))
    #expect(data.description(of: data.days(for: .all, layers: [])).hasSuffix(", Trend falling"))
    #expect(data.goal(nudgedBy: 1) == nil)
  }

  @Test func withoutATrendThereIsOnlyPaper() throws {
    let data = try calmData(.trendOnly, dayCount: 1)
    #expect(layout(data).labels.isEmpty)
    #expect(!data.spokenText(for: .reading(0)).contains("84"))
  }
}
