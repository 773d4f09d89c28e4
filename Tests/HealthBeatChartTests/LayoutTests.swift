import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatChart

@Suite struct LayoutTests {
  @Test func noEntriesIsBarePaper() throws {
    let chart = layout(try chartData([]))
    #expect(chart.weighIns == nil && chart.labels.isEmpty && chart.extremeDots.isEmpty)
    #expect(chart.timeGrid.minor.count > 30 && chart.valueGrid.major.count > 5)
  }

  @Test func oneEntryIsACentredDot() throws {
    let chart = layout(try chartData([80.95], goal: "79"))
    #expect(chart.extremeDots == [Point(x: 400, y: 300)])
    #expect(chart.guidelineTexts == ["Weight 80.95 kg"])
  }

  @Test func equalWeightsHaveOneCentredGuideline() throws {
    let chart = layout(try chartData(Array(repeating: 80.1, count: 40)))
    #expect(chart.guidelineTexts == ["Weight 80.1 kg"] && chart.guidelines[0].y == 300)
  }

  @Test func guidelinesAndDotsDescribeWhatIsInView() throws {
    let data = try chartData([100] + Array(repeating: nil, count: 90) + [82, 86.25, 80, 83.75])
    #expect(layout(data).guidelineTexts == ["Max 100.0 kg", "Average 86.4 kg", "Min 80.0 kg"])
    let month = layout(data, .oneMonth)
    #expect(month.guidelineTexts == ["Max 86.25 kg", "Average 83.0 kg", "Min 80.0 kg"])
    #expect(month.extremeDots.map(\.y) == [month.guidelines[0].y, month.guidelines[2].y])
  }

  @Test func timeRunsInProportionAndTheAxisFitsTheData() throws {
    let chart = layout(
      try chartData([80, 81] + Array(repeating: nil, count: 8) + [82]), layers: [.weighIns])
    let x = chart.weighInDots.map(\.x)
    #expect(abs((x[2] - x[1]) / (x[1] - x[0]) - 9) < 1e-6)
    #expect(chart.projection?.values == 80...82)
  }

  @Test(arguments: WeightUnit.allCases, [7, 31, 200, 3650])
  func thePaperMeansSomething(unit: WeightUnit, count: Int) throws {
    let chart = layout(try chartData(noisyWeights(count), unit: unit))
    let projection = try #require(chart.projection)
    let tenths = chart.valueGrid.major.map { projection.value(atY: $0) * 10 }
    let step = Int((tenths[1] - tenths[0]).rounded())
    #expect([1, 2, 5, 10, 20, 50, unit == .stones ? 70 : 100].contains(step))
    for value in tenths {
      #expect(abs(value - value.rounded()) < 1e-6 && Int(value.rounded()).isMultiple(of: step))
    }
    for x in chart.timeGrid.major {
      let day = projection.day(atX: x)
      #expect(abs(day - day.rounded()) < 1e-6)
      if count >= 200 { #expect(LocalDate(dayNumber: Int(day.rounded())).day == 1) }
    }
    for grid in [chart.valueGrid, chart.timeGrid] {
      let lines = (grid.major + grid.minor).sorted()
      #expect(zip(lines, lines.dropFirst()).allSatisfy { (13...29).contains($1 - $0) })
      #expect(grid.labels.count >= 3)
    }
  }

  @Test(arguments: 0..<UInt64(60))
  func labelsNeverCollideOrClip(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    var weights = noisyWeights(
      .random(in: 2...150, using: &random), perDay: .random(in: -0.1...0.1, using: &random),
      seed: seed)
    // With one wild weight, the average hugs an extreme.
    if seed % 3 == 0 { weights[weights.count - 1] = seed % 2 == 0 ? 600 : 1 }
    let data = try chartData(
      weights, unit: WeightUnit.allCases[Int(seed) / 3 % 3],
      goal: ["88", "85..92", "20"][Int(seed) / 9 % 3])
    let isLarge = seed % 5 == 0
    let chart = layout(
      data, ChartRange.allCases[Int(seed) % 5],
      width: .random(in: (isLarge ? 700 : 350)...1400, using: &random),
      height: .random(in: (isLarge ? 500 : 240)...900, using: &random), textScale: isLarge ? 2 : 1)
    #expect(!chart.guidelineTexts.contains(nil))
    #expect(chart.goal?.label != nil && !chart.guidelines.isEmpty)
    #expect(!chart.timeGrid.labels.isEmpty && !chart.valueGrid.labels.isEmpty)
    let frames = chart.labels.map(\.frame)
    for (index, frame) in frames.enumerated() {
      #expect(Rect(size: chart.viewport.size).contains(frame))
      #expect(!frames[..<index].contains(where: frame.overlaps), "\(chart.labels[index])")
    }
  }

  @Test(arguments: [1.0, 2])
  func denseDataIsDrawnByColumnAndKeepsItsExtremes(scale: Double) throws {
    var weights = noisyWeights(3650)
    weights[1234] = 120
    weights[2345] = 50
    let chart = layout(try chartData(weights), width: 360, scale: scale)
    guard case .bars(let bars, []) = chart.weighIns else {
      Issue.record("The weigh-ins were not laid out as bars")
      return
    }
    #expect(Double(bars.count) <= 360 * scale && bars.allSatisfy { $0.width == 1 / scale })
    #expect(abs((bars.map(\.y).min() ?? 0) + 1 - chart.guidelines[0].y) <= 0.5 / scale)
    #expect(abs((bars.map(\.maxY).max() ?? 0) - 1 - chart.guidelines[2].y) <= 0.5 / scale)
    // The trend has 3,650 points, and keeps at most one for each 1.5 pixels.
    #expect((2...240).contains(chart.trendLines[0].count))
  }

  @Test func theTrendBreaksAtALongGap() throws {
    let chart = layout(
      try chartData(noisyWeights(40) + Array(repeating: nil, count: 730) + noisyWeights(40)))
    #expect(chart.trendLines.count == 2)
    let dense = layout(
      try chartData(noisyWeights(400) + Array(repeating: nil, count: 730) + noisyWeights(400)))
    guard case .bars(_, let gapLines) = dense.weighIns else {
      Issue.record("The weigh-ins were not laid out as bars")
      return
    }
    #expect(
      gapLines.count == 1
        && gapLines[0].map(\.x) == [dense.trendLines[0].last?.x, dense.trendLines[1][0].x])
  }

