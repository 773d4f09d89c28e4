import Glibc
import HealthBeatModel
import Platform

/// What recovering a damaged diary did.
package struct RecoveryReport: Equatable, Sendable {
  /// How many entries the diary holds now, and how many records.
  package var entryCount = 0
  package var recordCount = 0
  /// How many damaged rows nothing could replace. A part of the file so damaged that its rows
  /// cannot even be counted counts as one.
  package var unreadableCount = 0
  /// Whether the diary is known to have everything that it had before the damage.
  package var isWhole = false
  /// The diary has every change that was made up to this moment. Nil if no such moment is known.
  package var wholeUntil: Moment?
  /// The newest good snapshot, if there was one.
  package var snapshot: Snapshot?
  /// The newer snapshots that are damaged too. Their intact rows were still used.
  package var snapshotsPassedOver: [Snapshot] = []
  /// Where the damaged file is kept. Nil if it was missing.
  package var damagedFilePath: String?
}

/// Recovery was asked for, but the diary passes every check.
package struct NothingToRecoverError: Error, Equatable {}

/// Rebuilds a damaged diary from all that is left of it.
package struct Recovery {
  private let store: Store

  package init(of store: Store) { self.store = store }

  /// Checks the whole file, even if it seems not to have changed since its last check.
  package func verifyAfresh() throws {
    store.forgetFile()
    try store.verify()
  }

  /// Whether `recover` is called for.
  package func isDamaged() throws -> Bool {
    do {
      try verifyAfresh()
      return false
    } catch StoreError.damaged {
      return true
    }
  }

  /// Returns the newest snapshot that passes every check, which `recover` starts from.
  package func newestGoodSnapshot() throws -> Snapshot? {
    try allSnapshots().first { (try? readBackup($0.path)) != nil }
  }

  /// Sets a damaged diary aside, and puts in its place the merge of its intact rows, its snapshots,
  /// the backup at `backupPath` and the sync files. With none of those the new diary is empty.
  /// Nothing is deleted, here or on another device.
  @discardableResult
  package func recover(including backupPath: String? = nil) throws -> RecoveryReport {
    let backup = try backupPath.map(readBackup)
    return try store.files.withSyncLock(timeout: store.lockTimeout) {
      guard try isDamaged() else { throw NothingToRecoverError() }
      var report = RecoveryReport()
      // `own` collects only revisions that were once in this diary, so each of them can replace a
      // damaged row.
      var own = try readSnapshots(noting: &report)
      if let backup { own += try RevisionBatch(allOf: backup.database) }
      let salvage = Salvage(from: store.files.diary)
      own += salvage.revisions
      // The journal has the earlier state of any page that a change was writing.
      own += Salvage(from: store.files.journal).revisions
      own += readOwnSyncFiles(expectingRecords: !own.records.isEmpty, noting: &report)
      // Subtracting nothing removes the duplicates.
      own = own.subtracting(RevisionBatch())

      var all = own
      all += readOtherSyncFiles(known: own)
      countLosses(in: salvage, own: own, all: all, noting: &report)
      let rebuilt = try rebuild(from: all)
      report.entryCount = rebuilt.entryCount
      report.recordCount = rebuilt.recordCount
      store.forgetFile()
      report.damagedFilePath = try replaceDiary(with: rebuilt)
      return report
    }
  }

  // MARK: Sources

  private func readBackup(_ path: String) throws -> CheckedCopy {
    try CheckedCopy(ofBackup: path, schema: store.schema, lockTimeout: store.lockTimeout)
  }

  /// Returns the snapshots beside the diary and in the backup folder, newest first.
  private func allSnapshots() throws -> [Snapshot] {
    var snapshots = try store.automaticBackups.snapshots()
    // If the backup folder cannot be reached, recovery goes on without it.
    for copy in (try? store.automaticBackups.copiesInBackupFolder()) ?? [] {
      let index = snapshots.firstIndex { $0.moment.sortKey < copy.moment.sortKey }
      snapshots.insert(copy, at: index ?? snapshots.endIndex)
    }
    return snapshots
  }

  /// Returns the revisions of the newest good snapshot, and the intact ones of any newer snapshot.
  private func readSnapshots(noting report: inout RecoveryReport) throws -> RevisionBatch {
    var revisions = RevisionBatch()
    for snapshot in try allSnapshots() {
      guard let copy = try? readBackup(snapshot.path) else {
        report.snapshotsPassedOver.append(snapshot)
        continue
      }
      revisions = try RevisionBatch(allOf: copy.database)
      report.snapshot = snapshot
      report.wholeUntil = snapshot.moment
      break
    }
    for damaged in report.snapshotsPassedOver { revisions += Salvage(from: damaged.path).revisions }
    return revisions
  }

  /// Nil if sync is off or its folder is out of reach. A later round then merges what is there.
  private var syncFolder: SyncFolder? {
    store.device.syncPath.flatMap { try? SyncFolder(listing: $0) }
  }

  /// A round writes whichever of the two files is behind. If neither is lost, they therefore hold
  /// the whole diary as it was when the later one was written.
  private func readOwnSyncFiles(expectingRecords: Bool, noting report: inout RecoveryReport)
    -> RevisionBatch
  {
    var revisions = RevisionBatch()
    guard let id = store.device.existingID, let folder = syncFolder else { return revisions }
    var lastWritten = 0
    var isAnyLost = false
    for kind in SyncFile.Kind.allCases {
      let path = folder.pathOfFile(forDevice: id, kind: kind)
      if let file = try? SyncFile(reading: path), let state = try? FileState(path) {
        revisions += file.revisions
        lastWritten = max(lastWritten, state.modifiedSeconds)
      } else if kind == .weighIns || expectingRecords || Files.exists(path) {
        isAnyLost = true
      }
    }
    let written = localMoment(unixSeconds: lastWritten)
    if !isAnyLost, written.sortKey > report.wholeUntil?.sortKey ?? .min {
      report.wholeUntil = written
    }
    return revisions
  }

  /// Returns the revisions in the sync files that are not in `known`. As in a normal sync, weights
  /// that seem to be another person's are left out.
  private func readOtherSyncFiles(known: RevisionBatch) -> RevisionBatch {
    let files = syncFolder?.files ?? []
    let incoming = Incoming(
      reading: files, ownID: nil, known: known, knownDevices: store.device.knownDevices,
      acceptingHeldBack: false, others: OtherPeoplesRevisions(besides: store, known: known))
    return incoming.revisions
  }

  /// Compares the rows that the damaged file had with those that have been found again.
  private func countLosses(
    in salvage: Salvage, own: RevisionBatch, all: RevisionBatch, noting report: inout RecoveryReport
  ) {
    guard !salvage.isEmpty else { return }
    // Other devices' files may hold revisions that never reached this diary, which must not be
    // counted as rows found again. Only those that this device made are sure to have been here.
    let ownID = store.device.existingID

    func lostCount<Item: Mergeable>(_ table: KeyPath<RevisionBatch, [Item]>, of rowCount: Int?)
      -> Int?
    {
      let madeHere = all[keyPath: table].filter { $0.author == ownID && !$0.isRepair }
      return rowCount.map { max(0, $0 - Set(own[keyPath: table] + madeHere).count) }
    }

    let original = salvage.originalRowCounts(schema: store.schema)
    let lostCounts = [
      lostCount(\.entries, of: original.entries),
      lostCount(\.settings, of: original.settings),
      lostCount(\.records, of: original.records),
    ]
    let isUncountable = lostCounts.contains(nil)
    report.unreadableCount = lostCounts.compactMap { $0 }.reduce(isUncountable ? 1 : 0, +)
    report.isWhole = report.unreadableCount == 0
    if report.isWhole { report.wholeUntil = store.now }
  }

  // MARK: The new diary

  private func rebuild(from revisions: RevisionBatch) throws -> CheckedCopy {
    let database = try store.schema.makeEmptyDiary(path: store.files.diary)
    try database.write {
      var writer = try Writer(database: database, device: store.device.id(), now: store.clock())
      try MergePlan(merging: revisions, into: database).apply(with: &writer)
      try writer.saveClock()
    }
    return try CheckedCopy(database, schema: store.schema)
  }

  /// Returns the damaged file's new path. The diary counts as damaged until the last step, so a
  /// recovery that is cut short can be run again.
  private func replaceDiary(with rebuilt: CheckedCopy) throws -> String? {
    let files = store.files
    defer { unlink(files.recovered) }
    try rebuilt.write(to: files.recovered)
    // The write goes through GLib, which skips the flush on some file systems.
    try Files.flush(files.recovered)

    let keptPath = files.unusedPathForDamagedDiary(on: store.now.date)
    let wasThere = Files.exists(files.diary)
    // A hard link keeps the damaged file at both paths for now. Where the file system has no hard
    // links, the file is renamed.
    let isKept = !wasThere || link(files.diary, keptPath) == 0 || rename(files.diary, keptPath) == 0
    // The journal must go with it, or SQLite would play it back into the new file.
    guard isKept, rename(files.journal, keptPath + "-journal") == 0 || errno == ENOENT else {
      throw FileError(.write, files.diary)
    }
    // Some file systems cannot flush a folder, and that must not stop the recovery.
    try? Files.flush(files.folder)
    guard rename(files.recovered, files.diary) == 0 else { throw FileError(.write, files.diary) }
    try? Files.flush(files.folder)
    return wasThere ? keptPath : nil
  }
}
