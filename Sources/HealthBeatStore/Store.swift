import Glibc
import HealthBeatModel
import Platform

/// A diary on disk. Every change is on the disk when its method returns, and a method that throws
/// has changed nothing. Any number of stores and processes may share one diary; each store is for
/// one thread at a time.
package final class Store {
  package let folder: String
  package var path: String { folder + "/diary.sqlite" }

  /// Why today's snapshot could not be taken, in whole sentences. Every change tries again, and
  /// success clears this.
  package internal(set) var backupFailure: String?

  /// Microseconds since 1970. Tests bring their own.
  var clock: () -> Int64 = { SystemClock.microseconds }
  var migrations = Schema.migrations
  var syncMemory = SyncMemory()
  let patience: Double
  private var connection: Database?
  /// The file as it was when it was last known to be sound.
  private var verified: FileState?
  private var cache = DiaryCache()

  var device: Device { Device(folder: folder, patience: patience) }
  var now: Moment { Zone.local.moment(unixSeconds: Int(clock() / 1_000_000)) }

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

  /// Checks the whole file, unless only this store has touched it since the last check. A change
  /// does so first, so that damage is never written over.
  package func verify() throws {
    let state = try? FileState(path)
    guard state == nil || state != verified else { return }
    // The pages that a connection remembers could hide what is on the disk.
    disconnect()
    try read { try $0.verify() }
    verified = state
  }

  // MARK: Transactions

  /// Returns none where there is no diary yet.
  @discardableResult
  func read<Value>(_ body: (Database) throws -> Value) throws -> Value? {
    guard let database = try open(creating: false) else { return nil }
    return try database.read { try body(database) }
  }

  func write<Value>(_ body: (inout Writer) throws -> Value) throws -> Value {
    try verify()
    var hasGrown = false
    let value: Value
    do {
      guard let database = try open(creating: true) else { throw StoreError.damaged(path: path) }
      value = try database.write {
        let before = try database.position()
        var writer = try Writer(
          database: database, device: writingBesideDiary(device.id), now: clock())
        let value = try body(&writer)
        hasGrown = try database.position() != before
        if hasGrown { try writer.finish() }
        return value
      }
    } catch let error as StoreError {
      // A connection that was opened read-only stays so, even when the permissions are mended.
      disconnect()
      throw error
    }
    verified = try? FileState(path)
    if hasGrown { takeDailySnapshot() }
    return value
  }

  /// The current history, within a transaction that has written nothing yet.
  func history(in database: Database) throws -> History {
    try cache.update(from: database)
    return cache.history
  }

  /// Tells of a failure to write in the diary's folder as the diary's own.
  func writingBesideDiary<Value>(_ body: () throws -> Value) throws -> Value {
    do {
      return try body()
    } catch let error as FileError where error.action == .write {
      throw error.code == EACCES
        ? StoreError.readOnly(path: path) : StoreError(code: error.code, path: path)
    }
  }

  // MARK: The connection

  /// Closes the file. What was remembered of it is dropped where it has been replaced.
  func disconnect(replaced: Bool = false) {
    if replaced || connection?.hasMoved == true {
      cache.distrust()
      syncMemory = SyncMemory()
    }
    (connection, verified) = (nil, nil)
  }

  /// The connection to an up-to-date diary. The version is checked every time, as a newer release
  /// may have been at the file meanwhile.
  private func open(creating: Bool) throws -> Database? {
    if connection?.hasMoved == true { disconnect() }
    if connection == nil, access(path, F_OK) != 0 {
      guard errno == ENOENT else { throw StoreError(code: errno, path: path) }
      // The second look is for a diary that another process has only just begun.
      if shelf.hasSnapshots, !Files.exists(path) { throw StoreError.damaged(path: path) }
      guard creating else { return nil }
      try writingBesideDiary(createFile)
    }
    let database = try connection ?? Database(path: path, patience: patience)
    connection = database
    let version = try database.read {
      let version = try database.formatVersion(knowing: migrations)
      if version == 0, shelf.hasSnapshots { throw StoreError.damaged(path: path) }
      return version
    }
    if version == 0, !creating { return nil }
    if version < migrations.count {
      try database.verify()
      try database.migrate(through: migrations) { try requireSnapshot(.migration) }
    }
    return database
  }

  private func createFile() throws {
    try Files.makeFolder(folder)
    // SQLite would make the file readable by everyone. Closing a descriptor would drop the locks
    // of other connections in this process, so none is opened.
    guard mknod(path, S_IFREG | 0o600, 0) == 0 || errno == EEXIST else {
      throw FileError(.write, path)
    }
  }
}
