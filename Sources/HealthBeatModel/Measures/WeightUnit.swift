/// A way to type and show weights.
public enum WeightUnit: String, CaseIterable, Sendable {
  case kilograms = "kg"
  case pounds = "lb"
  /// Stones with pounds. Weights typed so are kept as pounds.
  case stones = "st"

  package static let poundsPerStone = 14
  package static let ouncesPerPound = 16
  private static let kilogramsPerPound = 0.453_592_37

  /// Reads a unit's symbol or name, in any case and in several languages.
  public init?(spelling: String) {
    guard let unit = Self.spellings[spelling.lowercased()] else { return nil }
    self = unit
  }

  /// The unit that a weight typed in this one is stored in. Stones are stored as pounds.
  package var storedUnit: WeightUnit { self == .stones ? .pounds : self }

  /// The kilograms in one kilogram, or in one pound for both pounds and stones.
  package var kilogramsPerStoredUnit: Double { self == .kilograms ? 1 : Self.kilogramsPerPound }

  private static let spellings: [String: WeightUnit] = {
    let words: [WeightUnit: String] = [
      .kilograms: """
      kg kgs k kilo kilos kilogram kilograms kilogramm kilogramme kilogrammes kilogramo \
      kilogramos chili chilogrammi quilos кг ㎏ 公斤 キロ
      """,
      .pounds: "lb lbs # pound pounds livre livres libra libras libbre",
      .stones: "st sts stone stones",
    ]
    return Dictionary(
      uniqueKeysWithValues: words.flatMap { unit, list in
        list.split(separator: " ").map { (String($0), unit) }
      })
  }()
}
