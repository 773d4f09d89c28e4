import Glibc
import HealthBeatModel
import TestSupport
import Testing

@Suite struct SeriesTests {
  private let start = MadeUpRecords.firstDay

  private func waist(_ values: [(day: Int, value: Double)]) throws -> Series {
    var records = MadeUpRecords()
    try records.measure(.waist, values)
    return Series(.measurement(.waist), of: records.diary())
  }

  @Test func computedSeriesAreOfferedOnlyWhereTheyCanBeComputed() throws {
    var records = MadeUpRecords()
    #expect(records.diary().seriesKinds == [])
    #expect(records.diary(beside: try dailyHistory([80]), height: "180").seriesKinds == [.weight])
    try records.measure(.waist, [(0, 90)])
    #expect(records.diary().seriesKinds == [.measurement(.waist)])

    var withFat = try weighIn("2026-01-02", "80")
    withFat.bodyFat = try BodyFat(parsing: "25")
    let diary = records.diary(
      beside: history([try weighIn("2026-01-01", "81"), withFat]), height: "180")
    #expect(
      diary.seriesKinds.map(\.name)
        == ["weight", "body-fat", "fat-mass", "lean-mass", "waist", "waist-to-height"])
    #expect(
      diary.seriesKinds.map { Series($0, of: diary).values }
        == [[81, 80], [25], [20], [60], [90], [0.5]])
  }

  @Test func aSeriesIsInTheUnitOfItsLatestMeasurement() throws {
    var records = MadeUpRecords()
    try records.measure(.waist, [(0, 92)])
    try records.measure(.waist, [(7, 35.25)], in: .inches)
    let series = Series(.measurement(.waist), of: records.diary())
    #expect(series.unit == .other(.inches))
    #expect([0, 1].map(series.thousandths(at:)) == [36_220, 35_250])
    #expect(series.range(on: (start + 1)...(start + 7)) == 35.25...35.25)
  }

  @Test(arguments: 0..<UInt64(40))
  func aSteadyChangeIsFollowedExactlyHoweverTheDaysAreSpaced(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let longestGap = [2, 10, 45, 120][Int(seed) % 4]
    let days = sequence(first: 0) { $0 + .random(in: 1...longestGap, using: &random) }.prefix(30)
    let series = try waist(days.map { ($0, 120 - Double($0) / 100) })
    #expect(series.line.points.count == 30)
    for (point, value) in zip(series.line.points, series.values) {
      #expect(abs(point.value - value) < 1e-6)
    }
  }

  /// The waist swings by 3 cm over two years, and the tape is up to 1.5 cm out.
  @Test(arguments: [(1, 0.3), (7, 0.7), (30, 0.85)])
  func theLineIsNearerTheTruthThanTheReadings(gap: Int, mostErrorShare: Double) throws {
    var random = SeededGenerator(seed: 1)
    func truth(_ day: Int) -> Double { 90 + 3 * sin(Double(day) / 116) }
    let days = (0..<400).map { $0 * gap }
    let series = try waist(days.map { ($0, truth($0) + .random(in: -1.5...1.5, using: &random)) })
    func error(_ values: [Double]) -> Double {
      zip(days, values).map { abs(truth($0) - $1) }.reduce(0, +)
    }
    #expect(error(series.line.points.map(\.value)) < mostErrorShare * error(series.values))
  }

  @Test(arguments: 0..<UInt64(40))
  func theLineNeverLeavesTheRangeOfTheReadings(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let series = try waist(
      (0..<12).map { _ in
        (.random(in: 0...200, using: &random), Bool.random(using: &random) ? 80 : 100)
      })
    #expect(!series.line.isEmpty)
    #expect(series.line.points.allSatisfy { (80...100).contains($0.value) })
  }

  @Test func aLongPauseBreaksTheLineButASeldomHabitDoesNot() throws {
    let paused = try waist([0, 7, 14, 21, 200, 207, 214].map { ($0, 90) })
    #expect(paused.line.value(on: start + 10) == 90 && paused.line.value(on: start + 100) == nil)
    let quarterly = try waist([0, 7, 14, 21, 110, 200, 290].map { ($0, 90) })
    #expect(quarterly.line.points.allSatisfy { !$0.followsBreak })
    #expect(try waist([(0, 90), (0, 91), (30, 88)]).line.isEmpty)
  }

  @Test func aPhaseIsComparedWithAsLongBeforeIt() throws {
    let weights = (0..<200).map { 90 - Double(max(0, $0 - 99)) / 10 }
    let series = Series(.weight, of: try diary(dailyHistory(weights)))
    func comparison(from: Int, until: Int? = nil) throws -> PhaseComparison {
      let phase = try DiaryEvent(
        .phase, label: "Cut", at: Moment(date: start + from), until: until.map { start + $0 })
      return PhaseComparison(phase, in: series, today: start + 199)
    }
    let cut = try comparison(from: 100, until: 169)
    #expect(cut.daysBefore == (start + 30)...(start + 99))
    #expect(abs(try #require(cut.change?.perWeek) + 0.7) < 0.05)
    #expect(abs(try #require(cut.changeBefore?.perWeek)) < 0.05)

    #expect(try comparison(from: 100).days.upperBound == start + 199)
    #expect(try comparison(from: 150, until: 400).daysBefore.count == 50)
    let short = try comparison(from: 100, until: 102)
    #expect(short.daysBefore.count == 28 && short.change != nil && short.change?.perWeek == nil)
    #expect(try comparison(from: 0).changeBefore == nil)
  }

  @Test func dosesFormAPeriodForEachMedicineAmountAndRun() throws {
    var records = MadeUpRecords()
    try records.add(.dose, "Tirzepatide", on: [0, 7], amount: "2.5 mg")
    try records.add(.dose, "tirzepatide", on: [14, 28], amount: "2,5MG")
    try records.add(.dose, "Tirzepatide", on: [35, 42, 49, 120, 120, 127], amount: "5 mg")
    try records.add(.dose, "Tirzepatide", on: [134], amount: "2.5 mg")
    try records.add(.dose, "B12", on: [3, 33, 63])
    try records.add(.note, "Tirzepatide", on: [5])
    let periods = DosePeriod.periods(of: records.diary().records.events).map {
      "\($0.medicine) \($0.amount ?? "-") \($0.days.lowerBound - start) \($0.days.upperBound - start) \($0.doseCount)"
    }
    #expect(
      periods == [
        "Tirzepatide 2.5 mg 0 28 4", "B12 - 3 63 3", "Tirzepatide 5 mg 35 49 3",
        "Tirzepatide 5 mg 120 127 3", "Tirzepatide 2.5 mg 134 134 1",
      ])
  }
}
