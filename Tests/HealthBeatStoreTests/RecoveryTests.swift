import Glibc
import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

struct RecoveryTests {
  let computer: Computer
  var store: Store { computer.store }

  init() throws { computer = try Computer() }

  private func ruin(_ path: String) throws { try Files.write("ruined".utf8, to: path) }

  @Test(arguments: [true, false])
  func aMissingOrBlankDiaryWithSnapshotsIsNoFreshStart(isMissing: Bool) throws {
    try computer.add("first")
    try #require((isMissing ? unlink(computer.path) : truncate(computer.path, 0)) == 0)
    #expect(throws: StoreError.damaged(path: computer.path)) { try store.diary() }
    #expect(throws: StoreError.damaged(path: computer.path)) { try computer.add("refused") }
    #expect(try (computer.recovery.recover().damagedFilePath == nil) == isMissing)
    #expect(try computer.notes == ["first"])
  }

  @Test func aDamagedSnapshotIsPassedOver() throws {
    try computer.add("first")
    computer.today = computer.today + 1
    try computer.add("second")
    let snapshots = try computer.backups.snapshots()
    for path in [snapshots[0].path, computer.path] { try ruin(path) }
    #expect(try computer.recovery.newestGoodSnapshot() == snapshots[1])
    let report = try computer.recovery.recover()
    #expect(report.snapshot == snapshots[1])
    #expect(report.snapshotsPassedOver == [snapshots[0]])
    #expect(report.wholeUntil == snapshots[1].moment)
    #expect(!report.isWhole && report.unreadableCount > 0)
    #expect(try computer.notes == ["first"])
  }

  @Test func itsOwnSyncFileFillsTheGapAndNoDeviceLosesAnything() throws {
    let shared = try ScratchFolder()
    let (desk, laptop) = (try Computer(syncing: shared), try Computer(syncing: shared))
    for note in ["in the snapshot", "in the sync file"] { try desk.add(note) }
    try desk.sync.run()
    try laptop.add("on the laptop")
    try ruin(desk.path)
    #expect(throws: StoreError.damaged(path: desk.path)) { try desk.sync.run() }
    #expect(try desk.recovery.recover().entryCount == 2)
    try settle(desk, laptop)
    #expect(try desk.entries == laptop.entries)
    #expect(try laptop.entries.count == 3)
  }

  @Test func whatCanStillBeReadIsSaved() throws {
    try computer.importRows(0..<500)
    try computer.add("after the snapshot")
    let expected = try computer.entries
    try computer.overwritePage(10)
    let damaged = try computer.bytes
    let aside = try #require(try computer.recovery.recover().damagedFilePath)
    #expect(try computer.entries == expected)
    #expect(try Files.read(aside) == damaged)
  }

  @Test func aWeightThatRottedIntoAnotherIsNoticedAndNeverSent() throws {
    let shared = try ScratchFolder()
    let desk = try Computer(syncing: shared)
    try desk.add("first")
    let expected = try desk.entries
    try tamper(with: desk.path, "UPDATE entry_revision SET weight = weight + 1024")
    #expect(throws: StoreError.damaged(path: desk.path)) { try desk.sync.run() }
    #expect(try Files.names(in: shared.path).isEmpty)
    try desk.recovery.recover()
    #expect(try desk.entries == expected)
  }

  @Test func withNothingLeftItStartsEmptyAndKeepsEachDamagedFile() throws {
    try Files.makeFolder(store.files.folder)
    let recoveries = try (0..<2).map { _ in
      try ruin(computer.path)
      return try computer.recovery.recover()
    }
    #expect(recoveries.map(\.entryCount) == [0, 0])
    #expect(Set(recoveries.compactMap(\.damagedFilePath).filter(Files.exists)).count == 2)
    try computer.add("new")
    #expect(try computer.notes == ["new"])
  }

  @Test(arguments: 0..<40 as Range<UInt64>)
  func aSectorOfNoiseNeitherCostsNorInventsAnEntry(seed: UInt64) throws {
    var chance = SeededGenerator(seed: seed)
    try computer.importRows(0..<100)
    let expected = try computer.entries
    var bytes = try computer.bytes
    let start = Int.random(in: 0..<bytes.count / 512, using: &chance) * 512
    for index in start..<start + 512 { bytes[index] = .random(in: 0...255, using: &chance) }
    try Files.write(bytes, to: computer.path)
    if try computer.recovery.isDamaged() { try computer.recovery.recover() }
    #expect(try computer.entries == expected)
  }

