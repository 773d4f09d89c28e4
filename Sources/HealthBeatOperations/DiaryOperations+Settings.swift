import HealthBeatModel
import HealthBeatStore
import Platform

// Each of these is one undoable change. Nil clears the setting.
extension DiaryOperations {
  package func setUnit(_ unit: WeightUnit?) throws {
    try store.changeSettings { $0.unit = unit }
  }

  package func setHeight(_ height: Height?) throws {
    try store.changeSettings { $0.height = height }
  }

  package func setTrendMethod(_ method: TrendMethod?) throws {
    try store.changeSettings { $0.trendMethod = method }
  }

  package func setCalmMode(_ mode: CalmMode) throws {
    try store.changeSettings { $0.calmMode = mode }
  }

  /// Sets the weight or band to reach, or removes the goal with its target date. If the diary has
  /// a goal already, its start and target date stay, and so does the progress made.
  @discardableResult
  package func setGoal(_ goal: Goal?) throws -> ChangeID? {
    try store.changeSettings { settings in
      guard let goal, var plan = settings.goalPlan else {
        settings.goalPlan = goal.map { GoalPlan(goal: $0) }
        return
      }
      plan.setTarget(toThatOf: goal)
      settings.goalPlan = plan
    }
  }

  /// Counts the goal's progress from the trend on `date`.
  package func setGoalStart(_ date: LocalDate, today: LocalDate) throws {
    let trend = try diary().trend
    try changeGoal { try $0.setStart(date, in: trend, today: today) }
  }

  /// Sets the day by which the goal should be reached.
  package func setGoalDate(_ date: LocalDate?, today: LocalDate) throws {
    if date == nil, try settings().goal == nil { return }
    try changeGoal { try $0.setTargetDate(date, today: today) }
  }

  /// Saves a goal with its start and target date, as a form has them.
  package func saveGoal(_ plan: GoalPlan) throws {
    try store.changeSettings { $0.goalPlan = plan }
  }

  private func changeGoal(_ change: (inout GoalPlan) throws -> Void) throws {
    try store.changeSettings { settings in
      guard var plan = settings.goalPlan else { throw GoalError.noGoal }
      try change(&plan)
      settings.goalPlan = plan
    }
  }
}
