import HealthBeatModel
import HealthBeatWording
import TestSupport
import Testing

/// Day 0 of every simulation, which is a Thursday.
private let firstDay = day("2026-01-01")

private func simulatedTrend(seed: Int, days: Int, _ trueWeight: (Int) -> Double) throws -> Trend {
  var person = SimulatedPerson(seed: UInt64(seed))
  return Trend(try dailyHistory(person.readings(days: days, trueWeight: trueWeight)))
}

private func remarks(_ trend: Trend, onDay number: Int) throws -> Remarks {
  try #require(Remarks(trend, asOf: firstDay + number))
}

/// Half a kilogram a week, from 90 kg.
private func dieting(_ day: Int) -> Double { 90 - Double(day) * 0.5 / 7 }

/// The false-alarm rates that docs/reference/trend.md states. Each test prints the figure that it
/// measured.
@Suite struct RemarkSimulationTests {
  @Test func oneWeighInInTwentyIsOutsideTheUsualSwing() throws {
    let days = try (0..<40).flatMap {
      try simulatedTrend(seed: $0, days: 300, dieting).days.dropFirst(14)
    }
    let outside = days.count { $0.usualKilograms?.contains($0.kilograms) == false }
    let percent = 100 * Double(outside) / Double(days.count)
    print("Outside the usual swing: \(outside) of \(days.count)")
    #expect((3.5...6).contains(percent))
  }

  @Test func aWeekdayIsSeldomNamedByChance() throws {
    let looks = 1000
    let alarms = try (0..<looks).count { seed in
      try remarks(simulatedTrend(seed: seed, days: 182) { _ in 80 }, onDay: 181).weekday != nil
    }
    print("Weekday false alarms: \(alarms) of \(looks)")
    #expect(alarms <= 7)
  }

  @Test func aRealWeekdayPatternIsFound() throws {
    let found = try (0..<40).compactMap { seed in
      let trend = try simulatedTrend(seed: seed, days: 182) {
        (firstDay + $0).weekday == 1 ? 80.5 : 80
      }
      return try remarks(trend, onDay: 181).weekday
    }
    print("Heavy Mondays found: \(found.count) of 40")
    #expect(found.count >= 34)
    #expect(found.allSatisfy { $0.weekday == 1 && (0.25...0.7).contains($0.kilograms) })
  }

  @Test(arguments: [0.25, 0.5, 0.75])
  func fewSteadyDietersAreToldOfAPlateau(weeklyLoss: Double) throws {
    let alarmed = try (0..<50).count { seed in
      let trend = try simulatedTrend(seed: seed, days: 182) { 90 - Double($0) * weeklyLoss / 7 }
      return try (53..<182).contains { try remarks(trend, onDay: $0).plateau != nil }
    }
    print("False plateaus at \(weeklyLoss) kg a week: \(alarmed) of 50 people")
    #expect(alarmed <= 4)
  }

  @Test func aRealStopIsFoundAfterAboutFourWeeks() throws {
    let stop = 100
    let delays = try (0..<40).compactMap { seed in
      let trend = try simulatedTrend(seed: seed, days: stop + 70) { dieting(min($0, stop)) }
      return try (0..<70).first { try remarks(trend, onDay: stop + $0).plateau != nil }
    }.sorted()
    let median = delays[delays.count / 2]
    print("Real stops found: \(delays.count) of 40, after a median of \(median) days")
    #expect(delays.count >= 36)
    #expect((24...35).contains(median))
  }

  @Test func energyIsWithinAbout200Kilocalories() throws {
    let errors = try (0..<100).compactMap { seed in
      try remarks(simulatedTrend(seed: seed, days: 100, dieting), onDay: 99).energy
    }.map { abs($0.kilocaloriesPerDay + 550) }
    let close = errors.count { $0 <= 200 }
    print("Energy within 200 kcal: \(close) of \(errors.count)")
    #expect(errors.count >= 90)
    #expect(Double(close) >= 0.9 * Double(errors.count))
  }

