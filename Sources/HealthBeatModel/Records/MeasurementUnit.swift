/// The unit that a measurement was typed in.
package enum MeasurementUnit: Hashable, Sendable {
  case centimetres, inches, kilograms, pounds, percent, beatsPerMinute
  /// A plain number on a scale's own ladder, such as a visceral fat level.
  case level
  /// The unit of a kind that the user defined. It is their text, and may be empty.
  case own(String)

  /// The unit as it is stored, and as JSON gives it.
  package var symbol: String {
    switch self {
    case .centimetres: "cm"
    case .inches: "in"
    case .kilograms: "kg"
    case .pounds: "lb"
    case .percent: "%"
    case .beatsPerMinute: "bpm"
    case .level: "level"
    case .own(let text): text
    }
  }

  /// One of this unit in centimetres or kilograms. It is 1 for a kind that has only one unit.
  package var metricSize: Double {
    switch self {
    case .inches: 2.54
    case .pounds: WeightUnit.pounds.kilogramsPerStoredUnit
    default: 1
    }
  }
}
