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
      forecast?.range.lowerBound, forecast?.range.upperBound, usualKilograms?.lowerBound,
      usualKilograms?.upperBound,
    ]
  }
}

@Suite struct TrendTests {
  @Test(arguments: ["adaptive", "adaptive-baby", "adaptive-monthly", "adaptive-newborn", "classic"])
  func matchesTheVectors(name: String) throws {
    let (history, rows) = try vectors(name)
    let days = Trend(history, method: name == "classic" ? .classic : .adaptive).days
    #expect(days.count == rows.count && rows.count >= 8)
    for (day, row) in zip(days, rows) {
      for (figure, expected) in zip(day.figures, row) {
        #expect(abs((figure ?? 999) - (expected ?? 999)) < 0.0001, "\(day)")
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

  @Test func aMonthlyWeighersGapsAreNoBreaks() throws {
    let dates = ["2026-01-05", "2026-02-08", "2026-03-07", "2026-04-11", "2026-08-01"]
    let trend = Trend(history(try dates.map { try weighIn($0, "80") }))
    #expect(trend.days.indices.filter(trend.hasBreak(before:)) == [4])
    #expect(!trend.isStale(on: day("2026-05-20")))
    #expect(trend.isStale(on: day("2026-06-20")))
  }

  @Test func hasNoDailyForecastsBeforeARate() throws {
    #expect(Trend(try dailyHistory(noisyWeights(7))).dailyForecasts.isEmpty)
    #expect(Trend(try dailyHistory(noisyWeights(8))).dailyForecasts.count == 31)
  }

  @Test func theChangesOfMonthsAddUp() throws {
    let trend = Trend(try dailyHistory(from: "2026-01-10", noisyWeights(70, perDay: 0.07)))
    let months = (1...3).compactMap {
      trend.change(during: CalendarMonth(year: 2026, month: $0).days)
    }
    let whole = try #require(trend.changeKilograms(over: day("2026-01-10")...day("2026-03-20")))
    #expect(abs(months.map(\.kilograms).reduce(0, +) - whole) < 1e-9)
    #expect(
      trend.change(over: day("2026-02-01")...day("2026-02-04"))?.weeklyFigure(in: .kilograms) == nil
    )
  }

  /// Weighing in daily from today, the rate comes exactly when it was promised.
  @Test(
    arguments: [
      [80], [80, 80, 80], [80, nil, nil, nil, 80, nil, nil, nil, nil, 80],
      [80, 80, 80, 80, 80, nil],
      [80, 80, 80] + Array(repeating: nil, count: 100) + [80],
    ] as [[Double?]])
  func saysTrulyWhatARateStillNeeds(weights: [Double?]) throws {
    let firstDay = day("2026-01-01")
    let today = firstDay + (weights.count - 1)
    let requirement = Trend(try dailyHistory(weights)).rateRequirement(on: today)
    let untilToday = weights.last == .some(nil) ? Array(weights.dropLast()) : weights
    let continued = Trend(try dailyHistory(untilToday + Array(repeating: 80, count: 10)))
    let promised =
      requirement.earliestDate ?? firstDay + (untilToday.count - 1 + requirement.moreDays)
    #expect(continued.days.first { $0.weeklyRate != nil }?.date == promised)
  }
}
