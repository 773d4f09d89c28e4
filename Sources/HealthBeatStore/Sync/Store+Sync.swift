import HealthBeatModel
import Platform

/// What one round of sync did.
package struct SyncRound: Equatable, Sendable {
  package var arrivals = Arrivals()
  /// Whether this device's file was written.
  package var hasSent = false
  /// Why files were passed over, in whole sentences.
  package var warnings: [String] = []
}

extension Store {
  var lockPath: String { folder + "/sync.lock" }

  /// Merges the files in the sync folder, and writes this device's own where that is behind.
  /// Returns none where sync is off. A round with nothing to do opens no sync file and writes
  /// nothing. Where only the writing fails, what has arrived stays. `syncStatus()` tells of any
  /// failure too.
  @discardableResult
  package func sync() throws -> SyncRound? {
    guard let shared = syncFolder else { return nil }
    do {
      var round = try isIdle(shared) ? SyncRound() : exclusively { try exchange(with: shared) }
      round.warnings = syncMemory.warnings
      let time = Int(clock() / 1_000_000)
      syncMemory.lastSync = time
      if round.hasSent || device[.lastSync] == nil { try? device.set([.lastSync: String(time)]) }
      record(round.warnings, in: shared)
      return round
    } catch {
      record([error.explanation], in: shared)
      throw error
    }
  }

  /// Keeps rounds and recoveries from overlapping, so that an older file never replaces a newer.
  func exclusively<Value>(_ body: () throws -> Value) throws -> Value {
    try writingBesideDiary {
      try Files.makeFolder(folder)
      if !Files.exists(lockPath) { try withLock(on: lockPath, patience: patience) {} }
    }
    return try withLock(on: lockPath, patience: patience, body)
  }

  /// The trouble stays in memory where the disk will not take it.
  private func record(_ troubles: [String], in shared: String) {
    syncMemory.folder = shared
    syncMemory.trouble = troubles.isEmpty ? nil : troubles.joined(separator: "\n")
    try? device.set([.syncTrouble: syncMemory.trouble])
  }

  private func isIdle(_ shared: String) throws -> Bool {
    if syncMemory.folder != shared { syncMemory = SyncMemory(folder: shared) }
    let end = try read(Bookmark.init(endOf:)) ?? Bookmark()
    let files = try SyncFolder.files(in: shared)
    return syncMemory.isSettled && end == syncMemory.bookmark
      && files.count == syncMemory.readings.count && files.allSatisfy(syncMemory.isUpToDate)
  }

  private func exchange(with shared: String) throws -> SyncRound {
    try verify()
    let earlier = syncMemory.bookmark
    if try read(earlier.holds) != true { syncMemory.readings = [:] }
    syncMemory.isSettled = false
    var round = SyncRound(arrivals: try receive(from: shared))
    let (everything, end) =
      try read { (try RevisionBatch(allOf: $0), try Bookmark(endOf: $0)) }
      ?? (RevisionBatch(), Bookmark())
    syncMemory.bookmark = end
    // The diary holds all that its own file does, so the same count means the same revisions.
    let own = try ownFile(in: shared)
    if syncMemory.revisionCount(at: own) ?? 0 != everything.count {
      try send(everything, to: own)
      round.hasSent = true
    }
    syncMemory.isSettled = true
    return round
  }

  /// Merges every file that has changed since it was last read, as one transaction.
  private func receive(from shared: String) throws -> Arrivals {
    let (files, own) = (try SyncFolder.files(in: shared), try ownFile(in: shared))
    let unread = files.filter { !syncMemory.isUpToDate($0) }
    var readings = syncMemory.readings.filter { path, _ in files.contains { $0.path == path } }
    let known = try (unread.isEmpty ? nil : read(RevisionBatch.init(allOf:))) ?? RevisionBatch()
    var (entries, settings) = (Set(known.entries), Set(known.settings))
    var (news, hasTwin) = (RevisionBatch(), false)
    for file in unread {
      let outcome: SyncMemory.Reading.Outcome
      do {
        let contents = try SyncFile(reading: file.path)
        let before = news.count
        news.entries += contents.revisions.entries.filter { entries.insert($0).inserted }
        news.settings += contents.revisions.settings.filter { settings.insert($0).inserted }
        hasTwin = hasTwin || (file.path == own && news.count > before)
        outcome = .merged(deviceName: contents.deviceName, revisionCount: contents.revisions.count)
      } catch let flaw as SyncFile.Flaw {
        hasTwin = hasTwin || (file.path == own && (flaw == .newerVersion || !file.state.isRegular))
        outcome = .flawed(flaw)
      } catch let error as FileError {
        outcome = .unreadable(error)
      }
      readings[file.path] = SyncMemory.Reading(state: file.state, outcome: outcome)
    }
    // Something else writes under this device's name, such as a clone of the whole machine. It can
    // keep the name.
    if hasTwin { try writingBesideDiary { try device.set([.id: nil]) } }
    let arrivals = try news.isEmpty ? Arrivals() : write { try $0.merge(news) }
    syncMemory.readings = readings
    return arrivals
  }

  private func send(_ revisions: RevisionBatch, to path: String) throws {
    let file = SyncFile(deviceName: Device.name, revisions: revisions)
    try Files.write(file.bytes, to: path)
    syncMemory.readings[path] = SyncMemory.Reading(
      state: try FileState(path),
      outcome: .merged(deviceName: file.deviceName, revisionCount: revisions.count))
  }

  private func ownFile(in shared: String) throws -> String {
    shared + "/" + SyncFile.name(device: try writingBesideDiary(device.id))
  }
}
