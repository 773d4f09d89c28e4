import Glibc
import HealthBeatModel
import Platform

/// Where in the sync folder a person's files are. It names that person on every computer.
///
/// One person's files lie at the top, where release 1.0 reads and writes. That is usually the first
/// person. Everyone else has a subfolder, which 1.0 never looks into.
package struct SyncPlace: Hashable, Sendable {
  package static let top = SyncPlace(.first)

  private static let namePrefix = "health-beat-person-"

  package let id: PersonID

  package init(_ id: PersonID) { self.id = id }

  /// Reads the start of a subfolder's or a backup's name. Returns nil if it names no further person.
  init?(startOf name: String) {
    let digitCount = 16
    guard name.hasPrefix(Self.namePrefix),
      let id = PersonID(String(name.dropFirst(Self.namePrefix.count).prefix(digitCount))),
      id != .first
    else { return nil }
    self.init(id)
  }

  /// The name of the subfolder, and the start of the names of the person's backups.
  var name: String { self == .top ? "health-beat" : Self.namePrefix + id.description }

  func path(in syncFolder: String) -> String { self == .top ? syncFolder : "\(syncFolder)/\(name)" }

  /// Returns the top, and the places that have a subfolder.
  static func all(in syncFolder: String) throws -> [SyncPlace] {
    let subfolders = try Files.names(in: syncFolder).compactMap { name in
      SyncPlace(startOf: name).flatMap { $0.name == name ? $0 : nil }
    }
    return [.top] + subfolders.filter { Files.isFolder($0.path(in: syncFolder)) }
  }

  /// Makes the subfolder if it is missing, but never the sync folder itself. It gets that folder's
  /// group and permissions, because the sync program may run as another user.
  func prepare(in syncFolder: String) throws {
    try ChosenFolder.requirePresent(syncFolder, for: .sync)
    let path = path(in: syncFolder)
    guard !Files.isFolder(path) else { return }
    let state = try FileState(syncFolder)
    try Files.makeFolder(path)
    let sameOwner = uid_t.max
    // Some file systems have no permissions, so failures are ignored.
    chown(path, sameOwner, state.group)
    chmod(path, state.permissions | S_IRWXU)
  }
}

extension Device {
  var syncPlace: SyncPlace { SyncPlace(self[.syncPlace].flatMap(PersonID.init) ?? files.person) }

  /// The folder with this diary's sync files, which need not exist yet. Nil if no sync folder is
  /// chosen.
  var syncPath: String? { self[.syncFolder].map(syncPlace.path) }

  /// The device that holds the choices which everyone on this computer shares.
  var household: Device { Device(files: files.household, lockTimeout: lockTimeout) }
}
