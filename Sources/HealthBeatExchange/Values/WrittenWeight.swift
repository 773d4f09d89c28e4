import HealthBeatModel

/// A weight as a file writes it. It may lack a unit, and has not been checked for its range.
struct WrittenWeight: Equatable, Sendable {
  /// In a column of stones, these may stand between the stones and the pounds, as in `12:11`.
  private static let stonesSeparators = ":-/"
  /// The least that the diary accepts as a weight.
  private static let lightestGrams = 500

  /// The number, in millionths of the unit.
  var millionths: Int
  var unit: WrittenUnit?

  /// Parses a cell that has no spaces around it. Returns nil for a zero, and for a placeholder such
  /// as `--`. `columnUnit` applies if the cell names no unit of its own.
  init?(_ text: String, unit columnUnit: WrittenUnit? = nil) throws(InputError) {
    guard !text.isPlaceholder else { return nil }
    let numbers = try CellNumber.scan(columnUnit == .stones ? Self.spacingStones(text) : text)
    let first = numbers[0]
    millionths = first.millionths
    unit = columnUnit
    if !first.word.isEmpty {
      unit = WrittenUnit(spelling: first.word)
      if unit == nil { throw .unknownUnit(first.word) }
    }

    // Two numbers can only be whole stones and pounds.
    if numbers.count > 1 {
      let pounds = numbers[1]
      guard numbers.count == 2, unit == .stones, first.millionths.isMultiple(of: CellNumber.one),
        pounds.word.isEmpty || WrittenUnit(spelling: pounds.word) == .pounds
      else { throw .notANumber }
      guard pounds.millionths < WrittenUnit.poundsPerStone * CellNumber.one else {
        throw .tooManyPounds
      }
      millionths = first.millionths * WrittenUnit.poundsPerStone + pounds.millionths
      unit = .pounds
    }

    // Nobody weighs 81.4 grams, so the mark in `81,400 g` stands between thousands.
    let tooFewGrams = 1..<(Self.lightestGrams * CellNumber.one)
    if unit == .grams, first.hasDecimalMark, tooFewGrams.contains(millionths) { millionths *= 1000 }
    guard millionths != 0 else { return nil }
  }

  /// Turns `12:11` into `12 11`. A leading minus is a sign, and stays.
  private static func spacingStones(_ text: String) -> String {
    guard text.first != "-" else { return text }
    return String(text.map { stonesSeparators.contains($0) ? " " : $0 })
  }

  var number: Double { Double(millionths) / Double(CellNumber.one) }

  /// The mass in kilograms, which unlike a weight may be as small as it likes.
  func kilograms(defaultUnit: WrittenUnit) -> Double { number * (unit ?? defaultUnit).kilograms }

  /// The number for a message, with up to three decimals.
  var text: String { decimalText(thousandths: millionths / 1000) }

  /// Returns the diary's form of the weight, or throws if it is out of range. `defaultUnit` applies
  /// if no unit was written.
  func weight(defaultUnit: WrittenUnit) throws(InputError) -> Weight {
    func weight(millionths: Int, of unit: WeightUnit) throws(InputError) -> Weight {
      try Weight(thousandths: millionths.dividedRounding(by: 1000), of: unit)
    }
    switch unit ?? defaultUnit {
    case .kilograms:
      return try weight(millionths: millionths, of: .kilograms)
    case .grams:
      return try weight(millionths: millionths / WrittenUnit.gramsPerKilogram, of: .kilograms)
    case .jin:
      return try weight(millionths: millionths / 2, of: .kilograms)
    case .pounds:
      return try weight(millionths: millionths, of: .pounds)
    case .stones:
      // `Weight` takes a weight in stones as its total number of pounds.
      return try weight(millionths: millionths * WrittenUnit.poundsPerStone, of: .stones)
    }
  }
}