  @Test func everyRowOutlivesTheHeader() throws {
    try computer.importRows(0..<1000)
    try computer.add(String(repeating: "A note of several pages. ", count: 399))
    try computer.edit(computer.entries[5].id, "edited")
    try store.delete(computer.entries[6].id)
    try computer.setGoal("70 kg")
    let expected = try computer.entries
    computer.removeSnapshots()
    try computer.damage { $0.replaceSubrange(0..<16, with: repeatElement(0, count: 16)) }
    let report = try computer.recovery.recover()
    #expect(try computer.entries == expected)
    #expect(try computer.goal == "70.0 kg")
    #expect(report.isWhole && report.unreadableCount == 0)
  }

  @Test(arguments: [[0, 1], [1, 2], [9, 14], [0, 12], [24]])
  func zeroedPagesCostOnlyTheirOwnRowsAndAreCounted(pages: [Int]) throws {
    try computer.importRows(0..<1000)
    let all = Set(try computer.entries)
    let bytes = try computer.bytes
    // A page of a table's rows starts with 13, and has their number in its fifth byte.
    let rowsLost = pages.filter { $0 > 7 && bytes[$0 * 4096] == 13 }.map {
      Int(bytes[$0 * 4096 + 4])
    }
    computer.removeSnapshots()
    for page in pages { try computer.overwritePage(page, with: 0) }
    let report = try computer.recovery.recover()
    #expect(report.entryCount == 1000 - rowsLost.reduce(0, +))
    #expect(try all.isSuperset(of: computer.entries))
    #expect(report.unreadableCount == (pages == [1, 2] ? 1 : rowsLost.reduce(0, +)))
  }

  @Test func aLostSettingIsCounted() throws {
    try computer.setGoal("70 kg")
    computer.removeSnapshots()
    // The settings are on the fourth page, and its rows are at its end.
    try computer.damage { $0.replaceSubrange(15_872..<16_384, with: repeatElement(0, count: 512)) }
    #expect(try computer.recovery.recover().unreadableCount == 1)
    #expect(try computer.goal == nil)
  }

  @Test func rowsUnderAPageThatWasWrittenToTheWrongPlaceAreCounted() throws {
    try computer.importRows(0..<200)
    computer.removeSnapshots()
    try computer.damage { bytes in
      let pagesOfRows = stride(from: 8 * 4096, to: bytes.count, by: 4096).filter { bytes[$0] == 13 }
      guard let first = pagesOfRows.first, let last = pagesOfRows.last else { return }
      bytes.replaceSubrange(last..<last + 4096, with: bytes[first..<first + 4096])
    }
    let report = try computer.recovery.recover()
    #expect(report.entryCount < 200)
    #expect(report.unreadableCount == 200 - report.entryCount)
  }

  @Test func anotherPersonsFileStaysOutOfARecovery() throws {
    let shared = try ScratchFolder()
    let other = try Computer(syncing: shared)
    try other.importWeights(near: 60, days: 10)
    try other.sync.run()
    try computer.importWeights(near: 85, days: 10)
    try computer.join(shared)
    try computer.overwritePage(0)
    #expect(try computer.recovery.recover().entryCount == 10)
  }

  @Test(arguments: 0..<8 as Range<UInt64>)
  func aFlippedBitIsNoticedOrChangesNothing(seed: UInt64) throws {
    var chance = SeededGenerator(seed: seed)
    try computer.importRows(0..<30)
    for entry in try computer.entries.prefix(10) { try computer.edit(entry.id, "took 10 mg") }
    try store.delete(computer.entries[20].id)
    try computer.setGoal("70 kg")
    let expected = try store.diary()
    let sound = try computer.bytes
    let usedPlaces = sound.indices.filter { sound[$0] != 0 }
    var noticedCount = 0
    for place in usedPlaces.shuffled(using: &chance).prefix(60) {
      try computer.damage { bytes in
        bytes = sound
        bytes[place] ^= 1 << UInt8.random(in: 0..<8, using: &chance)
      }
      computer.restart()
      do {
        let diary = try store.diary()
        #expect(diary.history == expected.history, "at \(place)")
        try store.verify()
        #expect(diary.settings == expected.settings, "at \(place)")
      } catch StoreError.damaged {
        noticedCount += 1
      }
    }
    #expect(noticedCount > 30)
  }
}
