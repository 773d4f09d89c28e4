import Foundation
import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

struct SnapshotTests {
  let computer: Computer
  var store: Store { computer.store }

  init() throws { computer = try Computer() }

  @Test func oneIsTakenEachDayAroundEachImportAndBeforeEachRestore() throws {
    try computer.add("first")
    let backup = try computer.backUp()
    try computer.add("second")
    try computer.importRows(0..<3)
    computer.today = computer.today + 1
    try computer.restore(backup)
    #expect(
      try computer.backups.snapshots().map(\.reason) == [
        .daily, .restore, .imported, .import, .daily,
      ])
    #expect(try computer.backups.snapshots().map(\.entryCount) == [1, 5, 5, 2, 1])
  }

  @Test func sevenDailyTwelveMonthlyAndTenOthersAreKept() throws {
    let months = (0..<14).map { day("2025-01-05").adding(months: $0) }
    let days = (1...9).map { day("2026-02-05") + $0 }
    for date in (months + [day("2025-06-20")] + days).sorted() {
      computer.today = date
      try computer.add("\(date)")
    }
    for row in 0..<12 { try computer.importRows(row..<row + 1) }
    let kept = Dictionary(grouping: try computer.backups.snapshots().reversed(), by: \.reason)
    let shift = store.now.date - computer.today  // Only east of UTC+12.
    #expect(
      kept[.daily]?.map { $0.moment.date - shift } == Array(months.suffix(12) + days.suffix(7)))
    #expect(kept[.import]?.map(\.entryCount) == Array(26..<36))
    #expect(kept[.imported]?.map(\.entryCount) == [35, 36])
    #expect(try Files.names(in: store.files.snapshots).count == 31)
  }

  @Test func aClockThatWasWrongDoesNotHideTheNewest() throws {
    for date in ["2099-01-10", "2026-03-10"] {
      computer.today = day(date)
      try computer.add(date)
    }
    #expect(try computer.recovery.newestGoodSnapshot()?.entryCount == 2)
  }

  @Test func aFailureIsToldAndStopsOnlyTheLargeChanges() throws {
    try Files.makeFolder(store.files.folder)
    try Files.write([], to: store.files.snapshots)
    try computer.add("saved")
    let cause = FileError(.write, store.files.snapshots, code: ENOTDIR)
    #expect(store.saveWarnings.map { $0.cause as? FileError } == [cause])
    #expect(throws: BackupError.noSnapshot(cause: cause)) { try computer.importRows(0..<3) }
    #expect(try computer.entries.count == 1)
    try FileManager.default.removeItem(atPath: store.files.snapshots)
    try computer.add("saved too")
    #expect(store.saveWarnings.isEmpty)
    #expect(try computer.backups.snapshots().map(\.entryCount) == [2])
  }

  @Test func aBackupNeverReplacesTheDiarysOwnFiles() throws {
    try computer.add("first")
    let (before, link) = (try computer.bytes, computer.home.path + "/link")
    try FileManager.default.createSymbolicLink(
      atPath: link, withDestinationPath: store.files.folder)
    let names = [
      "diary.sqlite", "diary.sqlite-journal", "device.ini", "snapshots/new", "../a.hbsync",
      "damaged-2026-03-01.sqlite",
      "../health-beat-1f3a09bc_000001_2026-03-01_07-30-00_daily_1.sqlite",
    ]
    for path in names.map({ "\(link)/\($0)" }) {
      #expect(throws: ProtectedFileError(path: path)) { try computer.backups.backUp(to: path) }
      #expect(throws: ProtectedFileError(path: path)) { try store.files.checkTargetOfExport(path) }
    }
    #expect(throws: FileError.self) { try computer.backups.backUp(to: computer.home.path) }
    #expect(try computer.bytes == before)
  }

  @Test func aBackupMayReplaceABackupButAnExportMayNot() throws {
    try computer.add("first")
    let backup = try computer.backUp()
    #expect(try computer.backups.backUp(to: backup) == 1)
    #expect(throws: ProtectedFileError(path: backup)) {
      try store.files.checkTargetOfExport(backup)
    }
  }

  @Test func theBackupFolderGetsEachDaysBackupAndKeepsOtherFiles() throws {
    let disk = try ScratchFolder()
    let other = try Computer()
    try other.add("another person")
    try other.backups.setFolder(disk.path)
    try computer.add("first")
    try computer.backups.setFolder(disk.path)
    #expect(try store.automaticBackups.copiesInBackupFolder().map(\.entryCount) == [1])
    for _ in 0..<9 {
      computer.today = computer.today + 1
      for note in ["morning", "evening"] { try computer.add(note) }
    }
    let copies = try store.automaticBackups.copiesInBackupFolder()
    #expect(copies.map(\.entryCount) == [18, 16, 14, 12, 10, 8, 6, 1])
    #expect(try Files.names(in: disk.path).count == copies.count + 1)

    computer.removeSnapshots()
    try computer.damage { $0 = [1, 2, 3] }
    #expect(try computer.recovery.recover().snapshot == copies[0])
    #expect(try computer.entries.count == 18)
  }

  @Test func aMissingBackupFolderIsToldAndIsNotCreated() throws {
    let disk = computer.home.path + "/disk"
    try Files.makeFolder(disk)
    try computer.backups.setFolder(disk)
    Files.removeFolder(disk)
    try computer.add("saved")
    #expect(
      store.saveWarnings.map { $0.cause as? ChosenFolderError } == [.missing(path: disk, .backups)])
    #expect(!Files.exists(disk))
    try Files.makeFolder(disk)
    try computer.add("saved too")
    #expect(store.saveWarnings.isEmpty)
    #expect(try store.automaticBackups.copiesInBackupFolder().map(\.entryCount) == [2])
  }
}
