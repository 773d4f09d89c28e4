import HealthBeatModel

/// A unit in which files give weights. Unlike the diary's `WeightUnit`, it can be grams.
enum WrittenUnit: Equatable, Sendable {
  case kilograms, pounds, stones, grams

  static let poundsPerStone = 14
  static let gramsPerKilogram = 1000

  private static let gramSpellings = wordSet("g gr gram grams gramm grammes gramos grammi")

  init(_ unit: WeightUnit) {
    switch unit {
    case .kilograms: self = .kilograms
    case .pounds: self = .pounds
    case .stones: self = .stones
    }
  }

  /// Parses a unit's symbol or name, in any case and in several languages.
  init?(spelling: String) {
    if let unit = WeightUnit(spelling: spelling) {
      self.init(unit)
    } else if Self.gramSpellings.contains(spelling.lowercased()) {
      self = .grams
    } else {
      return nil
    }
  }
}
