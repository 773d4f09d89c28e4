import Glibc
import HealthBeatModel
import Platform

/// A diary on disk. Every change is on the disk when its method returns, and a method that throws
/// has changed nothing. Any number of stores and processes may share one diary, and each store is
/// for one thread at a time.
package final class Store {
  package let files: DiaryFiles
  /// How many seconds to wait for another program's lock.
  package let lockTimeout: Double

  /// What went wrong after the last change had been saved. The next change tries again.
  package private(set) var saveWarnings: [SaveWarning] = []

  /// Returns microseconds since 1970. Tests bring their own clock.
  var clock: () -> Int64 = { SystemClock.microseconds }
  var schema = Schema.current

  private var connection: Database?
  /// An older diary that could not be upgraded on the disk, upgraded in memory to be read.
  private var upgradedCopy: (database: Database, state: FileState?)?
  private var cache = DiaryCache()
  /// The file as it was when it last passed `verify()`.
  private(set) var verifiedState: FileState?
  /// The file as it was when every entry and record was last read, which checks them.
  private var fullyReadState: FileState?

  /// Touches no file. The diary is created by its first change.
  package init(folder: String, lockTimeout: Double = 10) {
    files = DiaryFiles(folder: folder)
    self.lockTimeout = lockTimeout
  }

  var device: Device { Device(files: files, lockTimeout: lockTimeout) }
  var unixSeconds: Int { Int(clock() / 1_000_000) }
  var now: Moment { Zone.local.moment(unixSeconds: unixSeconds) }

  var automaticBackups: AutomaticBackups {
    AutomaticBackups(device: device, schema: schema, now: now)
  }

  // MARK: Reading

  /// Returns the diary as it is on disk now. Only what is new since the last call is read.
  package func diary() throws -> Diary {
    let state = try? FileState(files.diary)
    let hasReadEverything = try read { try cache.update(from: $0) }
    if hasReadEverything == nil { cache.clear() }
    if hasReadEverything == true { fullyReadState = state }
    return cache.diary()
  }

  /// Goes up whenever `diary()` finds a change.
  package var generation: Int { cache.generation }

  package func settings() throws -> Settings {
    try read { try $0.settingTable.settings() } ?? Settings()
  }

  /// Checks every page and value of the file, unless only this store has touched it since the last
  /// check. A change does so first, so that damage is never written over.
  package func verify() throws {
    let state = try? FileState(files.diary)
    guard state == nil || state != verifiedState else { return }
    // Reconnecting drops SQLite's cached pages, which could hide damage on the disk.
    disconnect()
    try read { database in
      try schema.verifyStructure(of: database)
      try database.verifySmallTables()
      guard state != fullyReadState else { return }
      try database.entryTable.shownCount()
      try database.recordTable.shownCount()
    }
    verifiedState = state
  }

  /// Returns the entries and records, within a transaction that has written nothing yet.
  func contents(of database: Database) throws -> (history: History, records: Records) {
    try cache.update(from: database)
    return (cache.history, cache.records)
  }

  // MARK: Transactions

  /// Runs `body` against one consistent state of the diary. Returns nil if there is no diary yet.
  @discardableResult
  func read<Value>(_ body: (Database) throws -> Value) throws -> Value? {
    try schema.distinguishingDamage(at: files.diary, lockTimeout: lockTimeout) {
      guard let database = try open(creating: false) else { return nil }
      return try database.read { try body(database) }
    }
  }

  /// Runs `body` as one transaction, and then takes any automatic backup that is due.
  func write<Value>(isImport: Bool = false, _ body: (inout Writer) throws -> Value) throws -> Value
  {
    try verify()
    var hasChanged = false
    let value = try writeTransaction { database in
      let start = try database.position()
      var writer = try Writer(database: database, device: device.id(), now: clock())
      let value = try body(&writer)
      hasChanged = try database.position() != start
      if hasChanged { try writer.saveClock() }
      return value
    }
    let commitWarnings = confirmLastCommit()
    verifiedState = try? FileState(files.diary)
    if hasChanged {
      saveWarnings = commitWarnings + automaticBackups.takeAfterChange(isImport: isImport)
    }
    return value
  }

  /// Takes the automatic backups that are due although nothing has changed.
  func catchUpOnBackups() throws {
    guard try read({ try $0.position().isAtStart }) == false else { return }
    saveWarnings = automaticBackups.takeAfterChange(isImport: false)
  }

  private func writeTransaction<Value>(_ body: (Database) throws -> Value) throws -> Value {
    do {
      return try schema.distinguishingDamage(at: files.diary, lockTimeout: lockTimeout) {
        guard let database = try open(creating: true) else {
          throw StoreError.damaged(path: files.diary)
        }
        return try database.write { try body(database) }
      }
    } catch let error as StoreError {
      // A connection that was opened read-only stays so, even when the permissions are mended.
      disconnect()
      throw error
    }
  }

  /// Flushes the folder again if SQLite's own flush failed after the last commit. Returns a warning
  /// if it fails this time too.
  private func confirmLastCommit() -> [SaveWarning] {
    guard connection?.isLastCommitUnconfirmed == true else { return [] }
    disconnect()
    do {
      try Files.flush(files.folder)
      return []
    } catch {
      return [.notConfirmed(error)]
    }
  }

  // MARK: The connection

  /// Closes the file, and forgets all that was read from it and every check that it passed.
  func forgetFile() {
    disconnect()
    cache.invalidate()
    fullyReadState = nil
    saveWarnings = []
  }

  private func disconnect() {
    if connection?.hasMoved == true {
      cache.invalidate()
      // Any warning was about the file that has been replaced.
      saveWarnings = []
    }
    connection = nil
    verifiedState = nil
  }

  /// Returns the connection to an up-to-date diary, or nil if there is none and `creating` is
  /// false. The version is checked every time, as a newer release may have upgraded the file
  /// meanwhile.
  private func open(creating: Bool) throws -> Database? {
    let damage = StoreError.damaged(path: files.diary)
    if connection?.hasMoved == true { disconnect() }
    if connection == nil, access(files.diary, F_OK) != 0 {
      guard errno == ENOENT else { throw StoreError(code: errno, path: files.diary) }
      // A missing diary that has snapshots was lost, and is not a new one. The file is looked for
      // again in case another process has only just created it.
      if hasSnapshots, !Files.exists(files.diary) { throw damage }
      guard creating else { return nil }
      try files.writing(createFile)
    }
    let database = try connection ?? Database(path: files.diary, lockTimeout: lockTimeout)
    connection = database
    let version = try database.read {
      let version = try schema.version(of: database)
      if version == 0, hasSnapshots { throw damage }
      return version
    }
    if version == 0, !creating { return nil }
    return version < schema.latestVersion ? try upgrade(database, forWriting: creating) : database
  }

  /// Brings an older diary up to date. If its disk is full or read-only, it can still be read, from
  /// a copy in memory.
  private func upgrade(_ database: Database, forWriting: Bool) throws -> Database {
    let state = try? FileState(files.diary)
    if !forWriting, let upgradedCopy, upgradedCopy.state == state { return upgradedCopy.database }
    upgradedCopy = nil
    var snapshot: Snapshot?
    do {
      guard !database.isReadOnly else { throw StoreError.readOnly(path: files.diary) }
      try schema.migrate(database) {
        snapshot = try automaticBackups.takeSnapshot(before: .migration)
      }
      return database
    } catch {
      // Every start tries again, and a snapshot from each would push out the useful ones.
      if let snapshot, error.isFailureToWrite { unlink(snapshot.path) }
      guard !forWriting, error.isFailureToWrite else { throw error }
      let copy = try automaticBackups.copyOfDiary().database
      upgradedCopy = (copy, try? FileState(files.diary))
      return copy
    }
  }

  private var hasSnapshots: Bool { (try? automaticBackups.snapshots().isEmpty) == false }

  private func createFile() throws {
    try Files.makeFolder(files.folder)
    // SQLite would make the file readable by everyone. No descriptor is opened here, because
    // closing it would drop the locks of other connections in this process.
    guard mknod(files.diary, S_IFREG | Files.privateMode, 0) == 0 || errno == EEXIST else {
      throw FileError(.write, files.diary)
    }
  }
}
