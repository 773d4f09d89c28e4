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

  /// Sets a goal, or removes it. Setting the target that the diary already has changes nothing, so
  /// the progress made so far stays.
  @discardableResult
  package func setGoal(_ goal: Goal?) throws -> ChangeID? {
    try store.changeSettings { settings in
      if let goal, goal.kilograms == settings.goal?.kilograms { return }
      settings.goal = goal
    }
  }
}
