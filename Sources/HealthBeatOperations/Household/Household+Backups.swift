import HealthBeatModel
import HealthBeatStore
import Platform

/// Whose a backup is, if it is not that of the diary which it is to be restored into.
package enum OtherOwner: Equatable, Sendable {
  /// Someone on this computer, who may have been removed.
  case person(Person)
  /// Someone who is not on this computer, with their name if the backup has one.
  case stranger(name: String?)
}

/// What restoring everyone's backups would do.
package struct HouseholdRestorePlan: Sendable {
  package struct Part: Sendable {
    /// Whose diary the backup goes into. Nil if restoring adds them to the household.
    package let person: Person?
    package let name: String
    /// An error if the backup cannot be restored. The others are restored all the same.
    package let plan: Result<RestorePlan, any Error>
    fileprivate let place: SyncPlace

    package var colour: AvatarColour {
      person?.profile.colour ?? (try? plan.get())?.origin.profile.colour ?? .blue
    }

    /// Whether restoring it would do anything.
    package var changesSomething: Bool {
      guard let plan = try? plan.get() else { return false }
      return !plan.isEmpty || person == nil || person?.removalDate != nil
    }
  }

  package let parts: [Part]

  package var isEmpty: Bool { !parts.contains(where: \.changesSomething) }
  package var removesEntries: Bool { plans.contains(where: \.removesAnything) }

  var plans: [RestorePlan] { parts.compactMap { try? $0.plan.get() } }
}

extension Household {
  // MARK: Whose a backup is

  /// Returns nil unless the backup is known to be someone else's than `id`'s. For someone who is
  /// alone, a backup without a name never is.
  package func otherOwner(of origin: BackupOrigin, restoringInto id: PersonID) throws -> OtherOwner?
  {
    guard hasEverGrown || origin.profile.name != nil else { return nil }
    let target = operations(for: id)
    if target.backups.isSource(of: origin) { return nil }
    let ownName = membership(of: id).profile().name
    let hasSameName = ownName.map { origin.profile.name?.isLike($0) == true } ?? false
    if let source = try source(of: origin) {
      // Someone who was removed and then added afresh may well want their old backup.
      return source.removalDate != nil && hasSameName ? nil : .person(source)
    }
    guard let name = origin.profile.name else {
      return target.backups.weightsDiffer(from: origin) ? .stranger(name: nil) : nil
    }
    let isBlank = ownName == nil && (try? target.diary().history.isEmpty) != false
    return hasSameName || isBlank ? nil : .stranger(name: name.text)
  }

  private func source(of origin: BackupOrigin) throws -> Person? {
    try (people() + removedPeople()).first { operations(for: $0.id).backups.isSource(of: origin) }
  }

  /// Adds a person with all that a backup holds. Without a name, they get the backup's.
  @discardableResult
  package func add(
    fromBackup path: String, named name: String? = nil, kind: PersonKind? = nil,
    colour: AvatarColour? = nil, isSynced: Bool = true
  ) throws -> Person {
    var profile = try operations(for: .first).backups.origin(of: path).profile
    if let name {
      profile.name = try Self.name(from: name)
      try profile.name.map { try people().requireUnused($0, besides: nil) }
    }
    profile.kind = kind ?? profile.kind
    profile.colour = colour ?? profile.colour
    let id = try start(profile, at: SyncPlace(ofBackup: path), isSynced: isSynced)
    let backups = operations(for: id).backups
    try backups.restore(backups.planRestore(from: path))
    return try person(id)
  }

  /// Starts a diary for a person from a backup. If their place in the sync folder is free they take
  /// it, so that sync does not bring them a second time.
  private func start(_ profile: Profile, at place: SyncPlace?, isSynced: Bool = true) throws
    -> PersonID
  {
    try withLock {
      let people = try people()
      try people.requireRoom()
      let sync = peopleSync(of: .first)
      var id = PersonID.random()
      if let place, try sync.person(at: place) == nil { id = try sync.reserve(place) }
      var profile = profile
      profile.kind = profile.kind ?? .adult
      profile.colour = profile.colour ?? people.leastUsedColour
      try membership(of: id).setSynced(isSynced)
      try membership(of: id).start(with: profile, unit: nil)
      return id
    }
  }

  // MARK: Everyone at once

  /// Writes a backup of each person who has a diary into a folder, which is made if need be. Returns
  /// those people. One failure does not keep the others from being backed up, and is
  /// thrown at the end.
  @discardableResult
  package func backUpEveryone(to folder: String) throws -> [Person] {
    if Files.isWithin(folder, files.folder) { throw ChosenFolderError.holdsDiary(.backups) }
    var done: [Person] = []
    var firstError: (any Error)?
    try Files.makeFolder(folder)
    for person in try people() {
      let backups = operations(for: person.id).backups
      do {
        try backups.backUp(to: "\(folder)/\(backups.nameAmongEveryone)")
        done.append(person)
      } catch BackupError.diaryIsEmpty {
        continue
      } catch {
        firstError = firstError ?? error
      }
    }
    if let firstError { throw firstError }
    guard !done.isEmpty else { throw BackupError.diaryIsEmpty }
    return done
  }

  /// Compares each person's newest backup in a folder with their diary, and changes nothing.
  package func planRestoreOfEveryone(from folder: String) throws -> HouseholdRestorePlan {
    let backups = try Backups.newestOfEachPerson(in: folder)
    guard !backups.isEmpty else { throw HouseholdError.noBackups(folder: folder) }
    guard backups.count <= Self.mostPeople else { throw HouseholdError.tooManyPeople }
    var parts: [HouseholdRestorePlan.Part] = []
    for (place, path) in backups {
      let origin = try? operations(for: .first).backups.origin(of: path)
      let person = try target(of: origin, at: place)
      // A backup folder can hold a person's copies from before and after they changed places.
      if person != nil, parts.contains(where: { $0.person?.id == person?.id }) { continue }
      let plan = Result {
        try operations(for: person?.id ?? .random()).backups.planRestore(from: path)
      }
      let backupsName = origin?.profile.name?.text
      let name = person?.profile.name == nil ? backupsName ?? person?.label : person?.label
      parts.append(.init(person: person, name: name ?? tr("Unnamed"), plan: plan, place: place))
    }
    return HouseholdRestorePlan(parts: parts)
  }

  /// Does what the plan says. Each person's restore is one change, which their own Undo takes back.
  /// People who have no backup in the plan stay as they are.
  package func restore(_ plan: HouseholdRestorePlan) throws {
    for part in plan.parts where part.changesSomething {
      let restorePlan = try part.plan.get()
      let id = try part.person?.id ?? start(restorePlan.origin.profile, at: part.place)
      if part.person?.removalDate != nil { try bringBack(id) }
      try operations(for: id).backups.restore(restorePlan)
    }
    // This refreshes the names that were last seen, and tells an open window.
    try withLock { _ = try people() }
  }

  /// Returns the person whom a backup is of, or nil if they are not on this computer.
  private func target(of origin: BackupOrigin?, at place: SyncPlace) throws -> Person? {
    if let origin, let source = try source(of: origin) { return source }
    let id = try peopleSync(of: .first).person(at: place)
    guard let person = try (people() + removedPeople()).first(where: { $0.id == id }) else {
      return nil
    }
    // Only the top can be one person's here and another's on the computer that made the backup.
    guard place == .top, let origin else { return person }
    let isAnothers =
      try otherOwner(of: origin, restoringInto: person.id) != nil
      || operations(for: person.id).backups.weightsDiffer(from: origin)
    return isAnothers ? nil : person
  }
}
