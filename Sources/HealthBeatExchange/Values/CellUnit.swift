import HealthBeatModel

/// The unit of a cell that holds a weight, body fat or a measurement.
enum CellUnit: Equatable, Sendable {
  /// If the unit is nil, it is that of the row's weight.
  case mass(WrittenUnit?)
  case percent, centimetres, inches

  init?(spelling: String) {
    if let unit = WrittenUnit(spelling: spelling) {
      self = .mass(unit)
      return
    }
    let word = spelling.lowercased()
    switch (MeasurementUnit(spelling: word), HeadingWords.topics[word]) {
    case (.percent, _): self = .percent
    case (_, .percent) where word != "rate": self = .percent
    case (.centimetres, _), (_, .centimetres): self = .centimetres
    case (.inches, _), (_, .inches): self = .inches
    default: return nil
    }
  }

  var symbol: String {
    switch self {
    case .mass(let unit): (unit ?? .kilograms).rawValue
    case .percent: "%"
    case .centimetres: "cm"
    case .inches: "in"
    }
  }

  /// It is nil unless this is a mass in a stated unit.
  var weightUnit: WrittenUnit? {
    guard case .mass(let unit) = self else { return nil }
    return unit
  }
}
