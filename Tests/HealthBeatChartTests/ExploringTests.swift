import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatChart

@Suite struct ExploringTests {
  @Test func zoomKeepsThePivotAndItsLimits() {
    #expect((100.0...200).zoomed(by: 2, about: 180, within: 0...1000) == 140...190)
    #expect((100.0...200).zoomed(by: 1000, about: 100, within: 0...1000) == 100...107)
    #expect((100.0...200).zoomed(by: 0.001, about: 150, within: 0...1000) == 0...1000)
  }

  @Test func theEndsOfTheDataResist() {
    #expect((10.0...70).rubberBanded(at: 0...1000) == 10...70)
    let pulled = [-20.0, -200, -20_000].map { ($0...$0 + 60).rubberBanded(at: 0...1000).lowerBound }
    #expect(pulled == pulled.sorted(by: >) && pulled[0] == -5 && pulled[2] > -10)
  }

  @Test func theChartDescribesItself() throws {
    let entries = try history([weighIn("2026-09-03", "86.2"), weighIn("2026-12-20", "81.4")])
    let data = ChartData(try diary(entries), today: day("2026-12-25"))
    #expect(
      data.description(of: data.limits(layers: []))
        == "Weight, September to December, from 86.2 to 81.4 kilograms")
  }

  @Test func aMeasuredPeriodLeadsWithTheTrend() throws {
    var weights: [Double?] = (0..<60).map { 84 - Double($0) / 14 }
    weights[44] = 81.9  // A kilogram of water hides the loss since day 30.
    let data = try chartData(weights)
    let fortnight = try #require(data.heading(for: .period(from: 44, to: 30)))
    #expect(fortnight.change == "Trend −1.0 kg" && fortnight.pace?.hasPrefix("−0.4") == true)
    let readout = data.readout(for: .period(from: 44, to: 30))
    #expect(
      readout.caption == "15 weigh-ins" && readout.headline == "Trend from 81.9 kg to 80.9 kg")
    #expect(readout.details == ["Weigh-ins from 81.857 kg to 81.9 kg (+0.043 kg)"])
    #expect(data.heading(for: .period(from: 20, to: 23))?.pace == nil)
  }

  @Test func aMeasuredPeriodCountsBothEndsAndHasItsOwnGuidelines() throws {
    var weights: [Double?] = (0..<200).map { 100 - Double($0) / 10 }
    weights[151] = 86
    let data = try chartData(weights)
    let marchToMay = ChartCursor.period(from: 60, to: 151)
    #expect(data.dates(of: 60...151) == day("2016-03-01")...day("2016-05-31"))
    #expect(data.heading(for: marchToMay)?.period.hasSuffix(" · 92 days") == true)

    let chart = ChartLayout(
      data, days: data.days(for: .all, layers: []),
      selection: data.readings(selectedBy: marchToMay),
      on: Viewport(size: Size(width: 800, height: 600)), measuring: Monospace())
    #expect(chart.guidelineTexts == ["Max 94.0 kg", "Average 89.5 kg", "Min 85.0 kg"])
    let cursor = CursorLayout(marchToMay, of: data, over: chart, measuring: Monospace())
    let card = try #require(cursor.card)
    #expect(chart.guidelines.allSatisfy { $0.label?.frame.overlaps(card) == false })
    let dots = cursor.dots
    #expect(chart.guidelines[0].span == dots[0].x...dots[1].x)
    let trend = try #require(data.diary.trend.smoothedKilograms(on: day("2016-05-31")))
    #expect(trend < 85.5 && dots[1].y == chart.projection?.y(ofValue: trend))
  }

  @Test func aPeriodWithoutATrendGivesTheWeighInsChange() throws {
    let data = try chartData([82, nil, nil, 81])
    #expect(data.heading(for: .period(from: 1, to: 0))?.change == "Weigh-ins −1.0 kg")
    #expect(data.readout(for: .period(from: 1, to: 0)).headline == "From 82.0 kg to 81.0 kg")
  }

  @Test func theReportGivesAnArrivalOnlyForThePresent() throws {
    let data = try chartData((0..<100).map { 88 - Double($0) / 14 }, goal: "78")
    func goalLines(until end: LocalDate) -> [String] {
      ReportFigures.goalLines(of: data.diary, until: end, today: data.today)
    }
    #expect(
      goalLines(until: data.today).last == "If you keep this pace, you arrive in mid-May 2016."
    )
    #expect(goalLines(until: data.today - 10).count == 1)
  }

  @Test func theCardStaysOnThePage() throws {
    let data = try chartData(noisyWeights(30))
    let chart = layout(data, width: 350, height: 260)
    #expect(chart.visible == 0..<30)
    for index in chart.visible {
      let cursor = CursorLayout(.reading(index), of: data, over: chart, measuring: Monospace())
      #expect(Rect(size: chart.viewport.size).contains(try #require(cursor.card)))
      #expect(chart.readingIndex(near: cursor.dots[0], of: data) == index)
    }
  }

  @Test(arguments: [
    (WeightUnit.kilograms, 87.7, "87.5 kg"), (.pounds, 193.4, "193.0 lb"),
    (.stones, 193.6, "194.0 lb"),
  ])
  func aDraggedGoalSnaps(unit: WeightUnit, value: Double, snapped: String) throws {
    let data = try chartData(noisyWeights(30), unit: unit, goal: "88")
    let chart = ChartLayout(
      data, days: data.days(for: .all, layers: []),
      values: data.value(kilograms: 86)...data.value(kilograms: 92),
      on: Viewport(size: Size(width: 800, height: 600)), measuring: Monospace())
    let lineY = try #require(chart.goal).top
    #expect(chart.goalEdge(at: Point(x: 300, y: lineY + 5)) != nil)
    #expect(chart.goalEdge(at: Point(x: 300, y: lineY + 9)) == nil)
    let y = try #require(chart.projection).y(ofValue: value)
    #expect(chart.goal(of: data, moving: .low, toY: y)?.targetText == snapped)
  }

  @Test func bodyFatShowsOnlyTheEntriesThatHaveIt() throws {
    var weighIns = try ["01", "02", "03"].map { try weighIn("2026-01-\($0)", "80") }
    weighIns[0].bodyFat = try BodyFat(parsing: "22")
    weighIns[2].bodyFat = try BodyFat(parsing: "21")
    let data = ChartData(
      try diary(history(weighIns), goal: "79"), series: .bodyFat, today: day("2026-01-03"))
    #expect(layout(data).guidelineTexts == ["Max 22.0%", "Average 21.5%", "Min 21.0%"])
    #expect(data.series.date(at: 1) == day("2026-01-03") && layout(data).goal == nil)
  }

  @Test(arguments: [Report.a4, Report.letter])
  func aYearsReportIsOnePage(paper: Size) throws {
    let data = try chartData(noisyWeights(500, perDay: 0.05), goal: "60")
    let period = ReportFigures.defaultPeriod(of: data.diary, until: data.today)
    #expect(
      try ReportFigures(of: data.diary, period: period, today: data.today).months.rows.count == 13)
    #expect(
      try Report(of: data.diary, period: period, today: data.today, paper: paper).pageCount == 1)
  }
}
