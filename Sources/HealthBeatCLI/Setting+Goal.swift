import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

// The keys of `set` and `get` that are about the goal.
extension Setting {
  /// The value of `goal-start` that takes the day suggested by the history.
  private static let suggestedWord = "suggested"

  static var goal: Setting {
    Setting(name: "goal") {
      try $0.settings().goal?.targetText
    } write: { text, operations in
      guard let text else {
        try operations.setGoal(nil)
        return
      }
      let diary = try operations.diary()
      let today = SystemClock.today
      let goal = try Goal(
        parsing: text, defaultUnit: diary.unit, startDate: today,
        startKilograms: diary.trend.startKilograms(on: today))
      try operations.setGoal(goal)
      try printCautions(of: operations)
      if diary.settings.goal == nil, let start = diary.trend.suggestedStart(for: goal, today: today)
      {
        Terminal.warn(
          tr(
            "Progress counts from today. To count the way that you have already come, run “{command}”.",
            operations.command("set goal-start \(start)")))
      }
    }
  }

  /// Clearing the start makes progress count from today.
  static var goalStart: Setting {
    Setting(name: "goal-start") {
      try $0.settings().goal?.startDate.description
    } write: { text, operations in
      let today = SystemClock.today
      let date =
        text?.lowercased() == suggestedWord
        ? try suggestedStart(in: operations.diary(), today: today) : try text.map(isoDate)
      try operations.setGoalStart(date ?? today, today: today)
    }
  }

  static var goalDate: Setting {
    Setting(name: "goal-date") {
      try $0.settings().goalPlan?.targetDate?.description
    } write: { text, operations in
      try operations.setGoalDate(try text.map(isoDate), today: SystemClock.today)
      if text != nil { try printCautions(of: operations) }
    }
  }

  private static func isoDate(_ text: String) throws -> LocalDate {
    guard let date = LocalDate(iso: text) else { throw InputError.notADate }
    return date
  }

  private static func suggestedStart(in diary: Diary, today: LocalDate) throws -> LocalDate {
    guard let goal = diary.settings.goal else { throw GoalError.noGoal }
    guard let date = diary.trend.suggestedStart(for: goal, today: today) else {
      throw Failure(badInput: tr("The trend shows no move towards the goal to count from."))
    }
    return date
  }

  /// Cautions go to standard error, and the goal is set all the same.
  private static func printCautions(of operations: DiaryOperations) throws {
    let status = try operations.diary().goalStatus(today: SystemClock.today)
    for caution in status?.cautions ?? [] { Terminal.warn(caution.text) }
  }
}
