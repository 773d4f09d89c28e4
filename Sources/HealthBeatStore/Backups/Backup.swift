import Glibc
import Platform

/// A whole diary in memory that has passed every check, on its way to a file or from one.
struct Backup {
  /// Brought up to date, whatever the version of the file.
  let database: Database
  let entryCount: Int
  /// The file's bytes, in the version that it had.
  private let image: [UInt8]

  init(of database: Database, migrations: [String]) throws {
    (self.database, image) = (database, try database.image())
    try database.migrate(through: migrations) { try database.verify() }
    try database.verifyEverything()
    entryCount = try database.entryCount()
  }

  /// Reads a file that a person chose, and leaves it untouched. No error speaks of the diary.
  init(reading path: String, migrations: [String], patience: Double) throws {
    let head = try Files.head(of: path, count: 72)
    guard head.starts(with: "SQLite format 3".utf8),
      head.dropFirst(68).reduce(0, { $0 << 8 | Int64($1) }) == Schema.applicationID
    else {
      throw Failure(
        tr(
          "“{file}” is not a Health Beat backup. To add the weigh-ins of another kind of file, import it.",
          path))
    }
    do {
      let copy = try Sandbox.withOrdinaryFile(path) {
        try Database.copy(of: $0, patience: patience)
      }
      try self.init(of: copy, migrations: migrations)
    } catch StoreError.newerVersion {
      throw Failure(newerFileMessage(path))
    } catch StoreError.damaged, StoreError.readOnly {  // The latter has half a change in it.
      throw Failure(tr("The backup “{file}” is damaged. Choose another one.", path))
    }
  }

  /// Writes the file whole or not at all, and reads it back.
  func write(to path: String) throws {
    try Files.write(image, to: path)
    guard try Files.read(path) == image else { throw FileError(.write, path, code: EIO) }
  }
}

func newerFileMessage(_ path: String) -> String {
  tr("“{file}” is from a newer version of Health Beat. Update Health Beat to read it.", path)
}
