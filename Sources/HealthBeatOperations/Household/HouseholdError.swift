import HealthBeatModel
import Platform

/// Why something could not be done to the household. Nothing has been changed.
package enum HouseholdError: Error, Equatable {
  /// What was typed, and the labels of those who are there.
  case noSuchPerson(String, labels: [String])
  /// What was typed, and the labels of those who have that name.
  case ambiguousName(String, labels: [String])
  case nameMissing
  case nameTooLong
  case nameTaken(String)
  case tooManyPeople
  case lastPerson
  /// The person has been removed since they were listed, or a command without `--person` was given
  /// after the first person's removal.
  case removed(PersonID)
  case notRemoved(String)
}

extension HouseholdError: ExplainedError {
  package var isBadInput: Bool { true }

  package var message: String {
    switch self {
    case .noSuchPerson(let name, let labels):
      tr("There is no person called “{name}”.", name.withoutControlCharacters) + " "
        + tr("Choose one of: {words}.", labels.joined(separator: ", "))
    case .ambiguousName(let name, let labels):
      tr("More than one person is called “{name}”.", name) + " "
        + tr("Choose one of: {words}.", labels.joined(separator: ", "))
    case .nameMissing: tr("Enter a name.")
    case .nameTooLong: tr("A name can have up to {count} characters.", PersonName.limit.text)
    case .nameTaken(let name): tr("Someone is called “{name}” already. Choose another name.", name)
    case .tooManyPeople: tr("A household can have up to {count} people.", Household.mostPeople.text)
    case .lastPerson: tr("The only person cannot be removed.")
    case .removed(.first):
      tr(
        "The first person has been removed. Name someone else with --person, or bring them back with “health-beat person restore”."
      )
    case .removed: tr("That person has been removed.")
    case .notRemoved(let name):
      tr("Nobody called “{name}” has been removed.", name.withoutControlCharacters)
    }
  }
}
