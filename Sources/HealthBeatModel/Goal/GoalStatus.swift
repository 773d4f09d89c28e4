/// Something about a goal that is worth a second thought. None of these forbids it.
package enum GoalCaution: Equatable, Sendable {
  /// The goal's BMI, which is given here, is below the healthy range for adults.
  case lowBodyMassIndex(Double)
  /// The target date needs a change of this percentage of body weight a week.
  case fastNeededPace(percent: Double)
  /// The trend has been moving towards the goal by this percentage of body weight a week.
  case fastPresentPace(percent: Double)

  package static let lowestBodyMassIndex = 18.5
  package static let fastestPercentAWeek = 1.0
}

/// Everything that can be said about a goal on one day, whether it is saved or still being typed.
package struct GoalStatus: Equatable, Sendable {
  package let plan: GoalPlan
  /// Nil if the diary has no weigh-in yet.
  package let progress: GoalProgress?
  /// In the order in which they are met. The last is the goal itself.
  package let milestones: [Milestone]
  /// The weekly change that would reach the goal on its target date. Nil if there is no date ahead,
  /// no recent weigh-in or nothing left to do.
  package let neededWeeklyKilograms: Double?
  package let cautions: [GoalCaution]

  package init(_ plan: GoalPlan, in diary: Diary, today: LocalDate) {
    let progress = GoalProgress(plan.goal, trend: diary.trend, today: today)
    let needed = progress.flatMap { Self.neededWeeklyKilograms(for: $0, by: plan.targetDate) }
    self.plan = plan
    self.progress = progress
    milestones = progress?.milestones(in: diary.unit, trend: diary.trend) ?? []
    neededWeeklyKilograms = needed

    // The limits are for adults. A healthy baby has a BMI of 14 and gains 5% a week.
    let bodyKilograms = progress?.latest.trendKilograms ?? plan.goal.high.kilograms
    guard diary.isAboutAdult, bodyKilograms >= Weight.smallBodyKilograms else {
      cautions = []
      return
    }
    let paceCaution = progress.flatMap {
      Self.paceCaution(for: $0, neededWeeklyKilograms: needed, trend: diary.trend)
    }
    cautions = [Self.bodyMassCaution(for: plan.goal, height: diary.settings.height), paceCaution]
      .compactMap { $0 }
  }

  package var nextMilestone: Milestone? { milestones.firstAhead }

  private static func neededWeeklyKilograms(for progress: GoalProgress, by date: LocalDate?)
    -> Double?
  {
    guard let date, date > progress.today, progress.outlook != .reached,
      progress.outlook != .noRecentWeighIn
    else { return nil }
    return 7 * progress.remainingKilograms / Double(date - progress.today)
  }

  private static func bodyMassCaution(for goal: Goal, height: Height?) -> GoalCaution? {
    guard let index = height?.bodyMassIndex(kilograms: goal.low.kilograms),
      index < GoalCaution.lowestBodyMassIndex
    else { return nil }
    return .lowBodyMassIndex(index)
  }

  private static func paceCaution(
    for progress: GoalProgress, neededWeeklyKilograms: Double?, trend: Trend
  ) -> GoalCaution? {
    func percentIfFast(_ weeklyKilograms: Double) -> Double? {
      let percent = 100 * abs(weeklyKilograms) / progress.latest.trendKilograms
      return percent > GoalCaution.fastestPercentAWeek ? percent : nil
    }
    if let percent = neededWeeklyKilograms.flatMap(percentIfFast) {
      return .fastNeededPace(percent: percent)
    }
    guard progress.arrival != nil, let index = trend.index(asOf: progress.today),
      let rate = trend.lastingRate(at: index), let percent = percentIfFast(rate.kilograms)
    else { return nil }
    return .fastPresentPace(percent: percent)
  }
}

extension [Milestone] {
  /// The first milestone that the trend has not passed.
  package var firstAhead: Milestone? { first { $0.passedOn == nil } }
}
