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

extension Error {
  /// The explanation for a field of a form. Its examples are written as the locale writes them,
  /// where a command's are in the ISO form that commands take.
  var explanationInForm: String {
    if case .input(let error) = self as? RecordError { return error.explanationInForm }
    return switch self as? InputError {
    case .notADate:
      tr("That is not a date. Write it like {example}.", SystemClock.today.numericText)
    case .notATime:
      tr("That is not a time. Write it like {example}.", LocalTime(hour: 7, minute: 30)?.text ?? "")
    default:
      explanation
    }
  }
}
