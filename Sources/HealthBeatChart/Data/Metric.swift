import HealthBeatModel
import HealthBeatWording
import Platform

/// What the chart's vertical axis measures. A "value" is a number on that axis: kilograms, pounds
/// (also when stones are shown) or percent.
package enum Metric: Equatable, Sendable {
  case weight(WeightUnit)
  case bodyFat

  /// The metric for a diary's weights. Nobody weighs a baby in stones, so its axis is in pounds.
  static func weight(of diary: Diary) -> Metric {
    let isSmall = diary.history.last?.weight.figure(in: diary.unit).isFine ?? false
    return .weight(isSmall ? diary.unit.storedUnit : diary.unit)
  }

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

  /// Writes a computed value, such as an average, rounded and with its unit.
  func text(_ value: Double) -> String {
    guard case .weight(let unit) = self else { return value.percentText }
    return Figure(kilograms: value * unit.kilogramsPerStoredUnit, in: unit).text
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
  static let tenth = 100
  static let quarter = 250
  static let half = 500
  static let whole = 1000
}
