extension Measurement {
  /// Reads a value as people type it: `90,5`, `0.9 m`, `36 1/2 in`, `36½"`, `5'11"` or `132 lbs`.
  /// A number without a unit is in `defaultUnit`. Metres and millimetres are kept as centimetres,
  /// feet as inches, grams as kilograms and stones as pounds.
  ///
  /// A comma and a point are both decimal marks. `decimalMark` is the one that the user expects.
  package init(
    _ kind: MeasurementKind, parsing text: String, defaultUnit: MeasurementUnit, at moment: Moment,
    weighIn: EntryID? = nil, decimalMark: String = "."
  ) throws(RecordError) {
    let number = Self.removingOwnUnit(of: kind, from: text)
    let quantities: [TypedQuantity]
    do {
      quantities = try TypedQuantity.scan(withFractions: number)
    } catch {
      throw .input(error)
    }
    let first = quantities[0]
    let unit = first.word.isEmpty ? TypedUnit(defaultUnit) : TypedUnit(spelling: first.word)
    guard let unit, kind.units.contains(unit.kept) else { throw .wrongUnit(first.word, kind) }
    guard let thousandths = unit.thousandths(of: quantities) else { throw .input(.notANumber) }
    // Only the user's own kinds reach the thousands, where `10,000` must not be taken for ten.
    if kind.isOwn, Self.mayGroupThousands(number, as: first, decimalMark: decimalMark) {
      throw .thousandsSeparator
    }
    try self.init(kind, thousandths: thousandths, unit: unit.kept, at: moment, weighIn: weighIn)
  }

  /// The user's own unit can be any text, such as `mmol/L`, so it is taken off before scanning.
  private static func removingOwnUnit(of kind: MeasurementKind, from text: String) -> String {
    let symbol = kind.metricUnit.symbol.lowercased()
    var typed = text.lowercased()
    while typed.last?.isWhitespace == true { typed.removeLast() }
    guard kind.isOwn, typed.hasSuffix(symbol) else { return text }
    let number = typed.dropLast(symbol.count)
    // A unit such as `10` or `5 steps` must not take digits off the number.
    let splitsNumber = symbol.first?.isNumber == true && number.last?.isWhitespace != true
    return splitsNumber ? text : String(number)
  }

  private static func mayGroupThousands(
    _ text: String, as quantity: TypedQuantity, decimalMark: String
  ) -> Bool {
    let otherMark: Character = decimalMark == "," ? "." : ","
    return text.contains(otherMark) && quantity.decimalCount == 3
      && abs(quantity.millionths) >= TypedQuantity.one
  }
}

/// A unit that a value can be typed in, and the unit that it is then kept in.
private struct TypedUnit {
  let kept: MeasurementUnit
  /// One of this unit is `multiplier / divisor` of the kept unit.
  private var multiplier = 1
  private var divisor = 1

  init(_ kept: MeasurementUnit, times multiplier: Int = 1, dividedBy divisor: Int = 1) {
    self.kept = kept
    self.multiplier = multiplier
    self.divisor = divisor
  }

  init?(spelling: String) {
    switch spelling {
    case "m", "metre", "metres", "meter", "meters":
      self.init(.centimetres, times: 100)
    case "mm", "millimetre", "millimetres", "millimeter", "millimeters":
      self.init(.centimetres, dividedBy: 10)
    case "ft", "foot", "feet", "'":
      self.init(.inches, times: 12)
    case "g", "gram", "grams":
      self.init(.kilograms, dividedBy: 1000)
    case _ where WeightUnit(spelling: spelling) == .stones:
      self.init(.pounds, times: 14)
    default:
      guard let kept = MeasurementUnit(spelling: spelling) else { return nil }
      self.init(kept)
    }
  }

  /// The value in thousandths of the kept unit. The first quantity is in this unit. A whole number
  /// of metres, feet or stones may be followed by the rest in the kept unit, as in `2 ft 3 in`.
  /// Returns nil for any other quantities.
  func thousandths(of quantities: [TypedQuantity]) -> Int? {
    var total = TypedQuantity(millionths: quantities[0].millionths * multiplier / divisor)
    if quantities.count == 1 { return total.thousandths }
    let rest = quantities[1]
    guard quantities.count == 2, multiplier > 1, !quantities[0].hasDecimalMark,
      rest.word.isEmpty || MeasurementUnit(spelling: rest.word) == kept,
      rest.millionths < multiplier * TypedQuantity.one
    else { return nil }
    total.millionths += rest.millionths
    return total.thousandths
  }
}

extension MeasurementUnit {
  /// Reads a built-in unit's symbol or name, in lower case.
  package init?(spelling: String) {
    switch spelling {
    case "cm", "㎝", "centimetre", "centimetres", "centimeter", "centimeters": self = .centimetres
    case "in", "inch", "inches", "\"", "''": self = .inches
    case "%": self = .percent
    case "bpm": self = .beatsPerMinute
    case "level": self = .level
    case _ where WeightUnit(spelling: spelling) == .kilograms: self = .kilograms
    case _ where WeightUnit(spelling: spelling) == .pounds: self = .pounds
    default: return nil
    }
  }
}
