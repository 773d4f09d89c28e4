import HealthBeatModel

/// A unit that files give weights in.
enum MassUnit: Equatable, Sendable {
  case kilograms, pounds, stones, grams

  init(_ unit: WeightUnit) {
    self = unit == .kilograms ? .kilograms : unit == .pounds ? .pounds : .stones
  }

  init?(spelling: String) {
    if let unit = WeightUnit(spelling: spelling) {
      self.init(unit)
      return
    }
    switch spelling.lowercased() {
    case "g", "gr", "gram", "grams", "gramm", "grammes", "gramos", "grammi": self = .grams
    default: return nil
    }
  }

  /// The diary's unit for weights given in this one.
  var weightUnit: WeightUnit { self == .pounds ? .pounds : self == .stones ? .stones : .kilograms }
}

/// A weight as a file has it, perhaps without a unit.
struct WrittenWeight: Equatable, Sendable {
  var millionths: Int
  var unit: MassUnit?

  /// Reads a stripped cell. There is no weight in a placeholder or a zero. A unit in the cell comes
  /// before the one given.
  init?(_ text: String, unit given: MassUnit? = nil) throws(InputError) {
    guard !text.isPlaceholder else { return nil }
    let isPair = given == .stones && text.contains(where: ":-/".contains) && text.first != "-"
    let quantities = try CellNumber.scan(
      isPair ? String(text.map { ":-/".contains($0) ? " " : $0 }) : text)
    let first = quantities[0]
    let stated = first.word.isEmpty ? nil : MassUnit(spelling: first.word)
    guard first.word.isEmpty || stated != nil else { throw .unknownUnit(first.word) }
    (millionths, unit) = (first.millionths, stated ?? given)
    if let pounds = quantities.dropFirst().first {
      guard quantities.count == 2, unit == .stones, first.millionths % 1_000_000 == 0,
        pounds.word.isEmpty || MassUnit(spelling: pounds.word) == .pounds
      else { throw .notANumber }
      guard pounds.millionths < 14_000_000 else { throw .tooManyPounds }
      (millionths, unit) = (first.millionths * 14 + pounds.millionths, .pounds)
    }
    // Nobody weighs 81.4 grams: that mark stands between thousands.
    if unit == .grams, first.hasDecimalMark, (1..<500_000_000).contains(millionths) {
      millionths *= 1000
    }
    guard millionths != 0 else { return nil }
  }

  /// The weight, in `fallback` where no unit was written.
  func weight(fallback: MassUnit) throws(InputError) -> Weight {
    let unit = unit ?? fallback
    let counted =
      unit == .stones ? millionths * 14 : unit == .grams ? millionths / 1000 : millionths
    return try Weight(thousandths: (counted + 500) / 1000, of: unit.weightUnit)
  }

  var number: Double { Double(millionths) / 1e6 }
  var text: String { decimalText(thousandths: millionths / 1000) }
}

/// Body fat as a file has it.
enum WrittenFat: Sendable {
  case share(BodyFat)
  case mass(WrittenWeight)

  /// Reads a stripped cell that holds a percentage, or a fraction of one.
  init?(share text: String) throws(InputError) {
    guard !text.isPlaceholder else { return nil }
    let quantities = try CellNumber.scan(text)
    let number = quantities[0]
    guard quantities.count == 1, number.word.isEmpty || number.word == "%" else {
      throw .notANumber
    }
    guard number.millionths > 0 else { return nil }  // Some scales write −1 for no reading.
    let isFraction = number.millionths < 1_000_000 && number.word.isEmpty
    self = .share(
      try BodyFat(thousandths: isFraction ? (number.millionths + 5) / 10 : number.thousandths))
  }

  /// A mass without a unit is in `fallback`. Its share is rounded to a tenth of a percent.
  func bodyFat(of weight: Weight, fallback: MassUnit) throws(InputError) -> BodyFat {
    switch self {
    case .share(let share): return share
    case .mass(let mass):
      guard let fat = try? mass.weight(fallback: fallback) else { throw .bodyFatOutOfRange }
      return try BodyFat(
        thousandths: roundedThousandths(100 * fat.kilograms / weight.kilograms, step: 100))
    }
  }
}
