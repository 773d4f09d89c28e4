import HealthBeatModel
import Platform

extension InputError: ExplainedError {
  package var isBadInput: Bool { true }

  package var message: String {
    switch self {
    case .empty: tr("Enter a number.")
    case .notANumber: tr("That is not a number. Use digits and at most one decimal mark.")
    case .exponent: tr("Write the number out, without an exponent.")
    case .unknownUnit(let word): tr("“{word}” is not a known unit.", word)
    case .unitNeeded: tr("That is too much for stones. Add the unit: kg or lb.")
    case .tooManyPounds:
      tr("A stone has 14 pounds and a pound has 16 ounces, so the second number must be smaller.")
    case .weightOutOfRange(let suggestion?):
      tr("That is too heavy. Did you mean {weight}?", suggestion.text(in: suggestion.unit))
    case .weightOutOfRange(nil): tr("A weight must be from 0.5 to 700 kg (1.2 to 1,543 lb).")
    case .bodyFatOutOfRange: tr("Body fat must be above 0 and below 100 percent.")
    case .heightOutOfRange: tr("A height must be from 40 to 280 cm, such as 180 cm or 5 ft 11 in.")
    case .notADate: tr("That is not a date. Write it like {example}.", "2026-03-31")
    case .notATime: tr("That is not a time. Write it like {example}.", "07:30")
    case .dateOutOfRange: tr("A date must be from 1900 to tomorrow.")
    case .noteTooLong: tr("A note can have at most {limit} characters.", WeighIn.noteLimit.text)
    case .reversedBand: tr("A range goes from the lower weight to the higher.")
    }
  }
}
