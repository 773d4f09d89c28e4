import Glibc
import HealthBeatModel
import Platform

/// Decides which of this computer's diaries goes with which place in the sync folder.
///
/// Call the methods that change something while holding the household's lock.
package struct PeopleSync {
  /// The setting that lists the devices whose held-back files a diary was made from.
  private static let foundersKey = "founding-devices"

  /// The diary whose point of view this takes.
  private let store: Store

  package init(of store: Store) { self.store = store }

  // MARK: Discovering

  /// Returns the places in the sync folder that no diary on this computer goes with. A person who
  /// was removed still has their place, and so is not discovered again.
  package func unclaimedPlaces() throws -> [SyncPlace] {
    guard let folder = store.device[.syncFolder] else { return [] }
    try ChosenFolder.requirePresent(folder, for: .sync)
    let claimed = Set(try members().map(\.device.syncPlace))
    return try SyncPlace.all(in: folder).filter { !claimed.contains($0) }
  }

  /// Returns the person whose files are at a place, even if they have been removed.
  package func person(at place: SyncPlace) throws -> PersonID? {
    try member(at: place)?.files.person
  }

  /// Makes a diary from the files at an unclaimed place, and returns whose it is. Returns nil if
  /// none of them can be read yet.
  package func claim(_ place: SyncPlace) throws -> PersonID? {
    guard let folder = store.device[.syncFolder] else { return nil }
    let path = place.path(in: folder)
    let contents = try readFiles(in: path)
    guard !contents.isEmpty else { return nil }
    if let top = try member(at: .top), isFounder(top, of: contents) {
      // Another computer has accepted this one's first diary as a new person. That diary moves to
      // the subfolder that was made for it, and leaves the top to whoever was there first.
      try move(top, to: place)
      return try claim(.top)
    }
    let newcomer = try prepareDiary(for: place)
    try FolderSync(of: newcomer).run()
    guard newcomer.files.hasDiary else { return nil }
    try Membership(of: newcomer).noteArrival()
    return newcomer.files.person
  }

  /// Returns the id of a diary, not yet started, that will sync at an unclaimed place.
  package func reserve(_ place: SyncPlace) throws -> PersonID {
    try prepareDiary(for: place).files.person
  }

  // MARK: Accepting a new person

  /// Takes the files in `path` that are not this diary's as a new person's, and makes `path` the
  /// sync folder. Returns nil, and changes nothing, if there are none.
  package func acceptNewPerson(in path: String) throws -> PersonID? {
    let folder = try ChosenFolder.validate(path, for: .sync, diary: store.files)
    let place = store.device.syncPlace
    let known = try store.read(RevisionBatch.init(allOf:)) ?? RevisionBatch()
    let others = OtherPeoplesRevisions(besides: store, known: known)
    let contents = try readFiles(in: place.path(in: folder)).map(others.removing).filter {
      !$0.isEmpty
    }
    guard !contents.isEmpty else { return nil }

    let ownAuthors = known.authors
    let hasJoined = contents.contains { !$0.authors.isDisjoint(with: ownAuthors) }
    guard hasJoined || place != .top else {
      // The other person was here first, and their computers may run release 1.0. So they keep the
      // top, and this diary takes a subfolder.
      try store.device.set([.syncPlace: PersonID.random().description])
      try FolderSync(of: store).setFolder(folder)
      return try claim(.top)
    }

    let screening = Screening(of: contents, against: known, knownDevices: store.device.knownDevices)
    let founders = Self.onePerson(among: screening.heldBackAuthors, in: contents)
    guard !founders.isEmpty else { return nil }
    var revisions = RevisionBatch()
    for batch in contents {
      revisions += Screening(holdingBack: batch.authors.subtracting(founders)).admitted(from: batch)
    }
    let newcomer = try prepareDiary(for: SyncPlace(.random()))
    try Membership(of: newcomer).noteArrival()
    try FolderSync(of: newcomer).merge(fromElsewhere: revisions)
    try newcomer.write { try $0.set(Self.foundersKey, to: Self.text(of: founders)) }
    try FolderSync(of: store).setFolder(folder)
    return newcomer.files.person
  }

  /// Several people may be held back at once. This takes the largest file that has any of their
  /// revisions to be one person's, and leaves out whoever plainly differs from that person.
  private static func onePerson(among heldBack: Set<Int64>, in contents: [RevisionBatch]) -> Set<
    Int64
  > {
    let theirs = contents.map {
      Screening(holdingBack: $0.authors.subtracting(heldBack)).admitted(from: $0)
    }
    guard let largest = theirs.max(by: { $0.count < $1.count }) else { return [] }
    return heldBack.subtracting(
      Screening(of: theirs, against: largest, knownDevices: []).heldBackAuthors)
  }

  // MARK: Helpers

  /// Everyone who has, or has had, a diary on this computer.
  private func members() throws -> [Store] {
    try store.everyonesStores().filter { member in
      member.files.person == .first || member.files.hasDiary || member.device[.removed] != nil
    }
  }

  private func member(at place: SyncPlace) throws -> Store? {
    try members().first { $0.device.syncPlace == place }
  }

  /// A diary's folder is named after its place. The one that takes over the top is named after the
  /// place that the top's last owner moved to, so that trying again makes no second folder.
  private func prepareDiary(for place: SyncPlace) throws -> Store {
    var id = place.id
    if place == .top {
      let members = try members()
      let usedIDs = members.map(\.files.person)
      id = members.map(\.device.syncPlace.id).first { !usedIDs.contains($0) } ?? .random()
    }
    let newcomer = Store(folder: store.files.files(of: id).folder, lockTimeout: store.lockTimeout)
    if place == .top { try newcomer.device.set([.syncPlace: place.id.description]) }
    return newcomer
  }

  /// The diary's old files go, since the diary holds all that they do.
  private func move(_ member: Store, to place: SyncPlace) throws {
    try member.files.withSyncLock(timeout: member.lockTimeout) {
      let oldPath = member.device.syncPath
      try member.device.set([.syncPlace: place.id.description])
      guard let oldPath, let id = member.device.existingID else { return }
      for file in try SyncFolder(listing: oldPath).files
      where SyncFile.deviceID(ofFile: file.path) == id {
        unlink(file.path)
      }
    }
  }

  private func isFounder(_ member: Store, of contents: [RevisionBatch]) -> Bool {
    guard let id = member.device.existingID else { return false }
    return contents.flatMap(\.settings).contains { setting in
      setting.key == Self.foundersKey && setting.value?.contains(Self.text(of: [id])) == true
    }
  }

  private static func text(of devices: Set<Int64>) -> String {
    devices.sorted().map { String($0, radix: 16) }.joined(separator: ",")
  }

  /// Returns what each device's files hold. Files that cannot be read are passed over.
  private func readFiles(in path: String) throws -> [RevisionBatch] {
    let readable = try SyncFolder(listing: path, isOptional: true).files.compactMap { file in
      try? ReadSyncFile(file: file, contents: SyncFile(reading: file.path))
    }
    return readable.revisionsByDevice
  }
}
