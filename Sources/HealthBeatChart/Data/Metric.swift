import HealthBeatModel
import HealthBeatWording
import Platform

/// What the chart's vertical axis measures. A "value" is a number on that axis: kilograms, pounds
/// (also when stones are shown) or percent.
package enum Metric: Equatable, Sendable {
  case weight(WeightUnit)
  case bodyFat

  /// Converts kilograms to a value. For body fat the number is returned as it is.
  func value(kilograms: Double) -> Double {
    guard case .weight(let unit) = self else { return kilograms }
    return kilograms / unit.kilogramsPerStoredUnit
  }

  /// Returns nil if the entry does not record this metric.
  func value(of entry: Entry) -> Double? {
    switch self {
    case .weight: value(kilograms: entry.weight.kilograms)
    case .bodyFat: entry.weighIn.bodyFat?.percent
    }
  }

  /// Writes a computed value, such as an average, to one decimal place and with its unit.
  func text(_ value: Double) -> String {
    guard case .weight(let unit) = self else { return value.percentText }
    return Figure(thousandths: roundedThousandths(value, step: Thousandths.tenth), unit: unit).text
  }

  /// Writes what an entry records, with its unit.
  func text(of entry: Entry) -> String {
    switch self {
    case .weight(let unit): entry.weight.text(in: unit)
    case .bodyFat: entry.weighIn.bodyFat?.text ?? ""
    }
  }
}

/// Common amounts in thousandths of a unit, which is how exact figures are counted.
enum Thousandths {
  static let hundredth = 10
  static let tenth = 100
  static let half = 500
  static let whole = 1000
}
