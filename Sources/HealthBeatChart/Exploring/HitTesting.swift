// These find what is under the pointer.
extension ChartLayout {
  package enum GoalEdge: Sendable { case low, high }

  /// The pointer can take hold of the goal's line from this far away.
  private static let goalGrabDistance = 7.0
  private static let noteGrabDistance = 10.0

  /// Returns the nearest diamond, or nil if the point is not on one or close beside it.
  package func noteMarker(at point: Point) -> NoteMarker? {
    let withinReach = noteMarkers.filter {
      max(abs($0.centre.x - point.x), abs($0.centre.y - point.y)) <= Self.noteGrabDistance
    }
    return withinReach.min { abs($0.centre.x - point.x) < abs($1.centre.x - point.x) }
  }

  /// Returns the entry of the diamond at the point, or else the entry in view that is nearest in
  /// time. Of several entries within one pixel's width, it picks the nearest in value. Returns nil if
  /// none is in view.
  package func entryIndex(near point: Point, of data: ChartData) -> Int? {
    if let marker = noteMarker(at: point) { return marker.entryIndex }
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
  /// A diamond in front of the goal goes first.
  package func goalEdge(at point: Point) -> GoalEdge? {
    guard let goal, noteMarker(at: point) == nil else { return nil }
    let distanceToTop = abs(point.y - goal.top)
    let distanceToBottom = abs(point.y - goal.bottom)
    let isOnLine = goal.isInView && min(distanceToTop, distanceToBottom) <= Self.goalGrabDistance
    let isOnLabel = goal.label?.frame.contains(point) ?? false
    guard isOnLine || isOnLabel else { return nil }
    return distanceToTop < distanceToBottom ? .high : .low
  }
}
