import HealthBeatModel
import Platform

/// Keeps one diary in step with other devices through a shared folder.
///
/// Each device writes every revision that it knows, its weigh-ins in one file and its records in
/// another, and merges everyone else's. Doing both once is called a round.
package final class FolderSync {
  let store: Store
  private var memory = SyncMemory()
  /// How the last round of this instance ended.
  private var lastOutcome: Result<SyncRound, any Error>?
  /// When its last round went through, in seconds since 1970.
  private var lastSuccess: Int?

  package init(of store: Store) { self.store = store }

  /// This computer's choice of folder, which does not travel with the diary. Nil if sync is off.
  package var folder: String? { store.device[.syncFolder] }

  /// The folder, or the subfolder, with this diary's sync files. Nil if sync is off, or the person is
  /// kept out of it.
  package var ownFolder: String? { Membership(of: store).isSynced ? store.device.syncPath : nil }

  /// Chooses a folder that exists, or turns sync off for nil. It runs no round and deletes no file.
  package func setFolder(_ path: String?) throws {
    let chosen = try path.map { try ChosenFolder.validate($0, for: .sync, diary: store.files) }
    guard chosen != folder else { return }
    try store.device.set([.syncFolder: chosen, .lastSync: nil])
  }

  /// Merges the files in the sync folder, and writes this device's own if that is behind. Returns
  /// nil if sync is off. If only the writing fails, what has arrived stays.
  ///
  /// With `acceptingHeldBack`, weights that seem to be another person's are merged too.
  @discardableResult
  package func run(acceptingHeldBack: Bool = false) throws -> SyncRound? {
    guard let folder, let path = ownFolder else { return nil }
    if memory.folder != path {
      memory = recallSettledRound(in: path) ?? SyncMemory(folder: path)
      lastSuccess = nil
    }
    if acceptingHeldBack { memory.files = [:] }
    let outcome = Result {
      try store.device.syncPlace.prepare(in: folder)
      return try runRound(in: path, acceptingHeldBack: acceptingHeldBack)
    }
    lastOutcome = outcome
    let round = try outcome.get()
    lastSuccess = store.unixSeconds
    // The time is saved only if something was sent or none is saved yet, so that an idle round
    // writes nothing. Failing to save it does not fail the round.
    if round.hasSent || store.device[.lastSync] == nil {
      try? store.device.set([.lastSync: String(store.unixSeconds)])
    }
    return round
  }

  /// Returns how sync stands. It touches neither the diary nor the sync folder.
  package func status() -> SyncStatus {
    var status = SyncStatus(folder: folder, ownFolder: ownFolder)
    guard status.ownFolder != nil else { return status }
    var times = [store.device[.lastSync].flatMap { Int($0) }]
    if memory.folder == status.ownFolder {
      times.append(lastSuccess)
      status.otherDevices = memory.devices(besides: store.device.existingID)
      switch lastOutcome {
      case .success(let round): status.warnings = round.warnings
      case .failure(let error): status.failure = error
      case nil: break
      }
    }
    status.lastSync = times.compactMap { $0 }.max().map(localMoment)
    return status
  }

  /// Makes the next round read every file again, as it must once the household has changed.
  package func forgetFiles() { memory.files = [:] }

  // MARK: Notices

  /// What rounds have done that the user has not dismissed yet.
  package var notices: SyncNotices { SyncNotices(storedOn: store.device) }

  package func dismissConflictNotices(for ids: [EntryID]) throws {
    try changeNotices { $0.conflictIDs.removeAll(where: ids.contains) }
  }

  package func dismissConflictNotice(for id: RecordID) throws {
    try changeNotices { $0.recordConflictIDs.removeAll { $0 == id } }
  }

  package func dismissRemovalNotice() throws { try changeNotices { $0.removal = nil } }

  private func changeNotices(_ change: (inout SyncNotices) -> Void) throws {
    var changed = notices
    change(&changed)
    try changed.store(on: store.device)
  }

  // MARK: A round

  private func runRound(in path: String, acceptingHeldBack: Bool) throws -> SyncRound {
    var folder = try SyncFolder(listing: path)
    var round = SyncRound()
    if try !hasNothingToDo(in: folder) {
      try store.files.withSyncLock(timeout: store.lockTimeout) {
        // Release 1.0 left its file readable by its owner alone.
        folder.applyPermissions(
          to: folder.pathOfFile(forDevice: try store.device.id(), kind: .weighIns))
        // The diary may have moved to another place while this round waited for the lock.
        guard path == ownFolder else { return }
        // Another round may have run while this one waited for the lock.
        folder = try SyncFolder(listing: path)
        try store.verify()
        if try store.read(memory.bookmark.isValid) != true { memory.files = [:] }
        if memory.files.isEmpty { memory = SyncMemory(folder: path, readSince: store.unixSeconds) }
        memory.isSettled = false
        round = try receive(from: folder, acceptingHeldBack: acceptingHeldBack)
        // The merge is already committed, so failing to save the notices or the known devices is
        // not an error.
        try? changeNotices { $0.add(round) }
        let merged = memory.devices(besides: store.device.existingID)
        try? store.device.addKnownDevices(Set(merged.map(\.id)))
        round.hasSent = try sendIfBehind(to: folder)
        memory.isSettled = true
        try? recordSettledRound(in: path)
      }
    }
    // This device's own files need no download, as the diary has all that they hold.
    let ownID = store.device.existingID
    let placeholders = folder.placeholders.filter { SyncFile.deviceID(ofFile: $0) != ownID }
    round.warnings = memory.warnings + placeholders.map(SyncWarning.placeholder)
    return round
  }

  private func hasNothingToDo(in folder: SyncFolder) throws -> Bool {
    let end = try store.read(Bookmark.init(endOf:)) ?? Bookmark()
    return memory.isSettled && end == memory.bookmark
      && folder.files.count == memory.files.count && folder.files.allSatisfy(memory.isUpToDate)
  }

  /// Merges every file that has changed since it was last read, as one transaction.
  private func receive(from folder: SyncFolder, acceptingHeldBack: Bool) throws -> SyncRound {
    // A device's two files are judged together, so one that is waiting is read again with the rest.
    let unread = folder.files.filter { !memory.isUpToDate($0) || memory.isWaiting($0) }
    var files = memory.files.filter { path, _ in folder.files.contains { $0.path == path } }
    var round = SyncRound()
    // A first round looks for repairs to make, even if the folder is empty.
    if memory.files.isEmpty || !unread.allSatisfy(memory.isUpToDate) {
      let known = try store.read(RevisionBatch.init(allOf:)) ?? RevisionBatch()
      let others = OtherPeoplesRevisions(besides: store, known: known)
      let incoming = Incoming(
        reading: unread, ownID: try store.device.id(), known: known,
        knownDevices: store.device.knownDevices, acceptingHeldBack: acceptingHeldBack,
        others: others)
      try others.deliver()
      if others.hasRemovedAny { memory.hasMetOtherPeople = true }
      // Another computer is writing under this device's id. It keeps that id and its file, and
      // clearing the id here makes this device get a new one.
      if incoming.isOwnIDTaken { try store.device.set([.id: nil]) }
      round = try merge(incoming.revisions, isJoining: incoming.hasNewDevice)
      files.merge(incoming.files) { _, new in new }
    }
    memory.files = files
    return round
  }

  /// Merges revisions that were found among another person's sync files.
  func merge(fromElsewhere revisions: RevisionBatch) throws {
    let known = try store.read(RevisionBatch.init(allOf:)) ?? RevisionBatch()
    let round = try merge(revisions.subtracting(known), isJoining: false)
    try? changeNotices { $0.add(round) }
  }

  private func merge(_ revisions: RevisionBatch, isJoining: Bool) throws -> SyncRound {
    guard !revisions.isEmpty else { return SyncRound() }
    return try store.write { writer in
      let plan = try MergePlan(merging: revisions, into: writer.database)
      var round = SyncRound(effect: plan.effect)
      if isJoining || plan.effect.removesMany {
        round.snapshot = try store.takeSnapshot(of: writer.database, before: .sync)
      }
      try plan.apply(with: &writer)
      return round
    }
  }

  /// Writes each of this device's files that lacks any of the diary's revisions. Returns whether it
  /// wrote one.
  private func sendIfBehind(to folder: SyncFolder) throws -> Bool {
    let id = try store.device.id()
    var outgoing: [SyncFile] = []
    memory.bookmark =
      try store.read { database in
        let end = try Bookmark(endOf: database)
        outgoing = try SyncFile.Kind.allCases.compactMap { kind in
          let path = folder.pathOfFile(forDevice: id, kind: kind)
          guard isBehind(path, kind: kind, diaryEnd: end.position) else { return nil }
          let revisions = try RevisionBatch(kind, of: database)
          return SyncFile(kind: kind, deviceName: hostName, revisions: revisions)
        }
        return end
      } ?? Bookmark()
    // If the folder seems to be another person's and this device has no file there yet, it writes
    // none, so that its diary does not reach that person.
    let isHoldingBack = memory.warnings.contains { $0.heldBackDeviceName != nil }
    let ownPath = folder.pathOfFile(forDevice: id, kind: .weighIns)
    let hasJoined = Files.exists(ownPath) || folder.placeholders.contains(ownPath)
    guard hasJoined || !isHoldingBack else { return false }
    for file in outgoing {
      let path = folder.pathOfFile(forDevice: id, kind: file.kind)
      try folder.write(file, to: path)
      memory.files[path] = SyncMemory.KnownFile(
        state: try FileState(path),
        outcome: .merged(deviceName: hostName, revisionCount: file.revisions.count))
    }
    return !outgoing.isEmpty
  }

  /// Whether one of this device's own files has to be written. A diary of records alone has a file
  /// of weigh-ins too, because other devices wait for that.
  private func isBehind(_ path: String, kind: SyncFile.Kind, diaryEnd: DiaryPosition) -> Bool {
    let count = kind == .weighIns ? diaryEnd.entries + diaryEnd.settings : diaryEnd.records
    // The diary holds all that its own file does, so the same count means the same revisions.
    if let written = memory.revisionCount(at: path) { return written != count }
    return kind == .weighIns ? !diaryEnd.isAtStart : count > 0
  }

  // MARK: From process to process

  /// Returns the memory of an earlier process, if its last round left nothing to do and nothing has
  /// changed since. Any failure here is left for the round to meet and report.
  private func recallSettledRound(in path: String) -> SyncMemory? {
    guard let round = store.device[.settledRound].flatMap(SettledRound.init(text:)),
      let id = store.device.existingID,
      // Reading comes first, as it rolls back a change that a crash has cut short.
      let end = try? store.read(Bookmark.init(endOf:)),
      let diary = try? FileState(store.files.diary),
      let folder = try? SyncFolder(listing: path)
    else { return nil }
    let circumstances = SettledRound.Circumstances(
      deviceID: id, diary: diary, diaryEnd: end, folder: folder)
    return round.memory(in: circumstances, at: store.unixSeconds)
  }

  /// The diary is recorded as it was when it passed its check, so that a change which another
  /// program has made during the round is not taken for seen.
  private func recordSettledRound(in path: String) throws {
    guard let id = store.device.existingID, let diary = store.verifiedState else { return }
    let circumstances = SettledRound.Circumstances(
      deviceID: id, diary: diary, diaryEnd: memory.bookmark, folder: try SyncFolder(listing: path))
    try store.device.set([.settledRound: SettledRound(memory, in: circumstances)?.text])
  }
}
