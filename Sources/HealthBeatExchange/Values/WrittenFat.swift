import HealthBeatModel

/// Body fat as a file writes it.
enum WrittenFat: Sendable {
  case percentage(BodyFat)
  /// The weight of the fat, which becomes a percentage once the body's weight is known.
  case mass(WrittenWeight)

  /// Parses a cell that has no spaces around it. A bare number below 1 is a fraction, so 0.215 is
  /// 21.5%. Returns nil for a placeholder, and for the 0 or -1 that some scales write for no
  /// reading.
  init?(percentOrFraction text: String) throws(InputError) {
    guard !text.isPlaceholder else { return nil }
    let numbers = try CellNumber.scan(text)
    var number = numbers[0]
    guard numbers.count == 1, number.word.isEmpty || number.word == "%" else { throw .notANumber }
    guard number.millionths > 0 else { return nil }
    let isFraction = number.millionths < CellNumber.one && number.word.isEmpty
    if isFraction { number.millionths *= 100 }
    self = .percentage(try BodyFat(thousandths: number.thousandths))
  }

  /// Returns the percentage. One that is computed from a mass is rounded to one decimal.
  /// `defaultUnit` applies to a mass that has no unit.
  func bodyFat(of weight: Weight, defaultUnit: WrittenUnit) throws(InputError) -> BodyFat {
    switch self {
    case .percentage(let bodyFat):
      return bodyFat
    case .mass(let mass):
      guard let fat = try? mass.weight(defaultUnit: defaultUnit) else { throw .bodyFatOutOfRange }
      let percent = 100 * fat.kilograms / weight.kilograms
      return try BodyFat(thousandths: roundedThousandths(percent, step: 100))
    }
  }
}
