import HealthBeatModel
import Platform

/// How sync stands on this computer.
package struct SyncStatus: Equatable, Sendable {
  package struct OtherDevice: Equatable, Sendable {
    /// Its host name, as it gave it.
    package let name: String
    /// When it last wrote its file.
    package let lastChange: Moment
  }

  /// None where sync is off.
  package let folder: String?
  /// When a round last went through.
  package let lastSync: Moment?
  /// What went wrong in the last round, in whole sentences, one line for each thing.
  package let trouble: String?
  /// Those that this store's last round saw.
  package let otherDevices: [OtherDevice]
}

extension Store {
  /// This computer's choice, which does not travel with the diary.
  package var syncFolder: String? { device[.syncFolder] }

  /// Chooses a folder that exists, or turns sync off. It runs no round, and deletes no file.
  package func setSyncFolder(_ given: String?) throws {
    let chosen = try given.map { given in
      try Sandbox.require(folder: given, to: .read)
      guard (try? FileState(given).isFolder) == true else {
        throw Failure(badInput: tr("There is no such folder. Create it first."))
      }
      guard !Files.isWithin(folder, given), !Files.isWithin(given, shelf.folder) else {
        throw Failure(
          badInput: tr(
            "The diary itself is kept in that folder, and must not be synced as a file. Choose another folder."
          ))
      }
      return Files.resolved(given)
    }
    guard chosen != syncFolder else { return }
    try writingBesideDiary {
      try device.set([.syncFolder: chosen, .lastSync: nil, .syncTrouble: nil])
    }
    syncMemory = SyncMemory()
  }

  /// Touches neither the diary nor the sync folder.
  package func syncStatus() -> SyncStatus {
    guard let folder = syncFolder else {
      return SyncStatus(folder: nil, lastSync: nil, trouble: nil, otherDevices: [])
    }
    let memory = syncMemory.folder == folder ? syncMemory : SyncMemory()
    let times = [device[.lastSync].flatMap { Int($0) }, memory.lastSync]
    let ownName = device[.id].flatMap { Int64($0, radix: 16) }.map(SyncFile.name)
    return SyncStatus(
      folder: folder, lastSync: times.compactMap { $0 }.max().map(localMoment),
      trouble: memory.folder == nil ? device[.syncTrouble] : memory.trouble,
      otherDevices: memory.devices(besides: ownName))
  }
}

/// The moment of a time from a file, which could be anything.
func localMoment(_ unixSeconds: Int) -> Moment {
  Zone.local.moment(unixSeconds: unixSeconds.clamped(to: 0...250_000_000_000))
}
