import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatChart

@Suite struct LayoutTests {
  @Test func noEntriesIsBarePaper() throws {
    let chart = layout(try chartData([]))
    #expect(chart.weighIns == nil && chart.labels.isEmpty && chart.extremeDots.isEmpty)
    #expect(chart.columns.fine.count > 30 && chart.rows.strong.count > 5)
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
    let x = chart.readingDots.map(\.x)
    #expect(abs((x[2] - x[1]) / (x[1] - x[0]) - 9) < 1e-6)
    #expect(chart.projection?.values == 80...82)
  }

  @Test(arguments: WeightUnit.allCases, [7, 31, 200, 3650])
  func thePaperMeansSomething(unit: WeightUnit, count: Int) throws {
    let chart = layout(try chartData(noisyWeights(count), unit: unit))
    let projection = try #require(chart.projection)
    for y in chart.rows.strong {
      let tenths = projection.value(atY: y) * 10
      #expect(abs(tenths - tenths.rounded()) < 1e-6)
    }
    for x in chart.columns.strong {
      let day = projection.day(atX: x)
      #expect(abs(day - day.rounded()) < 1e-6)
      if count >= 200 { #expect(LocalDate(dayNumber: Int(day.rounded())).day == 1) }
    }
    for ruling in [chart.rows, chart.columns] {
      let lines = (ruling.strong + ruling.fine).sorted()
      #expect(zip(lines, lines.dropFirst()).allSatisfy { (13...29).contains($1 - $0) })
      #expect(ruling.labels.count >= 3)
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
    let frames = chart.labels.map(\.frame)
    for (index, frame) in frames.enumerated() {
      #expect(Rect(size: chart.viewport.size).contains(frame))
      #expect(!frames[..<index].contains(where: frame.overlaps), "\(chart.labels[index])")
    }
  }

  @Test(arguments: [1.0, 2])
  func denseDataIsDrawnByColumnAndKeepsItsExtremes(scale: Double) throws {
    var weights = noisyWeights(3650)
    (weights[1234], weights[2345]) = (120, 50)
    let chart = layout(try chartData(weights), width: 360, scale: scale)
    guard case .columns(let bars, []) = chart.weighIns else {
      Issue.record("Stroked")
      return
    }
    #expect(Double(bars.count) <= 360 * scale && bars.allSatisfy { $0.width == 1 / scale })
    #expect(abs((bars.map(\.y).min() ?? 0) + 1 - chart.guidelines[0].y) <= 0.5 / scale)
    #expect(abs((bars.map(\.maxY).max() ?? 0) - 1 - chart.guidelines[2].y) <= 0.5 / scale)
    #expect(chart.trend[0].count <= 360)
  }

  @Test func theTrendBreaksAtALongGap() throws {
    let chart = layout(
      try chartData(noisyWeights(40) + Array(repeating: nil, count: 730) + noisyWeights(40)))
    #expect(chart.trend.count == 2)
    let dense = layout(
      try chartData(noisyWeights(400) + Array(repeating: nil, count: 730) + noisyWeights(400)))
    guard case .columns(_, let bridges) = dense.weighIns else {
      Issue.record("Stroked")
      return
    }
    #expect(
      bridges.count == 1 && bridges[0].map(\.x) == [dense.trend[0].last?.x, dense.trend[1][0].x])
  }

  @Test func layersCanBeSwitchedOff() throws {
    let data = try chartData(noisyWeights(90, perDay: 0.07), goal: "81")
    let (full, bare) = (layout(data), layout(data, layers: []))
    #expect(
      !full.trend.isEmpty && !full.forecast.isEmpty && full.pace.count == 2
        && full.goal?.isOnPage == true)
    #expect(
      bare.weighIns == nil && bare.trend.isEmpty && bare.forecast.isEmpty && bare.pace.isEmpty
        && bare.goal == nil)
    #expect(bare.guidelines.isEmpty)
  }

  @Test func aStaleDiaryHasNoForecast() throws {
    let chart = layout(try chartData(noisyWeights(90, perDay: 0.07), goal: "81", daysLater: 40))
    #expect(chart.forecast.isEmpty && chart.pace.isEmpty)
  }

  @Test func aFarGoalWaitsAtTheEdge() throws {
    let goal = try #require(layout(try chartData(noisyWeights(30), goal: "60")).goal)
    #expect(!goal.isOnPage && goal.label?.text == "Goal 60.0 kg ↓")
  }

  @Test(arguments: [0.0, 1, 30, 90])
  func aTinyPageIsJustPaper(side: Double) throws {
    #expect(layout(try chartData([80, 81]), width: side, height: side).projection == nil)
  }

  @Test(arguments: [1.0, 2])
  func paperLinesAreOneDevicePixel(scale: Double) throws {
    let chart = layout(
      try chartData(noisyWeights(200)), width: 613, height: 401, scale: scale, layers: [])
    let picture = Picture(size: chart.viewport.size, scale: scale) {
      ChartPainter(on: $0, palette: .light, typesetter: Typesetter()).draw(chart)
    }
    let (row, column) = (
      Int((chart.rows.fine.min { abs($0 - 150) < abs($1 - 150) } ?? 0) * scale) + 4,
      Int(chart.columns.strong[3] * scale) + 4
    )
    let across = (0..<Int(540 * scale)).map { picture.pixel(x: $0, y: row) != Palette.light.paper }
    let down = (0..<Int(360 * scale)).map { picture.pixel(x: column, y: $0) != Palette.light.paper }
    for line in [across, down] {
      let widths = line.split(separator: false).map(\.count)
      #expect(widths.count > 12 && Set(widths) == [1])
    }
  }
}
