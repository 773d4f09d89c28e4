import HealthBeatModel

extension ChartLayout {
  /// Returns the goal with one edge dragged to `y` and snapped to half a kilogram or one pound.
  /// Returns nil if there is no goal, or if that would not be a valid one.
  package func goal(of data: ChartData, moving edge: GoalEdge, toY y: Double) -> Goal? {
    guard let projection, let goal = data.goal else { return nil }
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
  /// Half a kilogram or one pound, in thousandths.
  fileprivate var goalStep: Int { diary.unit == .kilograms ? Thousandths.half : Thousandths.whole }

  /// Returns the goal snapped to half a kilogram or one pound, and moved by a number of such steps.
  /// Returns nil if there is no goal, or if that would not be a valid one.
  package func goal(nudgedBy steps: Int) -> Goal? {
    guard let goal else { return nil }
    func moved(_ weight: Weight) throws -> Weight {
      let snapped = roundedThousandths(metric.value(kilograms: weight.kilograms), step: goalStep)
      return try Weight(thousandths: snapped + steps * goalStep, of: diary.unit)
    }
    return try? diary.newGoal(low: moved(goal.low), high: moved(goal.high), today: today)
  }
}
