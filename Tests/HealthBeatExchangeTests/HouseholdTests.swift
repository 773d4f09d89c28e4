import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatExchange

/// Whether the weights in a file are told to be several people's, or one's.
struct WeightRangeTests {
  /// Someone who steps on the scale.
  private struct Body {
    var days = 0..<400
    /// The chance of a weigh-in on each day.
    var chance = 0.8
    /// How far a reading may be off, as a share of the weight.
    var noise = 0.012
    let kilograms: (_ day: Double) -> Double
  }

  /// Returns the weigh-ins in order of time, each with the index of its body.
  private func readings(of bodies: [Body], seed: UInt64) throws -> [(body: Int, weighIn: WeighIn)] {
    var random = SeededGenerator(seed: seed)
    var found: [(body: Int, weighIn: WeighIn)] = []
    for (index, body) in bodies.enumerated() {
      for number in body.days where Double.random(in: 0..<1, using: &random) < body.chance {
        let error = Double.random(in: -body.noise...body.noise, using: &random)
        let kilograms = body.kilograms(Double(number)) * (1 + error)
        let time = LocalTime(secondOfDay: .random(in: 0..<86_400, using: &random))
        let weighIn = WeighIn(
          moment: Moment(date: day("2015-01-01") + number, time: time),
          weight: try Weight(thousandths: Int(kilograms * 1000), of: .kilograms))
        found.append((index, weighIn))
      }
    }
    return found.sorted { $0.weighIn.moment.sortKey < $1.weighIn.moment.sortKey }
  }

  private static func baby(_ day: Double) -> Double { 3.3 + 7 * day / (day + 170) + day / 250 }

  private static var households: [String: [Body]] {
    [
      "a couple": [Body { _ in 81 }, Body { _ in 62 }],
      "a couple of similar build": [Body { _ in 81 }, Body { _ in 73 }],
      "a week of a couple": [
        Body(days: 0..<4, chance: 1) { _ in 81 }, Body(days: 0..<4, chance: 1) { _ in 62 },
      ],
      "a parent and a baby": [Body { _ in 70 }, Body(chance: 0.15, noise: 0.04, kilograms: baby)],
      "a dog that is seldom weighed": [Body { _ in 81 }, Body(chance: 0.05) { _ in 14.3 }],
      "a couple who both lose": [Body { 110 - $0 / 16 }, Body { 85 - $0 / 20 }],
      "a family": [Body { _ in 85 }, Body { _ in 64 }, Body(chance: 0.2) { 25 + $0 / 120 }],
      "a partner who joins later": [Body { _ in 81 }, Body(days: 370..<400) { _ in 60 }],
    ]
  }

  private static var individuals: [String: [Body]] {
    [
      "a large loss": [Body { 160 - $0 / 5 }],
      "a baby": [Body(noise: 0.05, kilograms: baby)],
      "a baby weighed now and then": [Body(chance: 0.05, kilograms: baby)],
      "a cat on a bathroom scale": [Body(noise: 0.1) { _ in 4.5 }],
      "morning and evening": [Body { _ in 80 }, Body { _ in 82 }],
      "a return after years": [Body { _ in 120 }, Body(days: 2000..<2300) { _ in 75 }],
      "losing and regaining": [
        Body(days: 0..<3000, chance: 0.01) {
          80 + abs($0.truncatingRemainder(dividingBy: 600) - 300) / 10
        }
      ],
      "a few slips": [Body { _ in 81.4 }, Body(chance: 0.005) { _ in 18.4 }],
      "pounds typed as kilograms": [Body { _ in 81.4 }, Body(chance: 0.04) { _ in 179.5 }],
      "a scale that scatters": [Body(noise: 0.05) { _ in 80 }],
      "numbers at random": [Body(noise: 0.25) { _ in 80 }],
      "numbers at random in a narrower range": [Body(noise: 0.12) { _ in 80 }],
    ]
  }

  @Test(arguments: households.keys.sorted())
  func eachPersonGetsTheirOwnReadings(household: String) throws {
    let bodies = try #require(Self.households[household])
    for seed in 1...8 as ClosedRange<UInt64> {
      let found = try readings(of: bodies, seed: seed)
      let people = WeightRanges.people(among: found.map(\.weighIn))
      let expected = bodies.indices.map { body in found.indices.filter { found[$0].body == body } }
      let isRight = Set(people) == Set(expected)
      #expect(isRight, "Seed \(seed) gave groups of \(people.map(\.count))")
    }
  }

  @Test(arguments: individuals.keys.sorted())
  func onePersonIsNeverSplit(individual: String) throws {
    let bodies = try #require(Self.individuals[individual])
    for seed in 1...8 as ClosedRange<UInt64> {
      let people = WeightRanges.people(among: try readings(of: bodies, seed: seed).map(\.weighIn))
      #expect(people.map(\.count) == [], "Seed \(seed)")
    }
  }
}

struct GroupTests {
  @Test func namesAreComparedWithoutCase() throws {
    let found = try preview(
      "Date,Name,kg\n2025-03-01,Ada,62\n2025-03-02, ADA ,62\n2025-03-02,Ben,62\n2025-03-03,,62")
    #expect(found.groups.map(\.option) == ["Ada", "62kg", "Ben"])
    let ada = try #require(found.groups.group(called: "ada"))
    let share = found.only([ada.id], against: History(), records: Records())
    #expect(share.rows.count == 2 && !share.wouldMergePeople && found.wouldMergePeople)
  }

  @Test func rowsWithoutANameJoinTheOnlyName() throws {
    let found = try preview("Date,Name,kg\n2025-03-01,Ada,62\n2025-03-02,,62.2")
    #expect(found.groups.map(\.weighInCount) == [2] && !found.wouldMergePeople)
  }

  @Test(arguments: [("62kg", 62.0), ("64", 62), ("180 lb", 81), ("71", nil)])
  func aRangeAnswersToANearWeight(text: String, kilograms: Double?) throws {
    let rows = (1...5).map { "2025-03-0\($0) 07:00,62\n2025-03-0\($0) 08:00,81\n" }
    let groups = try preview("Date,kg\n" + rows.joined()).groups
    #expect(groups.group(called: text)?.usualWeight?.kilograms == kilograms)
  }
}
