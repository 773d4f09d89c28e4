import HealthBeatModel
import HealthBeatWording
import Platform
import TestSupport
import Testing

private func vectors(_ name: String) throws -> (history: History, rows: [[Double?]]) {
  let text = String(
    decoding: try Files.read("\(projectRoot)/Tests/TrendVectors/\(name).csv"), as: UTF8.self)
  let rows = text.split(whereSeparator: \.isNewline).dropFirst()
    .map { $0.split(separator: ",", omittingEmptySubsequences: false).map(String.init) }.filter {
      !$0[1].isEmpty
    }
  return (
    history(try rows.map { try weighIn($0[0], $0[1]) }),
    rows.map { $0.dropFirst(2).map(Double.init) }
  )
}

/// Any valid diary: wild weights, long gaps and several weigh-ins a day.
private func wildDiary(seed: UInt64) throws -> [WeighIn] {
  var random = SeededGenerator(seed: seed)
  var (date, grams) = (LocalDate.earliest, 80_000)
  return try (0..<80).map { _ in
    date = date + ([0, 1, 1, 1, 2, 9, 40, 3000].randomElement(using: &random) ?? 1)
    grams =
      [grams, grams, 500, 700_000, .random(in: 500...700_000, using: &random)].randomElement(
        using: &random) ?? grams
    return WeighIn(
      moment: Moment(date: date), weight: try Weight(thousandths: grams, of: .kilograms))
  }
}

extension Trend.Day {
  fileprivate var figures: [Double?] {
    [
      trendKilograms, smoothedKilograms, weeklyRate?.kilograms, weeklyRate?.errorKilograms,
      forecast?.kilograms,
      forecast?.range.lowerBound, forecast?.range.upperBound,
    ]
  }
}

@Suite struct TrendTests {
  @Test(arguments: TrendMethod.allCases)
  func matchesTheVectors(method: TrendMethod) throws {
    let (history, rows) = try vectors(method.rawValue)
    let days = Trend(history, method: method).days
    #expect(days.count == rows.count && rows.count > 10)
    for (day, row) in zip(days, rows) {
      for (figure, expected) in zip(day.figures, row) {
        #expect(abs((figure ?? 999) - (expected ?? 999)) < 0.001, "\(day)")
      }
    }
  }

  @Test(arguments: TrendMethod.allCases)
  func aSteadyLossReadsAsItIs(method: TrendMethod) throws {
    let trend = Trend(try dailyHistory((0..<90).map { 90 - Double($0) * 0.5 / 7 }), method: method)
    #expect(trend.days.last?.weeklyRate?.text(in: .kilograms) == "−0.5 kg a week")
  }

  @Test func aDaysWeighInIsItsFirst() throws {
    let trend = Trend(
      try history([weighIn("2026-01-01 20:00", "82"), weighIn("2026-01-01 07:00", "80")]))
    #expect(trend.days.map(\.kilograms) == [80])
  }

  @Test(arguments: 0..<UInt64(40))
  func staysFiniteAndNeverRewritesThePast(seed: UInt64) throws {
    let weighIns = try wildDiary(seed: seed)
    let days = Trend(history(weighIns), horizon: seed % 2 == 0 ? 30 : 365).days
    #expect(days.flatMap(\.figures).allSatisfy { $0?.isFinite != false })
    #expect(days.last?.smoothedKilograms == days.last?.trendKilograms)
    let earlier = Trend(history(Array(weighIns.prefix(Int(seed) + 20)))).days
    #expect(earlier.map(\.trendKilograms) == days.prefix(earlier.count).map(\.trendKilograms))
  }

  @Test func isUnknownInALongGap() throws {
    let trend = Trend(try dailyHistory([80, nil, 81] + Array(repeating: nil, count: 40) + [82]))
    #expect(trend.smoothedKilograms(on: day("2026-01-02")) != nil)
    #expect(trend.smoothedKilograms(on: day("2026-01-20")) == nil)
    #expect(trend.changeKilograms(over: day("2025-12-01")...day("2026-01-03")) == nil)
  }
}

@Suite struct GoalTests {
  /// Sixty days up to 1 March 2026, ending at 80 kg.
  private func progress(_ goal: String, perWeek: Double, daysLater: Int = 0, count: Int = 60) throws
    -> GoalProgress
  {
    let weights = (0..<60).map { $0 >= 60 - count ? 80 + Double($0 - 59) * perWeek / 7 : nil }
    let goal = try Goal(
      parsing: goal, startDate: day("2026-01-01"), startKilograms: 80 - 59 * perWeek / 7)
    return try #require(
      GoalProgress(
        goal, trend: Trend(try dailyHistory(weights)), today: day("2026-03-01") + daysLater))
  }

  @Test(arguments: [("75", -0.5), ("85", 0.5), ("70..75", -0.5)])
  func arrivalBracketsThePace(goal: String, perWeek: Double) throws {
    let progress = try progress(goal, perWeek: perWeek)
    guard case .arriving(let earliest, let latest?) = progress.outlook else {
      Issue.record("\(progress.outlook)")
      return
    }
    #expect(
      (55..<70).contains(earliest - day("2026-03-01"))
        && (72..<95).contains(latest - day("2026-03-01")))
    #expect(abs(progress.fraction - 0.45) < 0.02)
  }

  @Test func namesNoDateWithoutGrounds() throws {
    #expect(try progress("75", perWeek: -0.02).outlook == .noClearChange)
    #expect(try progress("70", perWeek: 0.5).outlook == .movingAway)
    #expect(try progress("45", perWeek: -0.2).outlook == .overTwoYears)
    #expect(try progress("75", perWeek: -0.5, daysLater: 32).outlook == .noRecentWeighIn)
    #expect(try progress("75", perWeek: -0.5, count: 3).outlook == .tooFewWeighIns)
  }

  @Test func aGoalIsReachedAtOrPastItAndABandOnlyWithin() throws {
    #expect(try progress("81", perWeek: -0.5).isAchievement)
    #expect(try progress("79..81", perWeek: -0.5).outlook == .reached)
    #expect(try progress("82..83", perWeek: -0.5).outlook == .movingAway)
    #expect(try !progress("79..81", perWeek: 0).isAchievement)
  }

  @Test func storedTextGivesTheGoalBack() throws {
    let goal = try Goal(
      parsing: "160..165.5 lb", startDate: day("2026-01-01"), startKilograms: 81.2345)
    #expect(goal.storedText == "160.0 lb..165.5 lb;2026-01-01;81.235")
    #expect(Goal(storedText: goal.storedText) == goal)
    #expect(throws: InputError.reversedBand) {
      try Goal(parsing: "76..74", startDate: .earliest, startKilograms: nil)
    }
  }
}
