import HealthBeatModel
import TestSupport
import Testing

struct WeightFitTests {
  private let lastDay = day("2026-01-10")

  private func fit(_ typed: String, daysLater: Int = 1, among levels: [Double]) throws -> WeightFit<
    Double
  > {
    let trends = try Dictionary(
      uniqueKeysWithValues: levels.map {
        ($0, Trend(try dailyHistory(Array(repeating: $0, count: 10))))
      })
    return WeightFit(of: try Weight(parsing: typed), on: lastDay + daysLater, among: levels) {
      trends[$0] ?? Trend(History())
    }
  }

  @Test func aWeightFitsOneSeveralOrNobody() throws {
    #expect(try fit("62.8", among: [81, 62, 4]) == .one(62))
    #expect(try fit("75.4", among: [81, 75]) == .one(75))
    #expect(try fit("78.5", among: [81, 78]) == .several([78, 81]))
    #expect(try fit("70", among: [81, 62]) == .nobody)
    #expect(try fit("70", among: []) == .nobody)
  }

  @Test func timeAndGrowthWidenTheFit() throws {
    #expect(try fit("72", among: [81]) == .nobody)
    #expect(try fit("72", daysLater: 70, among: [81]) == .one(81))
    #expect(try fit("81", daysLater: 400, among: [81]) == .nobody)
    #expect(try fit("3.75", among: [81, 4]) == .one(4))
    #expect(try fit("5", daysLater: 21, among: [81, 4]) == .one(4))
  }

  @Test func anEmptyDiaryIsNeitherNearNorFar() throws {
    let weight = try Weight(parsing: "70")
    #expect(WeightFit(of: weight, on: lastDay, among: [1]) { _ in Trend(History()) } == .nobody)
    #expect(!Trend(History()).isFar(from: weight, on: lastDay))
  }

  @Test(arguments: 1...5 as ClosedRange<UInt64>)
  func aPersonsNextWeighInIsNeverFarFromTheirOwnTrend(seed: UInt64) throws {
    let weights = noisyWeights(40, perDay: 0.1, seed: seed)
    for count in 1..<weights.count {
      let trend = Trend(try dailyHistory(Array(weights[..<count])))
      let next = try Weight(
        thousandths: roundedThousandths(#require(weights[count])), of: .kilograms)
      #expect(!trend.isFar(from: next, on: day("2026-01-01") + count))
    }
  }
}

struct ProfileTests {
  @Test(arguments: PersonKind.allCases)
  func onlyAdultsGetFiguresThatRestOnAdultBodies(kind: PersonKind) throws {
    var settings = Settings()
    settings.profile.kind = kind
    settings.height = try Height(parsing: "160 cm")
    settings.goal = try Goal(parsing: "40 kg", startDate: day("2026-01-01"), startKilograms: 60)
    let losing = try dailyHistory((0..<120).map { 60 - Double($0) * 0.07 })
    let diary = Diary(history: losing, settings: settings, localeUnit: .kilograms)
    let today = try #require(losing.last).date
    let remarks = try #require(diary.remarks(asOf: today))

    let isAdult = kind == .adult
    #expect((diary.headlineFigures(on: today)?.bodyMassIndex != nil) == isAdult)
    #expect((remarks.energy != nil) == isAdult)
    #expect((remarks.record != nil) == isAdult)
    #expect(diary.goalStatus(today: today)?.cautions.isEmpty == !isAdult)
    #expect(remarks.swing != nil)
  }

  @Test func aNameIsOneHarmlessLine() throws {
    #expect(try PersonName("  Anne\n\tMarie ").text == "Anne Marie")
    #expect(try PersonName("\u{1B}[31m\u{202E}../Kim").text == "[31m../Kim")
    #expect(throws: RecordError.nameMissing) { try PersonName(" \u{7}") }
    #expect(throws: RecordError.tooLong(limit: 60)) {
      try PersonName(String(repeating: "x", count: 61))
    }
  }

  @Test(arguments: [
    "", "..", "0", "0000000000000000", "1F3A09BC11D277E0", "+f3a09bc11d277e0", "1f3a09bc11d277e0/",
  ])
  func onlyAnIDsOwnSpellingIsRead(text: String) {
    #expect(PersonID(text) == nil)
  }
}
