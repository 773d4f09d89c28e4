import Glibc
import HealthBeatModel
import Platform

/// A file that Health Beat needs was named as the target of an export or a backup.
package struct ProtectedFileError: Error, Equatable {
  package let path: String
}

/// Where the files of one diary are. docs/reference/diary-format.md says what each holds.
package struct DiaryFiles: Sendable {
  private static let damagedPrefix = "damaged-"

  package let folder: String

  package init(folder: String) { self.folder = folder }

  package var diary: String { folder + "/diary.sqlite" }
  package var deviceSettings: String { folder + "/device.ini" }
  var journal: String { diary + "-journal" }
  var snapshots: String { folder + "/snapshots" }
  var syncLock: String { folder + "/sync.lock" }
  /// Where a recovery builds the new diary, before it takes the damaged one's place.
  var recovered: String { folder + "/.recovered" }

  /// Returns a path, not yet in use, under which to keep a damaged diary.
  func unusedPathForDamagedDiary(on date: LocalDate) -> String {
    let stem = "\(folder)/\(Self.damagedPrefix)\(date)"
    var path = stem + ".sqlite"
    var number = 1
    while Files.exists(path) || Files.exists(path + "-journal") {
      number += 1
      path = "\(stem)-\(number).sqlite"
    }
    return path
  }

  /// Throws if a backup written to `path` would replace a file that Health Beat looks after,
  /// whichever person's it is.
  func checkTargetOfBackup(_ path: String) throws(ProtectedFileError) {
    let target = Files.resolved(path)
    let name = Files.name(of: target)
    let isProtected =
      isOwnFile(target) || household.isOwnFile(target) || Files.isWithin(target, peopleFolder)
      || Files.isWithin(target, scalesFolder) || SyncFile.hasSuffix(name)
      || Snapshot(name: name, in: folder) != nil
    if isProtected { throw ProtectedFileError(path: path) }
  }

  /// Whether Health Beat keeps the file for this diary.
  func isOwnFile(_ path: String) -> Bool {
    let ownPaths = [
      diary, journal, diary + "-wal", diary + "-shm", deviceSettings, snapshots, syncLock,
      recovered,
    ]
    return ownPaths.contains { Files.isWithin(path, $0) }
      || (Files.name(of: path).hasPrefix(Self.damagedPrefix) && Files.isWithin(path, folder))
  }

  /// Throws if an export, a graph or a report written to `path` would replace a file that Health
  /// Beat looks after, or a backup of any diary.
  package func checkTargetOfExport(_ path: String) throws(ProtectedFileError) {
    try checkTargetOfBackup(path)
    if (try? DatabaseHeader.isDiary(path)) == true { throw ProtectedFileError(path: path) }
  }

  /// Runs `body`, and reports a failure to write in the diary's folder as a `StoreError`.
  func writing<Value>(_ body: () throws -> Value) throws -> Value {
    do {
      return try body()
    } catch let error as FileError where error.action == .write {
      if error.code == EACCES { throw StoreError.readOnly(path: diary) }
      throw StoreError(code: error.code, path: diary)
    }
  }

  /// Runs `body` while no other sync round or recovery runs, so that an older file never replaces
  /// a newer one.
  func withSyncLock<Value>(timeout: Double, _ body: () throws -> Value) throws -> Value {
    try writing {
      try Files.makeFolder(folder)
      if !Files.exists(syncLock) { try withLock(on: syncLock, timeout: timeout) {} }
    }
    return try withLock(on: syncLock, timeout: timeout, body)
  }
}
