import HealthBeatModel
import Platform

/// What merging everything in a sync folder would do to the diary.
package struct JoinPreview: Sendable {
  /// The names of the other devices that have a file in the folder.
  package let deviceNames: [String]
  package let effect: MergeEffect
  /// How many of this diary's entries the other devices lack, and would get.
  package let outgoingCount: Int
  /// The same for its records.
  package let outgoingRecordCount: Int
  /// Whether some of the weights plainly belong to another person. A round merges those only if it
  /// is told to accept them.
  package let seemsToBeAnotherPerson: Bool
  /// How many files cannot be read yet, and are left out of this preview.
  package let unreadableFileCount: Int
  /// The name, kind and colour that the files hold and the diary does not know of.
  package let offeredProfile: Profile
  /// Whether the diary and the files both have weigh-ins, and have never met.
  package let sharesNothing: Bool
}

extension FolderSync {
  /// Says what syncing with a folder would do. It changes nothing, and does not choose the folder.
  package func preview(joining path: String) throws -> JoinPreview {
    let chosen = try ChosenFolder.validate(path, for: .sync, diary: store.files)
    let folder = try SyncFolder(listing: store.device.syncPlace.path(in: chosen), isOptional: true)
    let others = OtherPeoplesRevisions(
      besides: store, known: try store.read(RevisionBatch.init(allOf:)) ?? RevisionBatch())
    let ownID = store.device.existingID
    var deviceNames: [String] = []
    var readable: [ReadSyncFile] = []
    var unreadableFileCount = folder.placeholders.count
    for file in folder.files {
      let id = SyncFile.deviceID(ofFile: file.path)
      let isOtherDevice = id != nil && id != ownID
      guard let syncFile = try? SyncFile(reading: file.path) else {
        if isOtherDevice { unreadableFileCount += 1 }
        continue
      }
      readable.append(ReadSyncFile(file: file, contents: syncFile))
      if isOtherDevice, syncFile.kind == .weighIns {
        deviceNames.append(displayName(ofDevice: syncFile.deviceName))
      }
    }
    let contents = readable.revisionsByDevice.map(others.removing)
    let offered = contents.reduce(into: RevisionBatch(), +=)

    func preview(against database: Database) throws -> JoinPreview {
      let screening = Screening(
        of: contents, against: try RevisionBatch(allOf: database),
        knownDevices: store.device.knownDevices)
      return JoinPreview(
        deviceNames: deviceNames,
        effect: try MergePlan(merging: offered, into: database).effect,
        outgoingCount: try database.entryTable.countOfItems(notAmong: offered.entries),
        outgoingRecordCount: try database.recordTable.countOfItems(notAmong: offered.records),
        seemsToBeAnotherPerson: !screening.heldBackAuthors.isEmpty,
        unreadableFileCount: unreadableFileCount,
        offeredProfile: Settings(offered.settings.without(try database.settingTable.revisions()))
          .profile,
        sharesNothing: try !offered.entries.isEmpty && database.position().entries > 0
          && database.authors().isDisjoint(with: offered.authors) && store.device.syncPlace == .top)
    }
    return try store.read(preview)
      ?? preview(against: store.schema.makeEmptyDiary(path: store.files.diary))
  }
}

extension RevisionTable {
  fileprivate func countOfItems(notAmong offered: [Stored]) throws -> Int {
    let offeredIDs = Set(offered.lazy.map(\.item.id))
    return try shownItems().count { !offeredIDs.contains($0.id) }
  }
}
