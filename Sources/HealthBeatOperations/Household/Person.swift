import HealthBeatModel
import HealthBeatStore
import Platform

/// Someone in the household, as they were when it was listed.
package struct Person: Identifiable, Equatable, Sendable {
  package let id: PersonID
  package let profile: Profile
  /// The folder of their diary.
  package let folder: String
  /// False if they are kept out of sync on this computer.
  package let isSynced: Bool
  /// Whether their files lie at the top of the sync folder, and not in a subfolder.
  package let syncsAtTop: Bool
  /// Nil unless they have been removed.
  package let removalDate: LocalDate?
  /// Whether someone else has the same name, as happens when two computers add one each.
  var hasNamesake = false

  /// Their name, or a word in its place if they have given none.
  package var name: String {
    profile.name?.text ?? (id == .first ? trc("a person without a name", "Me") : tr("Unnamed"))
  }

  /// What to call them wherever people are listed: their name, and after a name that two people
  /// have, the start of their id.
  package var label: String {
    guard hasNamesake else { return name }
    return "\(name) (\(id == .first ? "1" : id.description.prefix(4)))"
  }

  package var kind: PersonKind { profile.kind ?? .adult }
  package var colour: AvatarColour { profile.colour ?? .blue }

  /// Whether the text is their name, whatever its case. A first person without a name answers to
  /// "Me" in every language, so that a script works everywhere.
  package func isCalled(_ text: String) -> Bool {
    let wanted = text.lowercased()
    return wanted == name.lowercased() || (id == .first && profile.name == nil && wanted == "me")
  }
}

extension [Person] {
  /// Returns the person whom a name, a label or an id stands for.
  package func person(named typed: String) throws(HouseholdError) -> Person {
    let text = (try? PersonName(typed).text) ?? ""
    let byName = filter { $0.isCalled(text) }
    guard byName.count <= 1 else { throw .ambiguousName(text, labels: byName.map(\.label)) }
    let byLabel = first { $0.label.lowercased() == text.lowercased() || $0.id.description == text }
    guard let person = byName.first ?? byLabel else {
      throw .noSuchPerson(typed, labels: map(\.label))
    }
    return person
  }

  /// The same people, with those marked who share a name.
  var tellingNamesakesApart: [Person] {
    map { person in
      var marked = person
      marked.hasNamesake = contains { $0.id != person.id && $0.isCalled(person.name) }
      return marked
    }
  }
}
