import HealthBeatModel

/// Stands in a field for a figure that calm mode hides.
let hiddenFigureText = "•••"

extension Diary {
  /// Whether calm mode lets the window give the trend as a number. In a diary's first days the trend
  /// is hardly more than a reading, so it is hidden along with them.
  var showsTrendFigures: Bool {
    let mode = settings.calmMode
    return mode.showsReadings || (mode.showsFigures && trend.hasEnoughDays)
  }
}
