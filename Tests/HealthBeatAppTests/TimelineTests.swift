import HealthBeatModel
import HealthBeatWording
import Platform
import TestSupport
import Testing

@testable import HealthBeatApp

@Suite struct TimelineTests {
  private let today = day("2026-01-31")

  /// Two weigh-ins, the second with a waist, and between them two measurements and two doses.
  private func sample() throws -> DiaryBuilder {
    var builder = DiaryBuilder(
      try history([weighIn("2026-01-01", "81", note: "Café"), weighIn("2026-01-20", "80")]))
    try builder.measure("hips", "101", at: "2026-01-05 08:00")
    try builder.measure("waist", "36 in", at: "2026-01-05 08:00")
    try builder.measure("waist", "90", at: "2026-01-20", with: builder.history[1])
    for (when, site) in [("2026-01-03", nil), ("2026-01-10", "Left thigh")] {
      builder.add(
        try DiaryEvent(.dose, label: "Insulin", at: moment(when), amount: "8 units", site: site))
    }
    return builder
  }

  private func rows(of diary: Diary) -> [EntryRowContent] {
    let timeline = Timeline(diary)
    return timeline.indices.map { EntryRowContent($0, in: timeline, of: diary, month: 0..<5) }
  }

  @Test func everythingHasARowInOrderOfDate() throws {
    let rows = rows(of: try sample().diary)
    #expect(
      rows.map(\.excerpt) == [
        "Café", "Insulin 8 units", "Waist 36 in · Hips 101 cm", "Insulin 8 units · Left thigh", nil,
      ])
    #expect(rows.map(\.tag) == [nil, "Dose", nil, "Dose", nil])
    #expect(rows[4].measurementsBelow == "Waist 90 cm" && rows[4].change?.signedNumber == "−1.0")
  }

  @Test(arguments: [CalmMode.trendOnly, .directionOnly])
  func calmModeNamesMeasurementsWithoutTheirValues(mode: CalmMode) throws {
    var builder = try sample()
    builder.calmMode = mode
    let diary = builder.diary
    #expect(rows(of: diary)[2].spokenText == "Waist · Hips, Monday, January 5, 2026, 08:00")
    #expect(rows(of: diary)[4].measurementsBelow == "Waist")
    let details = DetailsText(Timeline(diary)[4], in: diary, today: today)
    #expect(details.rows == [DetailsRow(title: "Waist", detail: "Hidden")])
  }

  @Test(arguments: [
    ("cafe", [0]), ("THIGH", [3]), ("dose", [1, 3]), ("insulin 8", [1, 3]), ("waist", [2, 4]),
    ("101", []),
  ])
  func aSearchFindsEventsAndKinds(text: String, found: [Int]) throws {
    let diary = try sample().diary
    let index = NoteIndex(notes: Timeline(diary).map { $0.searchedText(in: diary.records) })
    #expect(index.positions(matching: try #require(NoteQuery(text))) == found)
  }

  @Test func detailsCompareWithTheOneBefore() throws {
    let diary = try sample().diary
    let timeline = Timeline(diary)
    let details = timeline.map { DetailsText($0, in: diary, today: today) }
    #expect(details[3].facts == "Left thigh · 7 days after the dose before")
    #expect(details[4].rows.map(\.spokenText) == ["Waist, 90 cm, −1.4 cm since Jan 5"])
    #expect(timeline.neighbour(of: 4, at: -1) == timeline[0])
    #expect(timeline.neighbour(of: 1, at: 1) == timeline[3])
    #expect(timeline.neighbour(of: 2, at: 1) == nil)
  }

  @Test func withoutFiguresDetailsGiveDirections() throws {
    var builder = DiaryBuilder(try dailyHistory((0..<60).map { 90 - Double($0) / 10 }))
    builder.add(try DiaryEvent(.phase, label: "Cut", at: moment("2026-01-31")))
    builder.calmMode = .directionOnly
    let diary = builder.diary
    let lastDay = day("2026-03-01")
    let weighIn = DetailsText(.weighIn(diary.history[59]), in: diary, today: lastDay)
    #expect(weighIn.facts == "Trend falling")
    #expect(MonthText(CalendarMonth(year: 2026, month: 2), of: diary)?.trendChange == "Falling")
    let phase = DetailsText(.event(diary.records.events[0]), in: diary, today: lastDay)
    #expect(phase.rows.map(\.value) == ["Falling", "Falling"])
    #expect(phase.rows.allSatisfy { $0.detail == nil })
  }

  @Test(arguments: 1...20 as ClosedRange<UInt64>)
  func anyMixtureIsInOrderAndEveryPartIsFound(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    func when() -> String {
      let date = day("2026-01-29") + Int.random(in: 0..<6, using: &random)
      return Bool.random(using: &random) ? "\(date)" : "\(date) 08:00"
    }
    let entryCount = Int(seed % 7)
    var builder = DiaryBuilder(try history((0..<entryCount).map { _ in try weighIn(when(), "80") }))
    for index in 0..<6 {
      let entry = builder.history.dropFirst(2 * index).first
      try builder.measure("waist", "90", at: when(), with: entry)
      builder.add(try DiaryEvent(.note, label: "\(index)", at: moment(when())))
    }
    let diary = builder.diary
    let timeline = Timeline(diary)
    let keys = timeline.map(\.moment.sortKey)
    #expect(keys == keys.sorted())
    #expect(timeline.compactMap(\.entry) == Array(diary.history))
    #expect(timeline.compactMap(\.event).count == 6)
    #expect(timeline.flatMap { $0.measurements(in: diary.records) }.count == 6)
    let rows = HistoryRows(timeline, hasSummary: false)
    for (index, item) in timeline.enumerated() {
      #expect(rows.row(of: item.id).flatMap(rows.item(inRow:)) == item)
      #expect(timeline.entry(before: index) == timeline[..<index].compactMap(\.entry).last)
      for measurement in item.measurements(in: diary.records) {
        #expect(timeline.index(of: .record(measurement.id)) == index)
      }
    }
  }
}
