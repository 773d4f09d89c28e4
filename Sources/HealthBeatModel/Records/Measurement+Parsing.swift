extension Measurement {
  /// Reads a value as people type it: `90`, `90,5 cm`, `36"` or `132 lbs`. A number without a unit
  /// is in `defaultUnit`.
  package init(
    _ kind: MeasurementKind, parsing text: String, defaultUnit: MeasurementUnit, at moment: Moment,
    weighIn: EntryID? = nil
  ) throws(RecordError) {
    let quantities: [TypedQuantity]
    do {
      quantities = try TypedQuantity.scan(Self.removingOwnUnit(of: kind, from: text))
    } catch {
      throw .input(error)
    }
    guard quantities.count == 1 else { throw .input(.notANumber) }
    let typed = quantities[0]
    guard let unit = typed.word.isEmpty ? defaultUnit : MeasurementUnit(spelling: typed.word) else {
      throw .wrongUnit(typed.word, kind)
    }
    try self.init(kind, thousandths: typed.thousandths, unit: unit, at: moment, weighIn: weighIn)
  }

  /// The user's own unit can be any text, such as `mmol/L`, so it is taken off before scanning.
  private static func removingOwnUnit(of kind: MeasurementKind, from text: String) -> String {
    let symbol = kind.metricUnit.symbol.lowercased()
    let typed = text.lowercased()
    guard kind.isOwn, typed.hasSuffix(symbol) else { return text }
    return String(typed.dropLast(symbol.count))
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
