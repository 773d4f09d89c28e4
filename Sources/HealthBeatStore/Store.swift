import Glibc
import HealthBeatModel
import Platform

/// A diary on disk. Every change is on the disk when its method returns, and a method that throws
/// has changed nothing. Any number of stores and processes may share one diary; each store is for
/// one thread at a time.
package final class Store {
  package let folder: String
  package var path: String { folder + "/diary.sqlite" }

  /// Microseconds since 1970. Tests bring their own.
  var clock: () -> Int64 = { SystemClock.microseconds }
  var migrations = Schema.migrations
  private let patience: Double
  private var connection: Database?
  private var isVerified = false
  private var cache = DiaryCache()

  /// Touches no file. The diary is created by its first change.
  package init(folder: String = Product.dataFolder, patience: Double = 10) {
    (self.folder, self.patience) = (folder, patience)
  }

  /// The diary as it is on disk now. Only what is new since the last call is read.
  package func diary() throws -> Diary {
    if try read({ try cache.update(from: $0) }) == nil { cache.clear() }
    return cache.diary
  }

  /// Goes up whenever `diary()` finds a change.
  package var generation: Int { cache.generation }

  package func settings() throws -> Settings { try read { try $0.settings() } ?? Settings() }

  /// Checks the whole file, once. A change does so first, so that damage is never written over.
  package func verify() throws {
    try read { database in
      if !isVerified { try database.verify() }
      isVerified = true
    }
  }

  // MARK: Transactions

  /// Returns none where there is no diary yet.
  func read<Value>(_ body: (Database) throws -> Value) throws -> Value? {
    guard let database = try open(creating: false) else { return nil }
    return try database.read { try body(database) }
  }

  func write<Value>(_ body: (inout Writer) throws -> Value) throws -> Value {
    do {
      try verify()
      guard let database = try open(creating: true) else {
        throw FileError(.write, path, code: ENOENT)
      }
      return try database.write {
        let before = try database.position()
        var writer = try Writer(
          database: database, device: Device(folder: folder).id(), now: clock())
        let value = try body(&writer)
        if try database.position() != before { try writer.finish() }
        return value
      }
    } catch let error as FileError {
      throw error.code == EACCES
        ? StoreError.readOnly(path: path) : StoreError(code: error.code, path: path)
    }
  }

  /// The current history, within a transaction that has written nothing yet.
  func history(in database: Database) throws -> History {
    try cache.update(from: database)
    return cache.history
  }

  /// The connection to an up-to-date diary. The version is checked every time, as a newer release
  /// may have been at the file meanwhile.
  private func open(creating: Bool) throws -> Database? {
    if connection?.hasMoved == true { (connection, isVerified) = (nil, false) }
    if connection == nil, access(path, F_OK) != 0 {
      guard errno == ENOENT else { throw StoreError(code: errno, path: path) }
      guard creating else { return nil }
      try Files.makeFolder(folder)
      // SQLite would make the file readable by everyone. Closing a descriptor would drop the locks
      // of other connections in this process, so none is opened.
      guard mknod(path, S_IFREG | 0o600, 0) == 0 || errno == EEXIST else {
        throw FileError(.write, path)
      }
    }
    let database = try connection ?? Database(path: path, patience: patience)
    connection = database
    let version = try database.read { try database.formatVersion(knowing: migrations) }
    if version == 0, !creating { return nil }
    if version < migrations.count {
      try database.verify()
      try database.migrate(through: migrations)
    }
    return database
  }
}
