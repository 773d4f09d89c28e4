import HealthBeatModel

/// Something that the user asked for on the chart, with the pointer or the keyboard, that goes
/// beyond moving the view or the cursor.
enum GraphRequest {
  /// The index is the entry's among those on the chart.
  case showDetails(index: Int)
  case setGoal(Goal)
  case openGoalDialog
  case stopMeasuring
}
