/// Why a change to a goal was refused.
package enum GoalError: Error, Equatable, Sendable {
  /// A start or a target date was given, but the diary has no goal.
  case noGoal
  /// The start is before 1900 or after today.
  case startOutOfRange
  /// The target date is today or earlier.
  case targetDateNotAhead
}

/// A goal together with the day by which its owner hopes to reach it.
package struct GoalPlan: Equatable, Sendable {
  package private(set) var goal: Goal
  package private(set) var targetDate: LocalDate?

  package init(goal: Goal, targetDate: LocalDate? = nil) {
    self.goal = goal
    self.targetDate = targetDate
  }

  /// Takes the weight or band of another goal. The start and the target date stay.
  package mutating func setTarget(toThatOf other: Goal) {
    guard other.kilograms != goal.kilograms else { return }
    goal = Goal(targetOf: other, startDate: goal.startDate, startKilograms: goal.startKilograms)
  }

  /// Counts progress from the trend on another day. Giving the same day again changes nothing.
  package mutating func setStart(_ date: LocalDate, in trend: Trend, today: LocalDate)
    throws(GoalError)
  {
    guard date != goal.startDate else { return }
    guard date >= .earliest, date <= today else { throw .startOutOfRange }
    goal = Goal(targetOf: goal, startDate: date, startKilograms: trend.startKilograms(on: date))
  }

  /// Nil removes the date. A date that has passed may stay, but cannot be chosen.
  package mutating func setTargetDate(_ date: LocalDate?, today: LocalDate) throws(GoalError) {
    if let date, date != targetDate, date <= today { throw .targetDateNotAhead }
    targetDate = date
  }
}

extension Diary {
  /// The diary's goal with another weight or band. If it has none, a goal that starts today.
  package func newGoal(low: Weight, high: Weight?, today: LocalDate) throws(InputError) -> Goal {
    guard let goal = settings.goal else {
      return try Goal(
        low: low, high: high, startDate: today, startKilograms: trend.startKilograms(on: today))
    }
    return try Goal(
      low: low, high: high, startDate: goal.startDate, startKilograms: goal.startKilograms)
  }
}