  @Test func aMaintainerHardlyHearsOfEnergyOrRecords() throws {
    let looks = try (0..<40).flatMap { seed in
      let trend = try simulatedTrend(seed: seed, days: 300) { _ in 80 }
      return try stride(from: 50, to: 300, by: 5).map { try remarks(trend, onDay: $0) }
    }
    let energies = looks.count { $0.energy != nil }
    let records = looks.count { $0.record != nil }
    print("Maintainers: \(energies) energy remarks and \(records) records in \(looks.count) looks")
    #expect(energies <= looks.count / 200)
    #expect(records <= looks.count / 500)
  }

  @Test func aSaltyWeekendFourWeeksAgoHardlyMovesTheRate() throws {
    let weights: [Double?] = (0..<100).map { dieting($0) + ((71..<75).contains($0) ? 1.9 : 0) }
    let rate = try #require(Trend(try dailyHistory(weights)).days.last?.weeklyRate)
    // A plain slope of the last 28 days is 0.3 kg a week out here.
    #expect(abs(rate.kilograms + 0.5) < 0.15)
  }
}

@Suite struct RemarkRuleTests {
  private func lastRemarks(_ weights: [Double?]) throws -> Remarks {
    try remarks(Trend(try dailyHistory(weights)), onDay: weights.count - 1)
  }

  private func statements(_ weights: [Double?]) throws -> [String] {
    try lastRemarks(weights).aboutTheTrend.map { RemarkText($0, in: .kilograms).statement }
  }

  @Test func theSwingIsKnownFromTheFifteenthWeighIn() throws {
    let level = [Double?](repeating: 80, count: 14)
    #expect(try lastRemarks(level).swing == nil)
    #expect(try lastRemarks(level + [80.2]).swing?.position == .within)
    #expect(try lastRemarks(level + [81.5]).swing?.position == .above)
    #expect(try lastRemarks(level + [78.5]).swing?.position == .below)
    #expect(try lastRemarks(level + Array(repeating: nil, count: 90) + [80]).swing == nil)
  }

  @Test func energyWaitsForARateThatHasLastedFiveWeeks() throws {
    #expect(try lastRemarks((0..<40).map(dieting)).energy == nil)
    #expect(try lastRemarks((0..<60).map(dieting)).energy?.kilocaloriesPerDay == -550)
    #expect(try lastRemarks((0..<60).map { 3.3 + Double($0) * 0.03 }).energy == nil)
  }

  @Test func aWeekdayNeedsEightReadingsAndSomeSize() throws {
    func mondays(heavierBy extra: Double, days: Int) -> [Double?] {
      (0..<days).map { (firstDay + $0).weekday == 1 ? 80 + extra : 80 }
    }
    #expect(try statements(mondays(heavierBy: 0.35, days: 70)) == ["Mondays read 0.3 kg high"])
    #expect(try statements(mondays(heavierBy: 0.35, days: 50)) == [])
    #expect(try statements(mondays(heavierBy: 0.15, days: 70)) == [])
  }

  @Test func onlyALossThatStopsIsAPlateau() throws {
    #expect(
      try statements((0..<140).map { dieting(min($0, 95)) }) == ["Your trend has levelled off"])
    #expect(try statements((0..<140).map { 170 - dieting(min($0, 95)) }) == [])
  }

  @Test func aRecordNamesTheLastTimeThatItWasMatched() throws {
    let gainThenLoss: [Double?] = (0..<290).map { dieting(abs($0 - 200)) }
    #expect(
      try statements(gainThenLoss) == [
        "Your trend is at its lowest since April 2026", "A deficit of roughly 550 kcal a day",
      ])
    #expect(
      try statements(Array(gainThenLoss[..<100])).first == "Your trend is at its highest so far")
    #expect(try lastRemarks(Array(gainThenLoss[..<99]) + [120]).record == nil)
  }
}
