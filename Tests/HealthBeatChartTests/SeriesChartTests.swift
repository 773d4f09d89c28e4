import HealthBeatModel
import HealthBeatWording
import TestSupport
import Testing

@testable import HealthBeatChart

@Suite struct SeriesChartTests {
  private let start = MadeUpRecords.firstDay
  private let waist = SeriesKind.measurement(.waist)
  private let everyLayer = Set(Layer.allCases)

  /// Twenty weeks in which the weight falls by 0.7 kg a week, and the waist by 0.5 cm.
  private func data(
    _ kind: SeriesKind = .weight, second: SeriesKind? = nil, calmMode: CalmMode = .off
  ) throws -> ChartData {
    var records = MadeUpRecords()
    try records.measure(.waist, (0...20).map { (7 * $0, 100 - Double($0) / 2) })
    try records.add(.dose, "Semaglutide", on: stride(from: 28, to: 56, by: 7), amount: "0.25 mg")
    try records.add(.dose, "Semaglutide", on: stride(from: 56, to: 140, by: 7), amount: "0.5 mg")
    try records.add(.phase, "<b>Cut</b>", on: [70], until: 111)
    try records.add(.note, "Flu", on: [10])
    let history = try dailyHistory((0...140).map { 100 - Double($0) / 10 })
    return ChartData(
      records.diary(beside: history, height: "180"), series: kind, second: second,
      calmMode: calmMode, today: start + 140)
  }

