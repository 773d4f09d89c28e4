import HealthBeatExchange
import HealthBeatModel
import HealthBeatStore
import Platform

/// Whose diary a group of an import's rows goes to.
package enum ImportDestination: Hashable, Sendable {
  case person(PersonID)
  /// Someone who is added by the import, with their name as it was typed.
  case newPerson(String, PersonKind)
}

/// What importing a household's files would do to each person's diary.
package struct HouseholdImport: Sendable {
  package struct Share: Sendable {
    package let destination: ImportDestination
    /// What to call the person.
    package let label: String
    /// The rows of their groups, compared with their diary.
    package let preview: ImportPreview
  }

  package let groups: [ImportGroup]
  package let people: [Person]
  /// A group that is missing here is left out.
  package let destinations: [ImportGroup.ID: ImportDestination]
  package private(set) var shares: [Share] = []

  /// Sends the groups of a preview to `destinations`, or to the likeliest people if that is nil.
  /// `operations` is the diary in view.
  package init(
    _ preview: ImportPreview, destinations chosen: [ImportGroup.ID: ImportDestination]?,
    from operations: DiaryOperations
  ) throws {
    let household = operations.household
    groups = preview.groups
    people = try household.people()
    // A diary that cannot be read must not keep the others from being imported to.
    var diaries: [PersonID: Result<Diary, any Error>] = [:]
    for person in people {
      diaries[person.id] = Result { try household.operations(for: person.id).diary() }
    }
    destinations =
      chosen
      ?? Self.suggest(
        for: Array(groups.prefix(ImportGroup.mostOffered)), among: people,
        diaries: diaries.compactMapValues { try? $0.get() },
        viewer: operations.personID, addsPeople: preview.questions.weightColumn?.isOpen != true)

    var seen = Set<ImportDestination>()
    for destination in groups.compactMap({ destinations[$0.id] })
    where seen.insert(destination).inserted {
      let ids = groups.map(\.id).filter { destinations[$0] == destination }
      switch destination {
      case .person(let id):
        guard let person = people.first(where: { $0.id == id }), let diary = try diaries[id]?.get()
        else { throw HouseholdError.removed(id) }
        let share = preview.only(ids, against: diary.history, records: diary.records)
        shares.append(Share(destination: destination, label: person.label, preview: share))
      case .newPerson(let name, _):
        let share = preview.only(ids, against: History(), records: Records())
        shares.append(Share(destination: destination, label: name, preview: share))
      }
    }
  }

  /// A group goes to the person who has its name, or else to the only one whose trend it fits. No
  /// two groups are ever suggested for one person. Without `addsPeople`, as for columns that may not
  /// be people at all, the other groups are left out.
  private static func suggest(
    for groups: [ImportGroup], among people: [Person], diaries: [PersonID: Diary], viewer: PersonID,
    addsPeople: Bool
  ) -> [ImportGroup.ID: ImportDestination] {
    var destinations: [ImportGroup.ID: ImportDestination] = [:]
    var free = people.filter { diaries[$0.id] != nil }

    func assign(choosing choose: (ImportGroup) -> Person?) {
      for group in groups where destinations[group.id] == nil {
        guard let person = choose(group) else { continue }
        destinations[group.id] = .person(person.id)
        free.removeAll { $0.id == person.id }
      }
    }
    /// Two different names are taken for two people, however alike their weights.
    func mayBe(_ person: Person, _ group: ImportGroup) -> Bool {
      group.name == nil || person.profile.name == nil
    }

    assign { group in free.first { person in group.name.map(person.isCalled) ?? false } }
    assign { group in
      guard let latest = group.latest else { return nil }
      let candidates = free.filter { mayBe($0, group) }.compactMap { person in
        diaries[person.id].map { (person: person, trend: $0.trend) }
      }
      let fit = WeightFit(of: latest.weight, on: latest.moment.date, among: candidates) { $0.trend }
      guard case .one(let candidate) = fit else { return nil }
      return candidate.person
    }
    // Someone who starts with an empty diary is probably the one of their size with the most rows.
    let newcomer = people.first { $0.id == viewer && diaries[viewer]?.history.isEmpty == true }
    assign { group in
      free.first { $0 == newcomer && mayBe($0, group) && group.isLight == ($0.kind != .adult) }
    }
    guard addsPeople else { return destinations }
    for group in groups where destinations[group.id] == nil {
      destinations[group.id] = group.name.map { .newPerson($0, group.isLight ? .child : .adult) }
    }
    return destinations
  }
}

extension ImportGroup {
  /// Whether the weights are likelier a child's or a pet's than an adult's.
  fileprivate var isLight: Bool {
    let lightestAdultKilograms = 35.0
    return usualWeight.map { $0.kilograms < lightestAdultKilograms } ?? false
  }
}

/// What an import did to one person's diary.
package struct PersonImportOutcome: Sendable {
  package let person: PersonID
  package let outcome: ImportOutcome
}

extension Household {
  /// Adds the new people, and imports each person's share as one change of their diary. If a share
  /// fails or is cancelled, those before it are undone.
  package func importShares(of plan: HouseholdImport, progress: WorkProgress) throws
    -> [PersonImportOutcome]
  {
    try checkNames(in: plan)
    var outcomes: [PersonImportOutcome] = []
    do {
      for share in plan.shares {
        let id = try person(for: share.destination)
        let outcome = try operations(for: id).importRows(of: share.preview, progress: progress)
        outcomes.append(PersonImportOutcome(person: id, outcome: outcome))
      }
    } catch {
      // The first error is the one to tell of.
      _ = try? undo(outcomes)
      throw error
    }
    return outcomes
  }

  /// Takes an import back in each diary, and returns one of the reversals. The people stay.
  package func undo(_ outcomes: [PersonImportOutcome]) throws -> Reversal? {
    let results = outcomes.map { imported in
      Result { try imported.outcome.change.flatMap(operations(for: imported.person).undo) }
    }
    return try results.compactMap { try $0.get() }.first
  }

  /// Refuses a missing or taken name before anything has been changed.
  private func checkNames(in plan: HouseholdImport) throws {
    let people = try people()
    var newNames = Set<String>()
    for share in plan.shares {
      guard case .newPerson(let typed, _) = share.destination else { continue }
      let name = try Self.name(from: typed)
      try people.requireUnused(name, besides: nil)
      guard newNames.insert(name.text.lowercased()).inserted else {
        throw HouseholdError.nameTaken(name.text)
      }
    }
    guard people.count + newNames.count <= Self.mostPeople else {
      throw HouseholdError.tooManyPeople
    }
  }

  private func person(for destination: ImportDestination) throws -> PersonID {
    switch destination {
    case .person(let id): try person(id).id
    case .newPerson(let name, let kind): try add(named: name, kind: kind).id
    }
  }
}
