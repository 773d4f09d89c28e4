// These find what is under the pointer.
extension ChartLayout {
  package enum GoalEdge: Sendable { case low, high }

  /// The pointer can take hold of the goal's line from this far away.
  private static let goalGrabDistance = 7.0
  private static let markerGrabDistance = 10.0

  /// Returns what the marker or the phase's tab at the point stands for, or nil if the point is
  /// neither on one nor close beside it.
  package func mark(at point: Point) -> ChartCursor? {
    func distance(to marker: Marker) -> Double {
      max(abs(marker.centre.x - point.x), abs(marker.centre.y - point.y))
    }
    let markers = events.noteMarkers + events.doseMarkers + (second?.markers ?? [])
    let nearest = markers.min {
      (distance(to: $0), abs($0.centre.x - point.x)) < (
        distance(to: $1), abs($1.centre.x - point.x)
      )
    }
    if let nearest, distance(to: nearest) <= Self.markerGrabDistance { return nearest.cursor }
    let phase = events.phases.last { phase in
      [phase.tab, phase.label?.frame].contains { $0?.contains(point) == true }
    }
    return phase.map { .event($0.index) }
  }

  /// Returns the mark at the point, or else the nearest reading.
  package func cursor(near point: Point, of data: ChartData) -> ChartCursor? {
    mark(at: point) ?? readingIndex(near: point, of: data).map(ChartCursor.reading)
  }

  /// Returns the reading in view that is nearest in time. Of several readings within one pixel's
  /// width, it picks the nearest in value. Returns nil if none is in view.
  package func readingIndex(near point: Point, of data: ChartData) -> Int? {
    let series = data.main.readings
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
  /// A marker in front of the goal goes first.
  package func goalEdge(at point: Point) -> GoalEdge? {
    guard let goal, mark(at: point) == nil else { return nil }
    let distanceToTop = abs(point.y - goal.top)
    let distanceToBottom = abs(point.y - goal.bottom)
    let isOnLine = goal.isInView && min(distanceToTop, distanceToBottom) <= Self.goalGrabDistance
    let isOnLabel = goal.label?.frame.contains(point) ?? false
    guard isOnLine || isOnLabel else { return nil }
    return distanceToTop < distanceToBottom ? .high : .low
  }
}
