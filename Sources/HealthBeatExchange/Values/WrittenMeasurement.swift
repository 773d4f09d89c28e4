import HealthBeatModel

/// A measurement as a file writes it. It may lack a unit, or be a mass where a diary keeps a share.
struct WrittenMeasurement: Equatable, Sendable {
  /// What adults measure, in centimetres. It tells inches from centimetres where no unit is given.
  private static let adultLengths: [String: ClosedRange<Double>] = [
    "waist": 50...180, "hips": 65...190, "chest": 65...190, "neck": 25...60, "upper-arm": 20...60,
    "thigh": 36...100, "calf": 24...65,
  ]
  private static let lightestAdultKilograms = 30.0
  /// A share that is computed from a mass, or a mass from a share, is rounded to hundredths.
  private static let computedStepThousandths = 10

  let kind: MeasurementKind
  let number: Double
  let unit: CellUnit?
  /// The unit of the weights beside it, if its table states one.
  var unitOfWeights: WrittenUnit?

  /// Parses a cell that has no spaces around it. Returns nil for a placeholder, and for the 0 or -1
  /// that scales write for no reading. `columnUnit` applies if the cell names no unit of its own.
  init?(_ text: String, of kind: MeasurementKind, unit columnUnit: CellUnit?) throws(InputError) {
    guard !text.isPlaceholder else { return nil }
    let symbol = kind.metricUnit.symbol
    let hasOwnSymbol = kind.units.count == 1 && text.hasSuffix(symbol)
    let numbers = try CellNumber.scan(
      hasOwnSymbol ? String(text.dropLast(symbol.count)).stripped : text)
    guard numbers.count == 1 else { throw .notANumber }
    guard numbers[0].millionths > 0 || kind.isOwn else { return nil }
    let word = numbers[0].word
    let cellUnit = word.isEmpty ? nil : CellUnit(spelling: word)
    guard cellUnit != nil || word.isEmpty else { throw .unknownUnit(word) }
    self.kind = kind
    number = Double(numbers[0].millionths) / Double(CellNumber.one)
    unit = kind.isOwn || hasOwnSymbol ? nil : cellUnit ?? columnUnit
  }

  /// Whether it could be a measurement of its kind, for someone of some weight and in some unit.
  var isPlausible: Bool {
    let someDay = Moment(date: .earliest)
    let weights = [5_000, 50_000, 120_000].map { try? Weight(thousandths: $0, of: .kilograms) }
    return [WrittenUnit.kilograms, .pounds, .grams].contains { unit in
      weights.contains { (try? measurement(at: someDay, beside: $0, defaultUnit: unit)) != nil }
    }
  }

  /// Returns the diary's form. `defaultUnit` is the unit of weights for which the file states none.
  func measurement(
    at moment: Moment, beside weight: Weight?, defaultUnit: WrittenUnit
  ) throws(ImportProblem) -> Measurement {
    let (value, unit) = try converted(beside: weight, unitOfWeights: unitOfWeights ?? defaultUnit)
    do {
      return try Measurement(kind, thousandths: value, unit: unit, at: moment)
    } catch {
      throw .badMeasurement(error, excerpt: text)
    }
  }

  private var text: String { decimalText(thousandths: roundedThousandths(number)) }

  private func converted(
    beside weight: Weight?, unitOfWeights: WrittenUnit
  ) throws(ImportProblem) -> (thousandths: Int, unit: MeasurementUnit) {
    let asWritten = roundedThousandths(number)
    let step = Self.computedStepThousandths
    let massUnit = unit?.weightUnit ?? unitOfWeights
    // A spreadsheet keeps 55% as 0.55.
    let percent = number < 1 ? number * 100 : number

    switch (kind.metricUnit, unit) {
    case (.centimetres, .centimetres):
      return (asWritten, .centimetres)
    case (.centimetres, .inches):
      return (asWritten, .inches)
    case (.centimetres, nil):
      return (asWritten, likelyLengthUnit(beside: weight, unitOfWeights: unitOfWeights))
    case (.kilograms, .mass), (.kilograms, nil):
      let stored: MeasurementUnit = massUnit.isMetric ? .kilograms : .pounds
      // Beside weights in stones, a bare mass is in pounds.
      let size =
        massUnit == .stones && unit?.weightUnit == nil ? stored.metricSize : massUnit.kilograms
      return (roundedThousandths(number * size / stored.metricSize), stored)
    case (.kilograms, .percent):
      guard let weight else { throw .needsWeight(kind) }
      let stored = kind.unit(beside: weight.unit)
      let mass = weight.kilograms * number / 100 / stored.metricSize
      return (roundedThousandths(mass, step: step), stored)
    case (.percent, .mass):
      guard let weight else { throw .needsWeight(kind) }
      let share = 100 * number * massUnit.kilograms / weight.kilograms
      return (roundedThousandths(share, step: step), .percent)
    case (.percent, .percent), (.percent, nil):
      return (roundedThousandths(percent), .percent)
    case (.level, .percent), (_, nil):
      // Apps call the level of visceral fat a percentage, which it is not.
      return (asWritten, kind.metricUnit)
    default:
      throw .badMeasurement(.wrongUnit(unit?.symbol ?? "", kind), excerpt: text)
    }
  }

  /// Centimetres go with kilograms, and inches with pounds. But no adult has a waist of 34 cm or of
  /// 90 inches, so the other unit is taken if only that one fits.
  private func likelyLengthUnit(beside weight: Weight?, unitOfWeights: WrittenUnit)
    -> MeasurementUnit
  {
    let units: [MeasurementUnit] =
      unitOfWeights.isMetric ? [.centimetres, .inches] : [.inches, .centimetres]
    guard let range = Self.adultLengths[kind.name],
      weight?.kilograms ?? .infinity >= Self.lightestAdultKilograms
    else { return units[0] }
    return units.first { range.contains(number * $0.metricSize) } ?? units[0]
  }
}
