/// How much the window hides, for people who find the numbers stressful. Commands, exports and the
/// report are not affected. The raw values are stored.
package enum CalmMode: String, CaseIterable, Sendable {
  case off
  /// Single readings are hidden, and the trend is shown.
  case trendOnly = "trend-only"
  /// Every figure is hidden, and only the trend's direction is shown.
  case directionOnly = "direction-only"

  /// Whether the weight or body fat of a single weigh-in may be shown, or a figure that gives one
  /// away, such as a month's lowest or the change since the day before.
  package var showsReadings: Bool { self == .off }

  /// Whether the trend, the goal and changes may be given as numbers.
  package var showsFigures: Bool { self != .directionOnly }
}
