import HealthBeatModel

/// A unit in which files give weights. It has two more than the diary's `WeightUnit`.
package enum WrittenUnit: String, Sendable {
  case kilograms = "kg"
  case pounds = "lb"
  case stones = "st"
  case grams = "g"
  /// The Chinese 斤, which is half a kilogram.
  case jin

  /// The units that a person can name for a file that states none.
  package static let choices: [WrittenUnit] = [.kilograms, .pounds, .stones, .grams]

  static let poundsPerStone = 14
  static let gramsPerKilogram = 1000

  private static let otherSpellings: [String: WrittenUnit] = {
    let lists: [WrittenUnit: String] = [
      .kilograms: "千克 킬로그램", .pounds: "磅", .jin: "斤",
      .grams: "g gr gram grams gramm grammes gramos grammi",
    ]
    return lists.reduce(into: [:]) { units, list in
      for word in wordSet(list.value) { units[word] = list.key }
    }
  }()

  init(_ unit: WeightUnit) {
    switch unit {
    case .kilograms: self = .kilograms
    case .pounds: self = .pounds
    case .stones: self = .stones
    }
  }

  /// Parses a unit's symbol or name, in any case and in several languages.
  package init?(spelling: String) {
    let unit = WeightUnit(spelling: spelling).map(WrittenUnit.init)
    guard let unit = unit ?? Self.otherSpellings[spelling.lowercased()] else { return nil }
    self = unit
  }

  var isMetric: Bool { self != .pounds && self != .stones }

  /// The kilograms in one of this unit.
  var kilograms: Double {
    switch self {
    case .kilograms: 1
    case .pounds: WeightUnit.pounds.kilogramsPerStoredUnit
    case .stones: WeightUnit.pounds.kilogramsPerStoredUnit * Double(Self.poundsPerStone)
    case .grams: 1 / Double(Self.gramsPerKilogram)
    case .jin: 0.5
    }
  }
}
