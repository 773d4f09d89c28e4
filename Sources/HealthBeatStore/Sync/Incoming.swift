import HealthBeatModel
import Platform

/// The result of reading some sync files: what to merge into the diary, and how each file fared.
struct Incoming {
  /// The revisions to merge. They are those that the diary lacks, apart from any that seem to be
  /// another person's. The diary's own revisions are added for each entry or setting that release
  /// 1.0 merged wrongly, so that the merge corrects it.
  private(set) var revisions = RevisionBatch()
  /// What became of each file, by its path.
  private(set) var files: [String: SyncMemory.KnownFile] = [:]
  /// Whether any new revision was made by a device that this one has never heard from.
  private(set) var hasNewDevice = false
  /// Whether something else writes under this device's name, such as a clone of the whole machine.
  private(set) var isOwnIDTaken = false

  /// Reads the files. `known` is all that the diary has, and `ownID` is this device's.
  init(
    reading unread: [SyncFolder.File], ownID: Int64?, known: RevisionBatch,
    knownDevices: Set<Int64>, acceptingHeldBack: Bool, others: OtherPeoplesRevisions
  ) {
    func isOwn(_ path: String) -> Bool { ownID != nil && SyncFile.deviceID(ofFile: path) == ownID }

    var readable = unread.compactMap { file in
      read(file, isOwn: isOwn(file.path)).map { ReadSyncFile(file: file, contents: $0) }
    }
    for index in readable.indices where !isOwn(readable[index].path) {
      readable[index].contents.revisions = others.removing(from: readable[index].contents.revisions)
    }
    // Whatever is in this device's own files has been accepted before.
    var accepted = known
    for file in readable where isOwn(file.path) { accepted += file.contents.revisions }
    var screening = Screening()
    if !acceptingHeldBack {
      let trusted = knownDevices.union(accepted.authors).union([ownID].compactMap { $0 })
      readable = settingAsideUnaccompanied(readable, trusted: trusted)
      screening = Screening(
        of: readable.revisionsByDevice, against: accepted, knownDevices: knownDevices)
    }

    for file in readable {
      let contents = file.contents
      let admitted = screening.admitted(from: contents.revisions)
      if isOwn(file.path), !admitted.subtracting(known).isEmpty { isOwnIDTaken = true }
      revisions += admitted
      let outcome: SyncMemory.KnownFile.Outcome =
        admitted.count < contents.revisions.count
        ? .heldBack(deviceName: contents.deviceName)
        : .merged(deviceName: contents.deviceName, revisionCount: admitted.count)
      let isAnotherPersons = others.includes(device: file.deviceID)
      files[file.path] = SyncMemory.KnownFile(
        state: file.file.state, outcome: isAnotherPersons ? .handedOver : outcome)
    }
    revisions = revisions.subtracting(known)
    hasNewDevice =
      !revisions.isEmpty && !revisions.authors.isSubset(of: known.authors.union(knownDevices))
    revisions += known.awaitingRepair
  }

  /// Leaves out the records of a new device whose file of weigh-ins cannot be read yet. Only its
  /// weights can tell whether it is another person's.
  private mutating func settingAsideUnaccompanied(_ readable: [ReadSyncFile], trusted: Set<Int64>)
    -> [ReadSyncFile]
  {
    let weighInFiles = readable.filter { $0.contents.kind == .weighIns }
    let weighInPaths = Set(weighInFiles.map(\.path))
    let judged = trusted.union(weighInFiles.flatMap(\.contents.revisions.authors))
    return readable.filter { file in
      let isJudged =
        file.contents.kind == .weighIns
        || weighInPaths.contains(SyncFile.companion(of: file.path, kind: .weighIns))
        || file.deviceID.map(judged.contains) == true
        || file.contents.revisions.authors.isSubset(of: judged)
      if !isJudged {
        files[file.path] = SyncMemory.KnownFile(state: file.file.state, outcome: .unaccompanied)
      }
      return isJudged
    }
  }

  /// Returns the file's contents. If it cannot be merged, it notes why and returns nil.
  private mutating func read(_ file: SyncFolder.File, isOwn: Bool) -> SyncFile? {
    let outcome: SyncMemory.KnownFile.Outcome
    do {
      return try SyncFile(reading: file.path)
    } catch let error as FileError {
      outcome = .unreadable(error)
    } catch {
      let defect = error as? SyncFile.Defect ?? .damaged
      // If this device's own file is damaged, it is simply written again. But one from a newer
      // release, or anything that is not a regular file, must not be overwritten.
      if isOwn, defect == .newerVersion || !file.state.isRegular { isOwnIDTaken = true }
      outcome = .defective(defect)
    }
    files[file.path] = SyncMemory.KnownFile(state: file.state, outcome: outcome)
    return nil
  }
}

extension RevisionBatch {
  /// The revisions of the entries and settings that release 1.0 merged wrongly in this diary.
  fileprivate var awaitingRepair: RevisionBatch {
    func awaitingRepair<Item: Mergeable>(_ revisions: [Item]) -> [Item] {
      revisions.count > 1 && !Lineage(revisions).repairs.isEmpty ? revisions : []
    }
    return RevisionBatch(
      entries: entries.groupedInOrder(by: \.entry.id).flatMap { awaitingRepair($0.elements) },
      settings: settings.groupedInOrder(by: \.key).flatMap { awaitingRepair($0.elements) })
  }
}
