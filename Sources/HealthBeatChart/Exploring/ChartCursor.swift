import HealthBeatModel

/// What the pointer or the keyboard has picked on the chart. Entries are given by their index
/// among the plotted ones.
package enum ChartCursor: Equatable, Sendable {
  case entry(Int)
  /// The time between two entries. `from` is where the selection began, and may be the later one.
  case period(from: Int, to: Int)
  /// The goal while it is being dragged.
  case goal(Goal)
}
