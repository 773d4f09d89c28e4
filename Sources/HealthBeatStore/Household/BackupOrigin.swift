import HealthBeatModel
import Platform

/// What a backup tells of whose it is.
package struct BackupOrigin: Sendable {
  package let profile: Profile
  /// The devices that made its revisions. No two people's diaries share one.
  let authors: Set<Int64>
  let history: History

  init(of backup: Database, history: History) throws {
    profile = try backup.settingTable.settings().profile
    authors = try backup.authors()
    self.history = history
  }
}

extension Backups {
  /// Reads a backup, and leaves the diary alone.
  package func origin(of path: String) throws -> BackupOrigin {
    let backup = try CheckedCopy(
      ofBackup: path, schema: store.schema, lockTimeout: store.lockTimeout)
    return try BackupOrigin(
      of: backup.database, history: History(backup.database.entryTable.shownItems()))
  }

  /// Whether the backup was made from this diary, here or on a computer that it has synced with.
  package func isSource(of origin: BackupOrigin) -> Bool {
    if let id = store.device.existingID, origin.authors.contains(id) { return true }
    return (try? store.authors().isDisjoint(with: origin.authors)) == false
  }

  /// Whether the backup's weights are plainly not those of this diary's person.
  package func weightsDiffer(from origin: BackupOrigin) -> Bool {
    guard let history = try? store.diary().history else { return false }
    return WeightComparison.areDifferentPeople(history, origin.history)
  }

  /// The name of this diary's file in a backup of everyone.
  package var nameAmongEveryone: String { "\(store.device.syncPlace.name).\(Snapshot.suffix)" }

  /// Whether a file is named as the first person's is in a backup of everyone.
  package static func isFirstAmongEveryone(_ path: String) -> Bool {
    Files.name(of: path) == "\(SyncPlace.top.name).\(Snapshot.suffix)"
  }

  /// Returns each person's newest backup in a backup of everyone, or in a backup folder. The one
  /// that syncs at the top comes first.
  package static func newestOfEachPerson(in folder: String) throws -> [(
    place: SyncPlace, path: String
  )] {
    let backups = try Files.names(in: folder).compactMap {
      name -> (SyncPlace, String, order: [Int])? in
      let place = SyncPlace(startOf: name) ?? .top
      if name == "\(place.name).\(Snapshot.suffix)" { return (place, name, [.max]) }
      guard name.hasPrefix(place.name), let snapshot = Snapshot(name: name, in: folder) else {
        return nil
      }
      return (place, name, [snapshot.moment.sortKey, snapshot.number])
    }
    let newest = backups.groupedInOrder(by: \.0).compactMap { _, backups in
      backups.max { $0.order.lexicographicallyPrecedes($1.order) }
    }
    return (newest.filter { $0.0 == .top } + newest.filter { $0.0 != .top }).map {
      ($0.0, "\(folder)/\($0.1)")
    }
  }
}

extension SyncPlace {
  /// The place of the further person after whom a backup is named. Nil for any other name.
  package init?(ofBackup path: String) { self.init(startOf: Files.name(of: path)) }
}
