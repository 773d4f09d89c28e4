import HealthBeatModel
import HealthBeatStore
import Platform

extension Household {
  /// Adds the people whom other computers have put in the sync folder, and returns them. It does
  /// nothing while sync is off. Run it before the rounds of those who are here already, so that
  /// their rounds know whose each file is.
  @discardableResult
  package func discoverPeople() throws -> [Person] {
    let sync = peopleSync(of: .first)
    guard try !sync.unclaimedPlaces().isEmpty else { return [] }
    return try withLock {
      var found: [PersonID] = []
      // Another program may have claimed a place while this one waited for the lock.
      for place in try sync.unclaimedPlaces() where try sync.person(at: place) == nil {
        try peopleAsLastSeen().requireRoom()
        if let id = try sync.claim(place) { found.append(id) }
      }
      return try people().filter { found.contains($0.id) }
    }
  }

  /// Makes a new person of the weigh-ins in a sync folder that are not `owner`'s, and syncs with
  /// that folder from then on. Without a name, they keep the one that their diary has.
  @discardableResult
  package func acceptNewPerson(
    in folder: String, besides owner: PersonID, named name: String?, kind: PersonKind? = nil,
    colour: AvatarColour? = nil
  ) throws -> Person {
    let name = try name.map(Self.name)
    return try withLock {
      let people = try people()
      try people.requireRoom()
      if let name { try people.requireUnused(name, besides: nil) }
      guard let id = try peopleSync(of: owner).acceptNewPerson(in: folder) else {
        throw HouseholdError.nobodyHeldBack
      }
      try membership(of: id).changeProfile { profile in
        profile.name = name ?? profile.name
        profile.kind = kind ?? profile.kind
        profile.colour = colour ?? profile.colour ?? people.leastUsedColour
      }
      return try person(id)
    }
  }

  func peopleSync(of id: PersonID) -> PeopleSync { PeopleSync(of: operations(for: id).store) }
}
