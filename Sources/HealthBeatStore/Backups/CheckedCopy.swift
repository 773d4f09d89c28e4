import Glibc
import Platform

/// A whole diary in memory that has passed every check. It is either about to be written as a
/// backup, or has just been read from one.
struct CheckedCopy {
  /// The diary, upgraded to the current format if its file had an older one.
  let database: Database
  let entryCount: Int
  let recordCount: Int
  /// The format version of the file, from before any upgrade.
  let formatVersion: Int
  /// The file's bytes from before any upgrade.
  private let fileBytes: [UInt8]

  /// Checks a database that is in memory.
  init(_ database: Database, schema: Schema) throws {
    self.database = database
    fileBytes = try database.fileBytes()
    formatVersion = try schema.version(of: database)
    try schema.migrate(database)
    try schema.verifyStructure(of: database)
    _ = try database.settingTable.revisions()
    entryCount = try database.entryTable.shownCount()
    recordCount = try database.recordTable.shownCount()
  }

  /// Copies and checks the diary at `path`.
  init(ofDiary path: String, schema: Schema, lockTimeout: Double) throws {
    self = try schema.distinguishingDamage(at: path, lockTimeout: lockTimeout) {
      try CheckedCopy(.copy(of: path, lockTimeout: lockTimeout), schema: schema)
    }
  }

  /// Reads a backup or a snapshot, and leaves the file untouched.
  init(ofBackup path: String, schema: Schema, lockTimeout: Double) throws {
    guard try DatabaseHeader.isDiary(path) else { throw BackupError.notABackup(path: path) }
    do {
      self = try Sandbox.withOrdinaryFile(path) {
        try CheckedCopy(ofDiary: $0, schema: schema, lockTimeout: lockTimeout)
      }
    } catch StoreError.newerVersion {
      throw BackupError.newerVersion(path: path)
    } catch StoreError.damaged, StoreError.readOnly {
      // SQLite reports "read-only" for a file with an unfinished transaction, because a read-only
      // connection cannot roll that back.
      throw BackupError.damaged(path: path)
    }
  }

  /// Writes the file whole or not at all, and reads it back.
  func write(to path: String) throws(FileError) {
    try Files.write(fileBytes, to: path)
    guard try Files.read(path) == fileBytes else { throw FileError(.write, path, code: EIO) }
  }
}
