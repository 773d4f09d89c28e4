/// A part of the chart that can be switched off. The raw values are saved in the user's settings,
/// so they must not change.
package enum Layer: String, CaseIterable, Sendable {
  /// The single readings, also those of a series that is made of measurements.
  case weighIns = "weigh-ins"
  case trend, forecast, goal, guidelines, notes, doses, phases
}
