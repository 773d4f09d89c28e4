import HealthBeatModel
import Platform

/// What merging everything in a sync folder would do to the diary.
package struct JoinPreview: Sendable {
  /// The names of the other devices that have a file in the folder.
  package let deviceNames: [String]
  package let effect: MergeEffect
  /// How many of this diary's entries the other devices lack, and would get.
  package let outgoingCount: Int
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
    let ownPath = store.device.existingID.map(folder.pathOfFile)
    var deviceNames: [String] = []
    var contents: [RevisionBatch] = []
    var unreadableFileCount = folder.placeholders.count
    for file in folder.files {
      let isOtherDevice = SyncFile.isNamedByDevice(file.path) && file.path != ownPath
      guard let syncFile = try? SyncFile(reading: file.path) else {
        if isOtherDevice { unreadableFileCount += 1 }
        continue
      }
      contents.append(others.removing(from: syncFile.revisions))
      if isOtherDevice { deviceNames.append(displayName(ofDevice: syncFile.deviceName)) }
    }
    let offered = contents.reduce(into: RevisionBatch(), +=)
    let offeredIDs = Set(offered.entries.lazy.map(\.entry.id))

    func preview(against database: Database) throws -> JoinPreview {
      let screening = Screening(
        of: contents, against: try RevisionBatch(allOf: database),
        knownDevices: store.device.knownDevices)
      return JoinPreview(
        deviceNames: deviceNames,
        effect: try MergePlan(merging: offered, into: database).effect,
        outgoingCount: try database.entryTable.shownItems().count { !offeredIDs.contains($0.id) },
        seemsToBeAnotherPerson: !screening.heldBackAuthors.isEmpty,
        unreadableFileCount: unreadableFileCount,
        offeredProfile: Settings(offered.settings.without(try database.settingTable.revisions()))
          .profile,
        sharesNothing: try !offeredIDs.isEmpty && database.position().entries > 0
          && database.authors().isDisjoint(with: offered.authors) && store.device.syncPlace == .top)
    }
    return try store.read(preview)
      ?? preview(against: store.schema.makeEmptyDiary(path: store.files.diary))
  }
}
