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

  @Test func oneIsTakenEachDayAndBeforeEachImportAndRestore() throws {
    try computer.add("first")
    let backup = try computer.backUp()
    try computer.add("second")
    try computer.importRows(0..<3)
    computer.today = computer.today + 1
    try computer.restore(backup)
    #expect(try store.snapshots().map(\.reason) == [.daily, .restore, .import, .daily])
    #expect(try store.snapshots().map(\.entryCount) == [1, 5, 2, 1])
  }

  @Test func sevenDailyTwelveMonthlyAndTenOthersAreKept() throws {
    let months = (0..<14).map { day("2025-01-05").adding(months: $0) }
    let days = (1...9).map { day("2026-02-05") + $0 }
    for date in (months + [day("2025-06-20")] + days).sorted() {
      computer.today = date
      try computer.add("\(date)")
    }
    for row in 0..<12 { try computer.importRows(row..<row + 1) }
    let kept = Dictionary(grouping: try store.snapshots().reversed(), by: \.reason)
    let shift = store.now.date - computer.today  // Only east of UTC+12.
    #expect(
      kept[.daily]?.map { $0.moment.date - shift } == Array(months.suffix(12) + days.suffix(7)))
    #expect(kept[.import]?.map(\.entryCount) == Array(26..<36))
    #expect(try Files.names(in: store.shelf.folder).count == 29)
  }

  @Test func aClockThatWasWrongDoesNotHideTheNewest() throws {
    for date in ["2099-01-10", "2026-03-10"] {
      computer.today = day(date)
      try computer.add(date)
    }
    #expect(try store.newestGoodSnapshot()?.entryCount == 2)
  }

  @Test func aFailureIsToldAndStopsOnlyTheLargeChanges() throws {
    try Files.makeFolder(store.folder)
    try Files.write([], to: store.shelf.folder)
    try computer.add("saved")
    #expect(store.backupFailure?.contains("snapshot failed") == true)
    #expect(complaint { try computer.importRows(0..<3) }.contains("Nothing was changed"))
    #expect(try computer.entries.count == 1)
    try FileManager.default.removeItem(atPath: store.shelf.folder)
    try computer.add("saved too")
    #expect(store.backupFailure == nil)
    #expect(try store.snapshots().map(\.entryCount) == [2])
  }

  @Test func aBackupNeverReplacesTheDiarysOwnFiles() throws {
    try computer.add("first")
    let (before, link) = (try computer.bytes, computer.home.path + "/link")
    try FileManager.default.createSymbolicLink(atPath: link, withDestinationPath: store.folder)
    let names = [
      "diary.sqlite", "diary.sqlite-journal", "device.ini", "snapshots/new", "../a.hbsync",
    ]
    for name in names {
      #expect(
        complaint { try store.backUp(to: "\(link)/\(name)") }.contains("for itself"), "\(name)")
    }
    #expect(complaint { try store.backUp(to: computer.home.path) }.contains("Cannot write"))
    #expect(try computer.bytes == before)
  }
}
