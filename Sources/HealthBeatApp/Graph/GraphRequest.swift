import HealthBeatChart
import HealthBeatModel

/// Something that the user asked for on the chart, with the pointer or the keyboard, that goes
/// beyond moving the view or the cursor.
enum GraphRequest {
  /// Open the weigh-in, the measurement or the event that a cursor is on.
  case showDetails(ChartCursor)
  case setGoal(Goal)
  case openGoalDialog
  case stopMeasuring
}

extension ChartData {
  /// Returns what a cursor is on, as History lists it. For a period, that is its moving end.
  func item(at cursor: ChartCursor) -> TimelineItem? {
    func item(of source: Series.Source) -> TimelineItem {
      switch source {
      case .weighIn(let entry): .weighIn(entry)
      case .measurement(let measurement): .measurements([measurement])
      }
    }
    return switch cursor {
    case .reading(let index), .period(_, let index): item(of: series.source(at: index))
    case .secondReading(let index): secondSeries.map { item(of: $0.source(at: index)) }
    case .event(let index), .phase(let index): .event(diary.records.events[index])
    case .goal: nil
    }
  }
}
