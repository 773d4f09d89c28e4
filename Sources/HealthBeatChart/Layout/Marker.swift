/// A symbol that stands for one thing in the diary: a note's diamond or a dose's triangle at the
/// foot of the chart, or a square of the second series.
package struct Marker: Equatable, Sendable {
  package let centre: Point
  /// What pointing at it picks.
  package let cursor: ChartCursor
}
