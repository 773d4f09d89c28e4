import HealthBeatModel

/// What the pointer or the keyboard has picked on the chart. A reading is given by its index in its
/// series, and an event by its position among the diary's events.
package enum ChartCursor: Equatable, Sendable {
  case reading(Int)
  /// A reading of the series that is laid over the main one.
  case secondReading(Int)
  /// The time between two readings. `from` is where the selection began, and may be the later one.
  case period(from: Int, to: Int)
  /// A dose, a note, or a phase that is only being pointed at.
  case event(Int)
  /// A phase that has been chosen, to compare it with the time before.
  case phase(Int)
  /// The goal while it is being dragged.
  case goal(Goal)
}

extension ChartData {
  /// Returns the readings that Max, Average and Min describe while a period is measured or a phase
  /// is chosen. With any other cursor it returns nil, and they describe what is in view.
  package func readings(selectedBy cursor: ChartCursor?) -> Range<Int>? {
    switch cursor {
    case .period(let from, let to): Range(min(from, to)...max(from, to))
    case .phase(let index): series.indices(on: events[index].days(today: today))
    default: nil
    }
  }

  /// Returns the day that a cursor is on. For a period, that is its moving end.
  package func day(of cursor: ChartCursor) -> Double? {
    switch cursor {
    case .reading(let index), .period(_, let index): day(at: index)
    case .secondReading(let index): second?.readings.days[index]
    case .event(let index), .phase(let index): events.day(at: index)
    case .goal: nil
    }
  }

  /// Finds a cursor's reading or event again after the diary has changed. Returns nil if it is
  /// gone, and for any other cursor.
  package func cursor(matching cursor: ChartCursor, of oldData: ChartData) -> ChartCursor? {
    func newIndex(ofEvent index: Int) -> Int? {
      let old = oldData.diary.records.events[index]
      return diary.records.events.firstIndex { $0.id == old.id && $0.value.kind == old.value.kind }
    }
    return switch cursor {
    case .reading(let index):
      series.index(of: oldData.series.source(at: index)).map(ChartCursor.reading)
    case .event(let index): newIndex(ofEvent: index).map(ChartCursor.event)
    case .phase(let index): newIndex(ofEvent: index).map(ChartCursor.phase)
    case .secondReading, .period, .goal: nil
    }
  }

  /// Returns the next of the marked doses and notes, or the one before. From a cursor that is not
  /// on one of them, it counts from `day`. Returns nil if there is none that way.
  package func event(
    from cursor: ChartCursor?, orDay day: Double, isForward: Bool, layers: Set<Layer>
  ) -> ChartCursor? {
    let doses = layers.contains(.doses) ? events.doseIndices : []
    let notes = layers.contains(.notes) ? events.noteIndices : []
    return neighbour(among: (doses + notes).sorted(), of: cursor, day: day, isForward: isForward)
      .map(ChartCursor.event)
  }

  /// Does the same for the phases, and chooses the one that it finds.
  package func phase(
    from cursor: ChartCursor?, orDay day: Double, isForward: Bool, layers: Set<Layer>
  ) -> ChartCursor? {
    guard layers.contains(.phases) else { return nil }
    return neighbour(among: phaseIndices, of: cursor, day: day, isForward: isForward)
      .map(ChartCursor.phase)
  }

  private func neighbour(
    among indices: [Int], of cursor: ChartCursor?, day: Double, isForward: Bool
  )
    -> Int?
  {
    switch cursor {
    case .event(let index), .phase(let index):
      isForward ? indices.first { $0 > index } : indices.last { $0 < index }
    default:
      isForward
        ? indices.first { events.day(at: $0) >= day } : indices.last { events.day(at: $0) <= day }
    }
  }
}
