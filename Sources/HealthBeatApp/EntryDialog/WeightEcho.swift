import HealthBeatModel
import HealthBeatWording
import Platform

/// Another weight that the user may have meant, for a button that puts it in the field.
struct WeightCorrection: Equatable {
  /// The weight with its unit.
  let weightText: String
  /// What to write in the field.
  let fieldText: String

  /// `typedUnit` is the unit to write it in, and `formUnit` the one that stands beside the field.
  init(_ weight: Weight, typedUnit: WeightUnit, formUnit: WeightUnit) {
    let figure = weight.figure(in: typedUnit)
    weightText = figure.text
    fieldText = typedUnit == formUnit ? figure.fieldText : figure.text
  }

  var buttonTitle: String { tr("Use {weight}", weightText) }
}

/// Says how a weight was read that is easy to mistake: one in stones, grams or ounces.
struct WeightEcho: Equatable {
  /// Such as `Read as 13 st 5.6 lb`.
  let text: String
  /// 13 st 4 lb for `13.4`.
  let alternative: WeightCorrection?

  /// Returns nil if the text is no weight, if it is plain kilograms or pounds, or if it is written
  /// just as it would be echoed.
  init?(of typed: String, unit: WeightUnit) {
    guard let weight = try? Weight(parsing: typed, defaultUnit: unit),
      let quantities = try? TypedQuantity.scan(typed)
    else { return nil }
    // This is nil for grams and for ounces.
    let typedUnit = quantities[0].word.isEmpty ? unit : WeightUnit(spelling: quantities[0].word)
    guard typedUnit == .stones || typedUnit == nil || quantities.count > 1 else { return nil }
    let reading = weight.text(in: typedUnit ?? weight.unit)
    guard reading != typed.trimmed else { return nil }
    text = tr("Read as {weight}", reading)
    alternative = Weight(stonesPointPounds: typed, defaultUnit: unit).map {
      WeightCorrection($0, typedUnit: .stones, formUnit: unit)
    }
  }
}

/// What the entry dialog says under the weight, and another weight that it offers.
struct WeightHint: Equatable {
  var text: String?
  var correction: WeightCorrection?
}

extension EntryForm {
  var weightHint: WeightHint {
    if hidesWeight, texts.weight.isEmpty {
      return WeightHint(text: tr("Leave it empty to keep the weight."))
    }
    if isWithoutWeight {
      let last = initialWeight.map { WeightCorrection($0, typedUnit: unit, formUnit: unit) }
      return WeightHint(text: tr("No weight will be saved."), correction: last)
    }
    let echo = WeightEcho(of: texts.weight, unit: unit)
    return WeightHint(text: echo?.text, correction: echo?.alternative)
  }
}
