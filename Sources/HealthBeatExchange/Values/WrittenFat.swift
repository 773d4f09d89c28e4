import HealthBeatModel

/// Body fat as a file writes it.
enum WrittenFat: Equatable, Sendable {
  case percentage(BodyFat)
  /// The weight of the fat, which becomes a percentage once the body's weight is known.
  case mass(WrittenWeight)

  /// Parses a percentage that has no spaces around it, or a mass that names its unit. Returns nil
  /// for a placeholder, and for the 0 or -1 that some scales write for no reading. If
  /// `mayBeFraction`, a bare number below 1 is a fraction, so 0.215 is 21.5%.
  init?(_ text: String, mayBeFraction: Bool = true) throws(InputError) {
    guard !text.isPlaceholder else { return nil }
    let numbers = try CellNumber.scan(text)
    var number = numbers[0]
    guard number.millionths > 0 else { return nil }
    guard numbers.count == 1, number.word.isEmpty || number.word == "%" else {
      guard let mass = try WrittenWeight(text) else { return nil }
      self = .mass(mass)
      return
    }
    if mayBeFraction, number.millionths < CellNumber.one, number.word.isEmpty {
      number.millionths *= 100
    }
    self = .percentage(try BodyFat(thousandths: number.thousandths))
  }

  /// The number for a message.
  var text: String {
    switch self {
    case .percentage(let bodyFat): decimalText(thousandths: bodyFat.thousandths)
    case .mass(let mass): mass.text
    }
  }

  /// Returns the percentage. `defaultUnit` applies to a mass that has no unit.
  func bodyFat(of weight: Weight, defaultUnit: WrittenUnit) throws(InputError) -> BodyFat {
    switch self {
    case .percentage(let bodyFat):
      return bodyFat
    case .mass(let mass):
      let percent = 100 * mass.kilograms(defaultUnit: defaultUnit) / weight.kilograms
      return try BodyFat(thousandths: roundedThousandths(percent))
    }
  }
}
