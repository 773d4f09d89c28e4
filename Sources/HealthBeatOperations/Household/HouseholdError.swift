import HealthBeatModel
import HealthBeatStore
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
  case nobodyHeldBack
  case noBackups(folder: String)
  /// A weigh-in cannot be moved to the person who has it.
  case samePerson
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
    case .nobodyHeldBack: tr("The sync folder has no weigh-ins that seem to be another person’s.")
    case .noBackups(let folder): tr("There are no backups in “{folder}”.", folder)
    case .samePerson: tr("The weigh-in is that person’s already.")
    case .notRemoved(let name):
      tr("Nobody called “{name}” has been removed.", name.withoutControlCharacters)
    }
  }
}

extension MoveCannotBeReversed: ExplainedError {
  package var isBadInput: Bool { false }

  package var message: String {
    tr(
      "The other person’s diary has changed since, so the weigh-in stays where it is. Move it anew."
    )
  }
}