  @Test func layersCanBeSwitchedOff() throws {
    let data = try chartData(noisyWeights(90, perDay: 0.07), goal: "81")
    let full = layout(data)
    let bare = layout(data, layers: [])
    #expect(full.weighIns != nil && full.guidelines.count == 3 && full.extremeDots.count == 2)
    #expect(
      !full.trendLines.isEmpty && !full.forecastOutline.isEmpty && full.paceLine.count == 2
        && full.goal?.isInView == true)
    #expect(
      bare.weighIns == nil && bare.trendLines.isEmpty && bare.forecastOutline.isEmpty
        && bare.paceLine.isEmpty
        && bare.goal == nil)
    #expect(bare.guidelines.isEmpty && bare.extremeDots.isEmpty)
  }

  @Test func notesAreMarkedUnlessTheirMarkersWouldOverlap() throws {
    let entries = try history([
      weighIn("2026-01-01", "80", note: "First"),
      weighIn("2026-01-01 00:10", "80", note: "Too close to the first"),
      weighIn("2026-01-10", "81"), weighIn("2026-01-20", "82", note: "Last"),
    ])
    let data = ChartData(try diary(entries), today: day("2026-01-20"))
    let chart = layout(data)
    #expect(
      chart.events.noteMarkers.map(\.centre.x) == [chart.weighInDots[0].x, chart.weighInDots[3].x])
    #expect(layout(data, layers: [.weighIns]).events.noteMarkers.isEmpty)
  }

  @Test func aStaleDiaryHasNoForecast() throws {
    let chart = layout(try chartData(noisyWeights(90, perDay: 0.07), goal: "81", daysLater: 40))
    #expect(chart.forecastOutline.isEmpty && chart.paceLine.isEmpty)
  }

  @Test func aFarGoalWaitsAtTheEdge() throws {
    let goal = try #require(layout(try chartData(noisyWeights(30), goal: "60")).goal)
    #expect(!goal.isInView && goal.label?.text == "Goal 60.0 kg ↓")
  }

  @Test(arguments: [0.0, 1, 30, 90])
  func aTinyPageIsJustPaper(side: Double) throws {
    #expect(layout(try chartData([80, 81]), width: side, height: side).projection == nil)
  }
}
