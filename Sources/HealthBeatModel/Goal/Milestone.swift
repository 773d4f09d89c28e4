/// A round weight on the way from a goal's start to its target. The target is the last one.
package struct Milestone: Equatable, Sendable {
  package let weight: Weight
  /// Its place on the way, from 0 at the start to 1 at the goal.
  package let fraction: Double
  /// The first day on which the trend got there. Nil if the trend is not there now.
  package let passedOn: LocalDate?
}

extension GoalProgress {
  /// The way is cut into no more steps than this.
  private static let mostMilestones = 10.0
  /// A round weight is left out if it is within this share of a step from the start or the target.
  private static let leastStepShare = 0.25

  /// The milestones in the order in which they are met, at round weights of `unit`.
  package func milestones(in unit: WeightUnit, trend: Trend) -> [Milestone] {
    guard hasJourney else { return [] }
    let isLoss = journeyKilograms < 0
    let target = isLoss ? goal.high : goal.low
    let daysSinceStart = trend.days[trend.days.partitionPoint { $0.date >= goal.startDate }...]
      .prefix { $0.date <= latest.date }

    func milestone(at weight: Weight) -> Milestone {
      // Weights are compared after rounding, so a trend that is shown as 81.0 has reached 81.
      let mark = weight.figure(in: unit).thousandths
      func hasPassed(_ day: Trend.Day) -> Bool {
        let shown = Figure(kilograms: day.trendKilograms, in: unit).thousandths
        return isLoss ? shown <= mark : shown >= mark
      }
      let isPassed = weight == target ? outlook == .reached : hasPassed(latest)
      return Milestone(
        weight: weight, fraction: (weight.kilograms - startKilograms) / journeyKilograms,
        passedOn: isPassed ? (daysSinceStart.first(where: hasPassed) ?? latest).date : nil)
    }
    let between = Self.roundWeights(from: startKilograms, to: target.kilograms, in: unit)
    return (between + [target]).map(milestone)
  }

  private static func roundWeights(from start: Double, to end: Double, in unit: WeightUnit)
    -> [Weight]
  {
    let lowest = min(start, end) * 1000 / unit.kilogramsPerStoredUnit
    let highest = max(start, end) * 1000 / unit.kilogramsPerStoredUnit
    let steps = stepsInThousandths(
      of: unit, isSmallBody: max(start, end) < Weight.smallBodyKilograms)
    guard
      let step = steps.first(where: { (highest - lowest) / $0 <= mostMilestones + leastStepShare })
    else { return [] }
    let first = (lowest / step + leastStepShare).rounded(.up) * step
    let weights = stride(from: first, through: highest - step * leastStepShare, by: step)
      .compactMap { try? Weight(thousandths: Int($0), of: unit) }
    return start < end ? weights : weights.reversed()
  }

  /// The distances that milestones may be apart, in thousandths of a kilogram or a pound.
  private static func stepsInThousandths(of unit: WeightUnit, isSmallBody: Bool) -> [Double] {
    let steps: [Double] =
      switch unit {
      case .kilograms: (isSmallBody ? [0.1, 0.25, 0.5] : []) + [1, 2, 5, 10, 20, 50, 100]
      case .pounds: (isSmallBody ? [0.25, 0.5, 1] : []) + [2, 5, 10, 20, 50, 100, 200]
      case .stones: (isSmallBody ? [0.25, 0.5, 1] : []) + [2, 7, 14, 28, 70, 140, 280]
      }
    return steps.map { $0 * 1000 }
  }
}
