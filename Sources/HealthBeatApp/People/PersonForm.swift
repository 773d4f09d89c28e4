import HealthBeatModel
import HealthBeatOperations

/// What was entered in the dialog for a person, once it has been checked.
struct PersonForm: Sendable {
  /// Nil leaves the first person without a name.
  let name: String?
  let kind: PersonKind
  let colour: AvatarColour
  let isSynced: Bool
  /// A name for the first person, given while adding another.
  let ownName: String?

  func add(from source: NewPersonSource, to household: Household) throws -> Person {
    if let ownName { try household.edit(.first, name: ownName) }
    switch source {
    case .nowhere:
      return try household.add(named: name ?? "", kind: kind, colour: colour, isSynced: isSynced)
    case .syncFolder(let folder, let owner, _):
      return try household.acceptNewPerson(
        in: folder, besides: owner, named: name, kind: kind, colour: colour)
    case .backup(let path, _):
      return try household.add(
        fromBackup: path, named: name, kind: kind, colour: colour, isSynced: isSynced)
    }
  }

  /// Writes only what differs from `person`, so that the rest keeps any newer value from sync.
  func save(over person: Person, in household: Household) throws -> Person {
    if isSynced != person.isSynced { try household.setSynced(isSynced, for: person.id) }
    return try household.edit(
      person.id, name: name == person.profile.name?.text ? nil : name,
      kind: kind == person.kind ? nil : kind, colour: colour == person.colour ? nil : colour)
  }
}
