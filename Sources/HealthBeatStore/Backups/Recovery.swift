import Glibc
import HealthBeatModel
import Platform

/// What recovering a damaged diary did.
package struct Recovery: Equatable, Sendable {
  /// How many entries the diary holds now.
  package let entryCount: Int
  /// The newest good snapshot, where there was one.
  package let snapshot: Snapshot?
  /// Where the damaged file is now. None where it was missing.
  package let setAsidePath: String?
}

extension Store {
  /// The newest snapshot that passes every check, which is the one that `recover` starts from.
  package func newestGoodSnapshot() throws -> Snapshot? { try goodSnapshot()?.snapshot }

  /// Whether `recover` is called for. This is the most careful check, and reads everything.
  package func isDamaged() throws -> Bool {
    disconnect()
    do {
      try read { try $0.verifyEverything() }
      return false
    } catch StoreError.damaged {
      return true
    }
  }

  /// Sets a damaged diary aside, and puts in its place the merge of all that is left: the newest
  /// good snapshot, the backup in `file`, every sync file, and what can still be read of the diary
  /// itself. With none of those the new diary is empty. Nothing is deleted, here or elsewhere.
  @discardableResult
  package func recover(including file: String? = nil) throws -> Recovery {
    let chosen = try file.map(readBackup)
    return try exclusively {
      guard try isDamaged() else {
        throw Failure(tr("The diary is not damaged, so there is nothing to recover."))
      }
      let newest = try goodSnapshot()
      var batch = RevisionBatch()
      for backup in [newest?.backup, chosen].compactMap({ $0 }) {
        batch += try RevisionBatch(allOf: backup.database)
      }
      // A sync folder that is out of reach is merged by a later round.
      for file in (try? syncFolder.map(SyncFolder.files)) ?? [] {
        batch += (try? SyncFile(reading: file.path).revisions) ?? RevisionBatch()
      }
      batch += salvage()
      let rebuilt = try rebuild(from: batch)
      disconnect(replaced: true)
      return Recovery(
        entryCount: rebuilt.entryCount, snapshot: newest?.snapshot,
        setAsidePath: try replaceDiary(with: rebuilt))
    }
  }

  private func goodSnapshot() throws -> (snapshot: Snapshot, backup: Backup)? {
    for snapshot in try snapshots() {
      if let backup = try? readBackup(snapshot.path) { return (snapshot, backup) }
    }
    return nil
  }

  /// The rows before the first broken page and after the last, where their checksums hold.
  private func salvage() -> RevisionBatch {
    var batch = RevisionBatch()
    guard let database = try? Database(path: path, mode: .readOnly, patience: patience) else {
      return batch
    }
    // This makes SQLite read a file that is shorter than its header says.
    try? database.execute("PRAGMA writable_schema = ON")
    for order in ["ORDER BY sequence", "ORDER BY sequence DESC"] {
      try? database.forEachRow(Database.selectRevisions + order) { row in
        if let found = row.intactRevision() { batch.entries.append(found) }
      }
      try? database.forEachRow(Database.selectSettings + order) { row in
        if let found = row.intactSettingRevision() { batch.settings.append(found) }
      }
    }
    return batch
  }

  private func rebuild(from batch: RevisionBatch) throws -> Backup {
    let database = try Database(path: path, mode: .memory)
    try database.migrate(through: migrations)
    try database.write {
      var writer = try Writer(database: database, device: device.id(), now: clock())
      try writer.merge(batch)
      try writer.finish()
    }
    return try Backup(of: database, migrations: migrations)
  }

  /// Returns the damaged file's new path. Until the last step the diary still counts as damaged,
  /// so a recovery that is cut short can be run again.
  private func replaceDiary(with rebuilt: Backup) throws -> String? {
    let staged = folder + "/.recovered"
    defer { unlink(staged) }
    try rebuilt.write(to: staged)
    let stem = "\(folder)/damaged-\(now.date)"
    var (aside, number) = (stem + ".sqlite", 1)
    while Files.exists(aside) || Files.exists(aside + "-journal") {
      number += 1
      aside = "\(stem)-\(number).sqlite"
    }
    let wasThere = Files.exists(path)
    // Some file systems have no hard links.
    guard !wasThere || link(path, aside) == 0 || rename(path, aside) == 0,
      // SQLite would play an old journal back into the new file.
      rename(path + "-journal", aside + "-journal") == 0 || errno == ENOENT,
      rename(staged, path) == 0
    else { throw FileError(.write, path) }
    return wasThere ? aside : nil
  }
}