  @Test func aMeasurementHasItsOwnLineRangeAndChange() throws {
    let data = try data(waist)
    let chart = layout(data)
    #expect(chart.guidelineTexts == ["Max 100 cm", "Average 95.0 cm", "Min 90 cm"])
    #expect(chart.trendLines.count == 1 && chart.forecastOutline.isEmpty && chart.goal == nil)
    let days = data.days(for: .all, layers: everyLayer)
    let heading = data.heading(for: days)
    #expect(heading.change == "Trend −10.0 cm" && heading.pace == "−0.5 cm a week")
    #expect(
      data.description(of: days)
        == "Waist, January to May, from 100 cm to 90 cm; 16 doses; 1 phase")
    let readout = data.readout(for: .reading(1))
    #expect(readout.headline == "99.5 cm" && readout.details == ["Trend 99.5 cm"])
    #expect(data.legend(layers: everyLayer).map(\.title).contains("Measurements"))
    #expect(layout(try self.data(.waistToHeight)).guidelineTexts.first == "Max 0.556")
  }

  @Test func aSecondSeriesHasItsOwnAxisAndReadout() throws {
    let data = try data(second: waist)
    let chart = layout(data)
    let second = try #require(chart.second)
    #expect(second.projection.values.contains(95) && second.markers.count == 21)
    #expect(second.axisLabels.count >= 3)
    #expect(second.axisLabels.allSatisfy { $0.frame.maxX <= second.projection.plot.x })
    #expect(data.legend(layers: everyLayer).map(\.title).contains("Waist (cm, left axis)"))
    #expect(data.readout(for: .reading(7)).details.last == "Waist 99.5 cm")
    #expect(data.readout(for: .reading(10)).details.last == "Waist · Trend 99.3 cm")
    #expect(chart.cursor(near: second.markers[3].centre, of: data) == .secondReading(3))
    #expect(data.readout(for: .secondReading(3)).headline == "Waist 98.5 cm")
    let heading = data.heading(for: .period(from: 0, to: 28))
    #expect(heading?.secondChange == "Waist −2.0 cm · −0.5 cm a week")
  }

  @Test func dosesPhasesAndNotesAreMarkedAndCanBePointedAt() throws {
    let data = try data()
    let chart = layout(data, width: 1200)
    let events = chart.events
    #expect(events.doseMarkers.count == 16 && events.amountLines.count == 2)
    #expect(events.amountLabels.map(\.text) == ["Semaglutide 0.25 mg", "0.5 mg"])
    #expect(layout(data, width: 500).events.amountLabels.map(\.text) == ["0.25 mg", "0.5 mg"])
    func readout(at point: Point) throws -> Readout {
      data.readout(for: try #require(chart.mark(at: point)))
    }
    #expect(try readout(at: events.doseMarkers[5].centre).headline == "Semaglutide 0.5 mg")
    #expect(try readout(at: events.noteMarkers[0].centre).details == ["Flu"])
    let phase = try #require(events.phases.first)
    #expect(try readout(at: #require(phase.tab).centre).headline == "<b>Cut</b>")
    let projection = try #require(chart.projection)
    #expect(abs(phase.band.width / projection.widthPerDay - 42) < 0.2)
    #expect(layout(data, layers: [.weighIns]).events == EventLayout())
  }

  @Test func aChosenPhaseGivesBothPacesAndItsOwnExtremes() throws {
    let data = try data(waist)
    let cursor = try #require(
      data.phase(from: nil, orDay: .infinity, isForward: false, layers: everyLayer))
    let details = data.readout(for: cursor).details
    #expect(details[0] == "During: −3.0 cm · −0.5 cm a week")
    #expect(details[1].hasPrefix("Before (") && details[1].hasSuffix("): −3.0 cm · −0.5 cm a week"))
    #expect(data.heading(for: cursor)?.period == "<b>Cut</b> · 42 days")
    #expect(data.spokenText(for: cursor).hasSuffix("Max 95 cm, Average 93.8 cm, Min 92.5 cm"))
  }

  @Test func theKeysReachEveryDoseAndNote() throws {
    let data = try data()
    let cursors = sequence(state: ChartCursor?.none) { cursor in
      cursor = data.event(from: cursor, orDay: 0, isForward: true, layers: everyLayer)
      return cursor
    }
    #expect(Array(cursors).count == 17)
  }

  @Test func aDoseAfterTheLastReadingIsInView() throws {
    var records = MadeUpRecords()
    try records.measure(.waist, [(0, 90), (30, 89)])
    try records.add(.dose, "B12", on: [40])
    let data = ChartData(records.diary(), series: waist, today: start + 40)
    let chart = layout(data, .oneMonth)
    #expect(chart.events.doseMarkers.count == 1 && chart.visible.contains(1))
  }

  @Test(arguments: [CalmMode.trendOnly, .directionOnly])
  func calmModeHoldsForEverySeries(mode: CalmMode) throws {
    let data = try data(waist, second: .waistToHeight, calmMode: mode)
    let chart = layout(data)
    #expect(chart.weighIns == nil && chart.guidelines.isEmpty && chart.trendLines.count == 1)
    #expect(chart.second?.markers == [] && chart.second?.lines.count == 1)
    #expect(chart.second?.axisLabels.isEmpty == !mode.showsFigures)
    let cursors: [ChartCursor] = [
      .reading(4), .period(from: 0, to: 9), .phase(data.phaseIndices[0]),
    ]
    let days = data.days(for: .all, layers: everyLayer)
    let texts =
      cursors.map(data.spokenText(for:))
      + [data.description(of: days), data.heading(for: days).secondChange ?? ""]
    for text in texts {
      #expect(!text.contains("Max") && !text.contains("98 cm") && !text.contains("100 cm"))
      #expect((text.contains("cm") || text.contains("0.0")) == mode.showsFigures, "\(text)")
    }
  }

  /// The values of the user's own kind may be negative, tiny or huge, and its name very long.
  @Test(arguments: 0..<UInt64(60))
  func labelsNeverCollideOrClipWhateverTheRecords(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let own = try MeasurementKind(own: String(repeating: "W", count: 60), unit: "mmol/L")
    let size = [0.002, 3, 999_999][Int(seed) % 3]
    var records = MadeUpRecords()
    for _ in 0..<Int.random(in: 1...40, using: &random) {
      let day = Int.random(in: 0...300, using: &random)
      try records.measure(own, [(day, .random(in: -size...size, using: &random))])
      try records.add(.dose, ["A", "Long name"][day % 2], on: [day], amount: "\(day % 3) mg")
      if day % 4 == 0 { try records.add(.phase, own.name, on: [day], until: day + day % 70) }
    }
    let kinds: [SeriesKind] =
      seed % 2 == 0 ? [.measurement(own), .weight] : [.weight, .measurement(own)]
    let data = ChartData(
      records.diary(beside: try dailyHistory(noisyWeights(300))), series: kinds[0],
      second: kinds[1],
      today: start + 300)
    let chart = layout(
      data, ChartRange.allCases[Int(seed) % 5], width: .random(in: 350...1400, using: &random),
      height: .random(in: 400...900, using: &random))
    #expect(!chart.valueGrid.labels.isEmpty && chart.second?.axisLabels.isEmpty == false)
    let frames = chart.labels.map(\.frame)
    for (index, frame) in frames.enumerated() {
      #expect(Rect(size: chart.viewport.size).contains(frame), "\(chart.labels[index])")
      #expect(!frames[..<index].contains(where: frame.overlaps), "\(chart.labels[index])")
    }
    let cursors =
      [.period(from: 0, to: data.count - 1), .reading(0), .secondReading(0)]
      + data.phaseIndices.map(ChartCursor.phase) + chart.events.doseMarkers.map(\.cursor)
    for cursor in cursors {
      let card = CursorLayout(cursor, of: data, over: chart, measuring: Monospace()).card
      #expect(Rect(size: chart.viewport.size).contains(try #require(card)))
    }
  }

  @Test func theReportHasEachSeriesAndTheEventsOfItsPeriod() throws {
    let data = try data()
    let figures = try ReportFigures(
      of: data.diary, period: (start + 42)...(start + 70), today: data.today)
    #expect(figures.series.map(\.change) == ["−2.0 cm", "−0.011"])
    #expect(figures.series[0].lines[0] == "Trend from 97.0 cm to 95.0 cm · −0.5 cm a week")
    #expect(
      figures.doses.map(\.text) == [
        "Semaglutide 0.25 mg · 2 doses", "Semaglutide 0.5 mg · 3 doses",
      ])
    #expect(figures.phases.count == 1 && figures.notes.isEmpty)
  }
}
