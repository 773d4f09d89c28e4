// These find what is under the pointer.
extension ChartLayout {
  package enum GoalEdge: Sendable { case low, high }

  /// The pointer can take hold of the goal's line from this far away.
  private static let goalGrabDistance = 7.0

  /// Returns the entry in view that is nearest in time, or nil if none is in view. Of several
  /// entries within one pixel's width, it picks the nearest in value.
  package func entryIndex(near point: Point, of data: ChartData) -> Int? {
    let series = data.weighIns
    guard let projection,
      let nearestInTime = series.nearestIndex(toDay: projection.day(atX: point.x), among: visible)
    else { return nil }
    let onePixel = ClosedRange(
      around: data.day(at: nearestInTime), length: 1 / projection.widthPerDay)
    let candidates = series.indices(in: onePixel).clamped(to: visible)
    let value = projection.value(atY: point.y)
    let nearestInValue = candidates.min {
      abs(series.values[$0] - value) < abs(series.values[$1] - value)
    }
    return nearestInValue ?? nearestInTime
  }

  /// Returns the nearer edge of the goal, or nil if the point is on neither its lines nor its label.
  package func goalEdge(at point: Point) -> GoalEdge? {
    guard let goal else { return nil }
    let distanceToTop = abs(point.y - goal.top)
    let distanceToBottom = abs(point.y - goal.bottom)
    let isOnLine = goal.isInView && min(distanceToTop, distanceToBottom) <= Self.goalGrabDistance
    let isOnLabel = goal.label?.frame.contains(point) ?? false
    guard isOnLine || isOnLabel else { return nil }
    return distanceToTop < distanceToBottom ? .high : .low
  }
}
