import HealthBeatModel

extension ChartLayout {
  /// Returns the goal with one edge dragged to `y` and snapped to a round weight.
  /// Returns nil if there is no goal to move, or if that would not be a valid one.
  package func goal(of data: ChartData, moving edge: GoalEdge, toY y: Double) -> Goal? {
    guard let projection, let goal = data.movableGoal else { return nil }
    let value = projection.value(atY: y.clamped(to: 0...viewport.size.height))
    let snapped = roundedThousandths(value, step: data.goalStep)
    guard let moved = try? Weight(thousandths: snapped, of: data.diary.unit) else { return nil }

    // A band keeps its other edge, which the moved one may have crossed.
    let otherEdge = edge == .low ? goal.high : goal.low
    let edges = [moved, goal.isBand ? otherEdge : moved].sorted { $0.kilograms < $1.kilograms }
    return try? data.diary.newGoal(low: edges[0], high: edges[1], today: data.today)
  }
}

extension ChartData {
  /// The goal, unless figures are hidden: nobody could tell where they were moving it to.
  package var movableGoal: Goal? { calmMode.showsFigures ? goal : nil }

  /// Half a kilogram or one pound, in thousandths. For a small body it is 100 g or 4 oz.
  fileprivate var goalStep: Int {
    let isSmall = goal?.high.figure(in: diary.unit).isFine ?? false
    guard diary.unit == .kilograms else { return isSmall ? Thousandths.quarter : Thousandths.whole }
    return isSmall ? Thousandths.tenth : Thousandths.half
  }

  /// Returns the goal snapped to a round weight, and moved by a number of steps.
  /// Returns nil if there is no goal to move, or if that would not be a valid one.
  package func goal(nudgedBy steps: Int) -> Goal? {
    guard let goal = movableGoal else { return nil }
    func moved(_ weight: Weight) throws -> Weight {
      let snapped = roundedThousandths(value(kilograms: weight.kilograms), step: goalStep)
      return try Weight(thousandths: snapped + steps * goalStep, of: diary.unit)
    }
    return try? diary.newGoal(low: moved(goal.low), high: moved(goal.high), today: today)
  }
}
