import HealthBeatModel
import Platform

extension RecordError: ExplainedError {
  package var isBadInput: Bool { true }

  package var message: String {
    switch self {
    case .input(let error): error.message
    case .wrongUnit(let word, let kind):
      tr("“{word}” is not a unit of {kind}.", word, kind.title.withoutControlCharacters)
    case .outOfRange(let kind, let unit): Self.rangeMessage(for: kind, in: unit)
    case .thousandsSeparator: tr("Write the number without a thousands separator.")
    case .nameMissing: tr("Enter a name.")
    case .nameTaken(let name): tr("“{name}” is in use already. Choose another name.", name)
    case .noSuchKind(let name): tr("There is no kind of measurement called “{name}”.", name)
    case .labelMissing(.note): tr("Enter the note.")
    case .labelMissing(.dose): tr("Enter the name of the medicine.")
    case .labelMissing(.phase): tr("Enter a name for the phase.")
    case .tooLong(let limit): tr("That is too long. Use at most {limit} characters.", limit.text)
    case .endsBeforeStart: tr("The end cannot be before the start.")
    }
  }

  /// The limits are rounded inwards to hundredths, so that both numbers are allowed.
  private static func rangeMessage(for kind: MeasurementKind, in unit: MeasurementUnit) -> String {
    let mark = Conventions.current.decimalMark
    let lowest = Int((kind.limits.lowerBound * 100 / unit.metricSize).rounded(.up))
    let highest = Int((kind.limits.upperBound * 100 / unit.metricSize).rounded(.down))
    return tr(
      "{kind} must be from {lowest} to {highest}.", kind.title.withoutControlCharacters,
      decimalText(thousandths: lowest * 10, mark: mark),
      unit.text(of: decimalText(thousandths: highest * 10, mark: mark)).withoutControlCharacters)
  }
}
