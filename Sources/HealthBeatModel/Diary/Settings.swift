/// The choices that belong to a diary and travel with it. Each is kept as text under its key.
package struct Settings: Equatable, Sendable {
  package enum Key: String, CaseIterable, Sendable {
    case unit, height, goal, trend, calm
    case goalDate = "goal-date"
    case name
    case personKind = "person-kind"
    case avatarColour = "avatar-colour"

    /// Whether it says whose diary this is.
    package var isOfProfile: Bool { [.name, .personKind, .avatarColour].contains(self) }
  }

  /// Nil means that the locale decides.
  package var unit: WeightUnit?
  package var height: Height?
  package var goal: Goal?
  /// Nil means the adaptive method.
  package var trendMethod: TrendMethod?
  package var calmMode = CalmMode.off
  package var profile = Profile()
  private var goalDate: StoredGoalDate?

  package init() {}

  /// The goal with its target date. Nil if there is no goal.
  package var goalPlan: GoalPlan? {
    get {
      guard let goal else { return nil }
      let isForThisGoal = goalDate?.goalStartDate == goal.startDate
      return GoalPlan(goal: goal, targetDate: isForThisGoal ? goalDate?.targetDate : nil)
    }
    set {
      goal = newValue?.goal
      goalDate = newValue.flatMap(StoredGoalDate.init)
    }
  }

  /// The target date, whether or not it belongs to the present goal.
  package var storedTargetDate: LocalDate? { goalDate?.targetDate }

  /// A setting in its stored form. Text that cannot be read clears it.
  package subscript(key: Key) -> String? {
    get {
      switch key {
      case .unit: unit?.rawValue
      case .height: height?.description
      case .goal: goal?.storedText
      case .trend: trendMethod?.rawValue
      case .calm: calmMode == .off ? nil : calmMode.rawValue
      case .goalDate: goalDate?.text
      case .name: profile.name?.text
      case .personKind: profile.kind?.rawValue
      case .avatarColour: profile.colour?.rawValue
      }
    }
    set {
      switch key {
      case .unit: unit = newValue.flatMap(WeightUnit.init(rawValue:))
      case .height: height = newValue.flatMap { try? Height(parsing: $0) }
      case .goal: goal = newValue.flatMap(Goal.init(storedText:))
      case .trend: trendMethod = newValue.flatMap(TrendMethod.init(rawValue:))
      case .calm: calmMode = newValue.flatMap(CalmMode.init(rawValue:)) ?? .off
      case .goalDate: goalDate = newValue.flatMap(StoredGoalDate.init(text:))
      case .name: profile.name = newValue.flatMap { try? PersonName($0) }
      case .personKind: profile.kind = newValue.flatMap(PersonKind.init)
      case .avatarColour: profile.colour = newValue.flatMap(AvatarColour.init)
      }
    }
  }
}

/// A goal's target date as it is stored: `2027-03-01;2026-09-14`.
///
/// Release 1.0 does not know this setting, and leaves it in place when it replaces or removes the
/// goal. So the second date is the start of the goal that the target date was set for, and the
/// target date applies to no other goal.
private struct StoredGoalDate: Equatable, Sendable {
  let targetDate: LocalDate
  let goalStartDate: LocalDate

  init?(_ plan: GoalPlan) {
    guard let targetDate = plan.targetDate else { return nil }
    self.targetDate = targetDate
    goalStartDate = plan.goal.startDate
  }

  init?(text: String) {
    let parts = text.split(separator: ";")
    guard parts.count >= 2, let targetDate = LocalDate(iso: parts[0]),
      let goalStartDate = LocalDate(iso: parts[1])
    else { return nil }
    self.targetDate = targetDate
    self.goalStartDate = goalStartDate
  }

  var text: String { "\(targetDate);\(goalStartDate)" }
}
