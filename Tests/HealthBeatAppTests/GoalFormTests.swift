import HealthBeatModel
import HealthBeatWording
import Platform
import TestSupport
import Testing

@testable import HealthBeatApp

@Suite struct GoalFormTests {
  let firstDay = day("2026-01-01")
  let today = day("2026-12-03")
  /// Has lost 24 kg, down to 80 kg today.
  let dieter: Diary

  init() throws { dieter = try diary(dailyHistory((0...336).map { 104 - Double($0) / 14 })) }

  @Test func aNewGoalStartsAtTheSuggestionUntilAStartIsTyped() throws {
    var form = GoalForm(editing: nil, unit: .kilograms)
    form.texts.low = "75"
    #expect(try form.plan(in: dieter, today: today).goal.startDate == firstDay)
    #expect(form.startText(in: dieter, today: today) == firstDay.numericText)
    #expect(form.startOffer(in: dieter, today: today)?.date == today)
    form.texts.start = today.numericText
    #expect(try form.plan(in: dieter, today: today).goal.startDate == today)
    #expect(
      form.startOffer(in: dieter, today: today)?.reason == "Your trend turned there, at 104.1 kg")
  }

  @Test func fieldsThatAreLeftAloneKeepTheirExactValues() throws {
    let goal = try Goal(
      parsing: "165.25 lb..170 lb", startDate: day("2026-03-01"), startKilograms: 99)
    let original = GoalPlan(goal: goal, targetDate: today - 5)
    var form = GoalForm(editing: original, unit: .kilograms)
    #expect(try form.plan(in: dieter, today: today) == original)
    form.texts.high = "78"
    let plan = try form.plan(in: dieter, today: today)
    #expect(plan.goal.storedText == "165.25 lb..78.0 kg;2026-03-01;99")
    #expect(plan.targetDate == today - 5)
  }

  @Test func aTargetDateWithoutAYearLiesAhead() throws {
    var form = GoalForm(editing: nil, unit: .kilograms)
    form.texts.low = "75"
    form.texts.targetDate = "3/3"
    #expect(try form.plan(in: dieter, today: today).targetDate == day("2027-03-03"))
  }

  @Test(arguments: [
    (GoalForm.Texts(low: "light"), GoalForm.Field.low),
    (GoalForm.Texts(isBand: true, low: "76", high: "74"), .high),
    (GoalForm.Texts(low: "75", start: "2026-12-04"), .start),
    (GoalForm.Texts(low: "75", targetDate: "2026-12-03"), .targetDate),
  ])
  func anErrorNamesItsField(texts: GoalForm.Texts, field: GoalForm.Field) {
    var form = GoalForm(editing: nil, unit: .kilograms)
    form.texts = texts
    let error = #expect(throws: GoalForm.FieldError.self) {
      try form.plan(in: dieter, today: today)
    }
    #expect(error?.field == field)
  }
}
