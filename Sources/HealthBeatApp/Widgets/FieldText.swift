import HealthBeatModel
import HealthBeatWording
import Platform

extension Figure {
  /// The figure as it is written in a field that shows its unit separately. A figure of two numbers,
  /// such as stones and pounds, keeps its unit symbols.
  var fieldText: String { hasTwoParts ? text : number }
}

extension WeightUnit {
  /// The unit's name, for a button or a screen reader.
  var name: String {
    switch self {
    case .kilograms: tr("Kilograms")
    case .pounds: tr("Pounds")
    case .stones: tr("Stones")
    }
  }
}
