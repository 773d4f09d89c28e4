import Glibc
import Platform

/// A whole diary in memory that has passed every check, on its way to a file or from one.
struct CheckedCopy {
  /// The diary in today's format, whatever the version of its file.
  let database: Database
  let entryCount: Int
  /// The file's bytes, in the version that it had.
  private let fileBytes: [UInt8]

  /// Checks a database that is in memory.
  init(_ database: Database, schema: Schema) throws {
    self.database = database
    fileBytes = try database.fileBytes()
    try schema.migrate(database)
    try schema.verifyStructure(of: database)
    _ = try database.settingTable.revisions()
    var count = 0
    try database.entryTable.forEachShownRevision { _ in count += 1 }
    entryCount = count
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
      // SQLite says "read-only" of a file with half a change in it, which it may not roll back.
      throw BackupError.damaged(path: path)
    }
  }

  /// Writes the file whole or not at all, and reads it back.
  func write(to path: String) throws(FileError) {
    try Files.write(fileBytes, to: path)
    guard try Files.read(path) == fileBytes else { throw FileError(.write, path, code: EIO) }
  }
}
