import HealthBeatModel
import HealthBeatStore
import Platform

/// The people who share this login. Each has a diary of their own.
///
/// It holds no state, so any thread may use it. Every call looks at the disk.
package struct Household: Sendable {
  package static let mostPeople = 50

  /// The first person's files.
  package let files: DiaryFiles
  let lockTimeout: Double

  /// Touches no file. `lockTimeout` is how many seconds to wait for another program's lock.
  package init(folder: String = Product.dataFolder, lockTimeout: Double = 10) {
    files = DiaryFiles(folder: folder).household
    self.lockTimeout = lockTimeout
  }

  /// Whether there has ever been a second person. This costs one look at a folder's name.
  package var hasEverGrown: Bool { Files.exists(files.peopleFolder) }

  /// Returns a new connection to a person's diary. It touches no file.
  package func operations(for id: PersonID) -> DiaryOperations {
    DiaryOperations(folder: files.files(of: id).folder, lockTimeout: lockTimeout)
  }

  // MARK: Listing

  /// Returns everyone in the order in which they came to this computer. The first person is there
  /// even before they have a diary.
  package func people() throws -> [Person] { try list(removed: false) { $0.profile() } }

  /// The same list with the names and colours that were last seen, for which no diary is opened.
  package func peopleAsLastSeen() throws -> [Person] {
    try list(removed: false, profile: \.lastSeenProfile)
  }

  /// The first person, as they are in a household that has never grown. It touches no file.
  package var firstPersonAlone: Person {
    Person(
      id: .first, profile: Profile(), folder: files.folder, isSynced: true, syncsAtTop: true,
      removalDate: nil)
  }

  /// Returns those who have been removed and can be brought back.
  package func removedPeople() throws -> [Person] {
    try list(removed: true, profile: \.lastSeenProfile)
  }

  /// Returns the person whom a name, a label or an id stands for.
  package func person(named name: String) throws -> Person { try people().person(named: name) }

  /// Returns the removed person whom a name, a label or an id stands for.
  package func removedPerson(named name: String) throws -> Person {
    do {
      return try removedPeople().person(named: name)
    } catch HouseholdError.noSuchPerson {
      throw HouseholdError.notRemoved(name)
    }
  }

  package func person(_ id: PersonID) throws -> Person {
    guard let person = try people().first(where: { $0.id == id }) else {
      throw HouseholdError.removed(id)
    }
    return person
  }

  /// Throws if the person has been removed. It opens no diary.
  package func requirePresent(_ id: PersonID) throws(HouseholdError) {
    if membership(of: id).removalDate != nil { throw .removed(id) }
  }

  private func list(removed: Bool, profile: (Membership) -> Profile) throws -> [Person] {
    let members = try files.everyonesFiles().compactMap { files -> (Person, order: Int64)? in
      let id = files.person
      let membership = membership(of: id)
      let removalDate = membership.removalDate
      guard (removalDate != nil) == removed, files.hasDiary || (id == .first && !removed) else {
        return nil
      }
      let person = Person(
        id: id, profile: profile(membership), folder: files.folder, isSynced: membership.isSynced,
        syncsAtTop: membership.syncPlace == .top,
        removalDate: removalDate)
      return (person, id == .first ? .min : membership.arrival ?? .max)
    }
    return members.sorted { $0.order < $1.order }.map(\.0).tellingNamesakesApart
  }

  // MARK: Adding and changing

  /// Adds a person with an empty diary. Without a colour they get the one that is used least. They
  /// start with the first person's unit.
  @discardableResult
  package func add(
    named name: String, kind: PersonKind = .adult, colour: AvatarColour? = nil,
    isSynced: Bool = true
  ) throws -> Person {
    let name = try Self.name(from: name)
    return try withLock {
      let people = try people()
      try people.requireRoom()
      try people.requireUnused(name, besides: nil)
      let id = PersonID.random()
      let profile = Profile(name: name, kind: kind, colour: colour ?? people.leastUsedColour)
      let unit = try? people.first.flatMap { try operations(for: $0.id).settings().unit }
      let membership = membership(of: id)
      try membership.setSynced(isSynced)
      try membership.start(with: profile, unit: unit)
      return try person(id)
    }
  }

  /// Changes whichever of the name, the kind and the colour is given.
  @discardableResult
  package func edit(
    _ id: PersonID, name: String? = nil, kind: PersonKind? = nil, colour: AvatarColour? = nil
  ) throws -> Person {
    let name = try name.map(Self.name)
    return try withLock {
      let old = try person(id)
      // Namesakes may keep the name that they share.
      if let name, !old.isCalled(name.text) { try people().requireUnused(name, besides: id) }
      try membership(of: id).changeProfile { profile in
        profile.name = name ?? profile.name
        profile.kind = kind ?? profile.kind
        profile.colour = colour ?? profile.colour
      }
      return try person(id)
    }
  }

  /// Keeps a person out of this computer's sync, or lets them in. No file is deleted.
  package func setSynced(_ isSynced: Bool, for id: PersonID) throws {
    try withLock { try membership(of: id).setSynced(isSynced) }
  }

  // MARK: Removing

  /// Takes a person out of the household on this computer. Their diary stays as a backup, whose
  /// path this returns.
  ///
  /// Nobody takes the first person's place, so that a script never writes to another's diary.
  @discardableResult
  package func remove(_ id: PersonID) throws -> String {
    try withLock {
      try requirePresent(id)
      guard try people().count > 1 else { throw HouseholdError.lastPerson }
      let membership = membership(of: id)
      let files = files.files(of: id)
      // Only someone who has a diary is listed as removed, and so can be brought back.
      if !files.hasDiary { try membership.changeProfile { $0.kind = .adult } }
      try membership.setRemoved(true)
      return files.diary
    }
  }

  /// Brings back a person who was removed, with all that their diary held.
  @discardableResult
  package func bringBack(_ id: PersonID) throws -> Person {
    try withLock {
      try people().requireRoom()
      try membership(of: id).setRemoved(false)
      return try person(id)
    }
  }

  /// Deletes the backup of a person who was removed. Other computers keep their diary.
  package func erase(_ person: Person) throws {
    try withLock {
      let membership = membership(of: person.id)
      guard membership.removalDate != nil else { throw HouseholdError.notRemoved(person.label) }
      try membership.eraseDiary()
    }
  }

  // MARK: Helpers

  func membership(of id: PersonID) -> Membership { Membership(of: operations(for: id).store) }

  func withLock<Value>(_ body: () throws -> Value) throws -> Value {
    try files.withHouseholdLock(timeout: lockTimeout, body)
  }

  /// Checks a name that was typed.
  package static func name(from text: String) throws(HouseholdError) -> PersonName {
    do {
      return try PersonName(text)
    } catch {
      throw error == .nameMissing ? .nameMissing : .nameTooLong
    }
  }
}

extension [Person] {
  package var leastUsedColour: AvatarColour {
    func users(of colour: AvatarColour) -> Int { count { $0.colour == colour } }
    return AvatarColour.allCases.min { users(of: $0) < users(of: $1) } ?? .blue
  }

  func requireRoom() throws(HouseholdError) {
    guard count < Household.mostPeople else { throw .tooManyPeople }
  }

  package func requireUnused(_ name: PersonName, besides id: PersonID?) throws(HouseholdError) {
    let others = filter { $0.id != id }
    if others.contains(where: { $0.isCalled(name.text) || $0.label == name.text }) {
      throw .nameTaken(name.text)
    }
  }
}

extension DiaryOperations {
  /// The person whose diary this is.
  package var personID: PersonID { store.files.person }

  /// The household that this diary belongs to.
  package var household: Household {
    Household(folder: store.files.folder, lockTimeout: store.lockTimeout)
  }
}
