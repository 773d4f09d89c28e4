import HealthBeatModel
import Testing

@testable import HealthBeatScales

struct SettlerTests {
  /// Feeds a settler, and lets its waits run out as time passes.
  final class Run {
    var settler = Settler(address: address)
    var readings: [ScaleReading] = []
    private var deadline: Double?

    var grams: [Int] { readings.map(\.weight.thousandths) }

    func hear(
      _ grams: Int, _ state: ScaleSample.State, at second: Int, clock: Moment? = nil, fat: Int = 0
    ) {
      pass(until: second)
      let sample = ScaleSample(
        weight: Weight(grams: grams), state: state, clock: clock,
        composition: BodyComposition(fatThousandths: fat), mayBeOld: state == .unmarked)
      take(settler.hear(sample, at: morning(second)), at: second)
    }

    func pass(until second: Int) {
      if let deadline, deadline <= Double(second) { take(settler.release(), at: second) }
    }

    private func take(_ steps: [Settler.Step], at second: Int) {
      for case .reading(let reading) in steps { readings.append(reading) }
      for case .wait(let seconds) in steps { deadline = Double(second) + seconds }
    }
  }

  let run = Run()

  @Test func oneFinalPacketIsEnoughAndItsRepeatsAddNothing() {
    for second in stride(from: 0, to: 900, by: 10) { run.hear(80_000, .final, at: second) }
    #expect(run.grams == [80_000])
    run.hear(80_000, .final, at: 86_400)
    #expect(run.grams == [80_000, 80_000])
  }

  @Test func aSettledWeightWaitsForItsBodyFat() {
    run.hear(80_000, .settled, at: 0)
    run.hear(80_000, .final, at: 4, fat: 21_000)
    run.pass(until: 60)
    #expect(run.readings.map(\.composition.bodyFat?.thousandths) == [21_000])
  }

  @Test func aSettledWeightIsKeptIfNothingFollowsOrThePersonLeaves() {
    run.hear(80_000, .settled, at: 0)
    run.hear(30_000, .moving, at: 1)
    run.hear(60_000, .settled, at: 20)
    run.pass(until: 30_000)
    #expect(run.grams == [80_000, 60_000])
    #expect(run.readings.map(\.moment) == [morning(0), morning(20)])
  }

  @Test func anUnmarkedWeightMustHoldStill() {
    for (second, grams) in [
      40_000, 79_000, 80_000, 80_000, 80_000, 80_100, 80_100, 80_100, 30_000, 0,
    ].enumerated() {
      run.hear(grams, .unmarked, at: second)
    }
    run.pass(until: 60)
    #expect(run.grams == [80_000])
    #expect(run.readings.map(\.mayBeOld) == [false])
  }

  @Test func anUnmarkedWeightThatWasNotSeenToChangeMayBeOld() {
    run.hear(80_000, .unmarked, at: 0)
    run.hear(79_000, .unmarked, at: 86_400)
    run.pass(until: 90_000)
    #expect(run.readings.map(\.mayBeOld) == [true, false])
  }

  @Test func aSteppedOffPacketIsTakenOnceAndDatedOnlyIfThatIsKnown() {
    run.hear(79_000, .moving, at: 0, clock: unsetClock)
    run.hear(80_000, .steppedOff, at: 9, clock: unsetClock)
    run.hear(80_000, .steppedOff, at: 9000, clock: unsetClock)
    run.hear(81_000, .steppedOff, at: 20_000, clock: scaleClock(10_000))
    run.hear(82_000, .steppedOff, at: 30_000, clock: unsetClock)
    #expect(run.readings.map(\.moment) == [morning(9), morning(10_000), morning(30_000)])
    #expect(run.readings.map(\.isDated) == [true, true, false])
  }

  static let hour = 3600
  static let year = 365 * 86_400

  /// Each is what the scale's clock shows, a stored weigh-in's stamp, and when it really was.
  @Test(
    arguments: [
      (nil, -5 * hour, -5 * hour), (3, -5 * hour, -5 * hour), (nil, 60, 0), (nil, 5 * hour, nil),
      (nil, -11 * year, nil), (-2 * hour, -5 * hour, -3 * hour), (2 * hour, 2 * hour - 9, 0),
      (-year, -year - 30, 0), (-year, -year - hour, nil), (-year, -5 * hour, -5 * hour),
      (year, -5 * hour, nil),
    ] as [(Int?, Int, Int?)])
  func onlyAClockThatWasSetDatesAWeighIn(shown: Int?, stamp: Int, real: Int?) throws {
    var heard = ScaleReading(address: address, weight: try Weight(parsing: "80"), moment: morning())
    heard.clock = scaleClock(stamp)
    let reading = ScaleClock(shown: shown.map(scaleClock), at: morning()).dating(heard)
    #expect(reading.isDated == (real != nil))
    #expect(reading.moment == morning(real ?? 0))
  }
}
