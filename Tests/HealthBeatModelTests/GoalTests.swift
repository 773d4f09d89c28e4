import HealthBeatModel
import HealthBeatWording
import Platform
import TestSupport
import Testing

@Suite struct GoalProgressTests {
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
  func theArrivalIsTheDistanceAtThePresentPace(goal: String, perWeek: Double) throws {
    let progress = try progress(goal, perWeek: perWeek)
    let arrival = try #require(progress.arrival)
    #expect((70...71).contains(arrival - day("2026-03-01")))
    #expect(abs(progress.fraction - 0.45) < 0.02)
    guard case .arriving(let earliest, let latest?) = progress.outlook else {
      Issue.record("\(progress.outlook)")
      return
    }
    #expect(earliest < arrival && arrival < latest)
  }

  @Test func namesNoDateWithoutGrounds() throws {
    #expect(try progress("75", perWeek: -0.02).outlook == .noClearChange)
    #expect(try progress("70", perWeek: 0.5).outlook == .movingAway)
    #expect(try progress("45", perWeek: -0.2).outlook == .overTwoYears)
    #expect(try progress("75", perWeek: -0.5, daysLater: 32).outlook == .noRecentWeighIn)
    #expect(try progress("75", perWeek: -0.5, count: 3).outlook == .tooFewWeighIns)
    #expect(try progress("45", perWeek: -0.2).arrival == nil)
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

  @Test func aGoalSetInAStaleDiaryStartsAtTheNextWeighIn() throws {
    let before: [Double?] = [80, 80, 80]
    let goalDay = day("2026-01-01") + 500
    #expect(Trend(try dailyHistory(before)).startKilograms(on: goalDay) == nil)
    let goal = try Goal(parsing: "78", startDate: goalDay, startKilograms: nil)
    let trend = Trend(try dailyHistory(before + Array(repeating: nil, count: 499) + [92]))
    #expect(GoalProgress(goal, trend: trend, today: goalDay + 2)?.startKilograms == 92)
  }
}

@Suite struct GoalStatusTests {
  /// The last of 91 days, in which the weight falls from 88 kg.
  private let today = day("2026-04-01")

  private func text(
    _ target: String, by date: String? = nil, height: String? = nil, perWeek: Double = 0.5,
    unit: WeightUnit = .kilograms
  ) throws -> GoalText {
    var settings = Settings()
    let goal = try Goal(parsing: target, startDate: day("2026-01-01"), startKilograms: 88)
    settings.goalPlan = GoalPlan(goal: goal, targetDate: date.map(day))
    settings.height = try height.map(Height.init(parsing:))
    let history = try dailyHistory((0...90).map { 88 - Double($0) * perWeek / 7 })
    let diary = Diary(history: history, settings: settings, localeUnit: unit)
    return GoalText(try #require(diary.goalStatus(today: today)), in: diary, currentYear: 2026)
  }

  @Test func tellsTheTotalTheMilestonesAndOneArrival() throws {
    let text = try text("78", by: "2026-07-01")
    #expect(text.total == "−6.4 kg (−7.3%) since \(day("2026-01-01").dayAndMonthText)")
    #expect(text.remainder == "3.6 kg to go")
    #expect(text.nextMilestone == "Next: 81.0 kg")
    #expect(text.outlook == "If you keep this pace, you arrive in late May.")
    #expect(text.neededPace?.hasSuffix("takes −0.28 kg a week.") == true)
    #expect(text.milestones.map(\.weight) == (78...87).reversed().map { "\($0).0 kg" })
    #expect(text.milestones.count { $0.passedOn != nil } == 6)
    #expect(text.milestones[5].passedOn == day("2026-03-26").dayAndMonthText)
    #expect(text.cautions == [])
  }

  @Test func milestonesAreRoundInTheDiarysUnit() throws {
    #expect(
      try text("12 st", unit: .stones).milestones.map(\.weight) == [
        "13 st 7.0 lb", "13 st 0.0 lb", "12 st 7.0 lb", "12 st 0.0 lb",
      ])
    #expect(
      try text("100", perWeek: -0.5).milestones.map(\.weight)
        == stride(from: 90, through: 100, by: 2).map { "\($0).0 kg" })
  }

  @Test func questionsALowBodyMassIndexOrAFastPace() throws {
    #expect(try text("60", height: "180 cm").cautions == [])
    #expect(try text("59.9", height: "180 cm").cautions.first?.contains("BMI of 18.4") == true)
    #expect(try text("78", by: "2026-05-06").cautions == [])
    #expect(try text("78", by: "2026-04-29").cautions.first?.contains("later date") == true)
    #expect(try text("70", perWeek: 1).cautions.first?.contains("Your pace is 1.4%") == true)
  }

  @Test func aBandSaysOnWhichSideTheTrendIs() throws {
    #expect(try text("87..89").remainder == "5.4 kg below your range")
    #expect(try text("87..89").milestones == [])
    #expect(try text("76..78").remainder == "3.6 kg to go")
  }

  private func suggestion(_ target: String, _ weights: [Double?]) throws -> Int? {
    let goal = try Goal(parsing: target, startDate: .earliest, startKilograms: nil)
    let today = day("2026-01-01") + (weights.count - 1)
    return Trend(try dailyHistory(weights)).suggestedStart(for: goal, today: today)
      .map { $0 - day("2026-01-01") }
  }

  @Test func theStartIsSuggestedFromTheHistory() throws {
    let loss: [Double?] = (0...300).map { 104 - Double($0) * 0.08 }
    let level = [Double?](repeating: 104, count: 200)
    #expect(try suggestion("75", loss) == 0)
    #expect((190...205).contains(try #require(try suggestion("75", level + loss))))
    #expect((295...305).contains(try #require(try suggestion("110", loss + loss.reversed()))))
    #expect(try suggestion("85", loss) == nil)
    #expect(try suggestion("100", level) == nil)
    #expect(try suggestion("75", loss + Array(repeating: 80, count: 500)) == nil)
  }

  @Test func aTargetDateHoldsOnlyForTheGoalThatItWasSetFor() throws {
    var settings = Settings()
    settings[.goalDate] = "2026-07-01;2026-01-01"
    settings[.goal] = "78.0 kg;2026-01-01;88"
    #expect(settings.goalPlan?.targetDate == day("2026-07-01"))
    settings[.goal] = "75.0 kg;2026-03-01;84"
    #expect(settings.goalPlan?.targetDate == nil)
  }
}
