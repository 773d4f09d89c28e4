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
    try #require((isMissing ? unlink(store.path) : truncate(store.path, 0)) == 0)
    #expect(throws: StoreError.damaged(path: store.path)) { try store.diary() }
    #expect(throws: StoreError.damaged(path: store.path)) { try computer.add("refused") }
    #expect(try (store.recover().setAsidePath == nil) == isMissing)
    #expect(try computer.notes == ["first"])
  }

  @Test func aDamagedSnapshotIsPassedOver() throws {
    try computer.add("first")
    computer.today = computer.today + 1
    try computer.add("second")
    let snapshots = try store.snapshots()
    for path in [snapshots[0].path, store.path] { try ruin(path) }
    #expect(try store.newestGoodSnapshot() == snapshots[1])
    #expect(try store.recover().snapshot == snapshots[1])
    #expect(try computer.notes == ["first"])
  }

  @Test func itsOwnSyncFileFillsTheGapAndNoDeviceLosesAnything() throws {
    let shared = try ScratchFolder()
    let (desk, laptop) = (try Computer(syncing: shared), try Computer(syncing: shared))
    for note in ["in the snapshot", "in the sync file"] { try desk.add(note) }
    try desk.store.sync()
    try laptop.add("on the laptop")
    try ruin(desk.store.path)
    #expect(throws: StoreError.damaged(path: desk.store.path)) { try desk.store.sync() }
    #expect(try desk.store.recover().entryCount == 2)
    try settle(desk, laptop)
    #expect(try desk.entries == laptop.entries)
    #expect(try laptop.entries.count == 3)
  }

  @Test func whatCanStillBeReadIsSaved() throws {
    try computer.importRows(0..<500)
    try computer.add("after the snapshot")
    let expected = try computer.entries
    try computer.breakPage(10)
    let damaged = try computer.bytes
    let aside = try #require(try store.recover().setAsidePath)
    #expect(try computer.entries == expected)
    #expect(try Files.read(aside) == damaged)
  }

  @Test func aWeightThatRottedIntoAnotherIsNoticedAndNeverSent() throws {
    let shared = try ScratchFolder()
    let desk = try Computer(syncing: shared)
    try desk.add("first")
    let expected = try desk.entries
    try tamper(with: desk.store.path, "UPDATE entry_revision SET weight = weight + 1024")
    #expect(throws: StoreError.damaged(path: desk.store.path)) { try desk.store.sync() }
    #expect(try Files.names(in: shared.path).isEmpty)
    try desk.store.recover()
    #expect(try desk.entries == expected)
  }

  @Test func withNothingLeftItStartsEmptyAndKeepsEachDamagedFile() throws {
    try Files.makeFolder(store.folder)
    let recoveries = try (0..<2).map { _ in
      try ruin(store.path)
      return try store.recover()
    }
    #expect(recoveries.map(\.entryCount) == [0, 0])
    #expect(Set(recoveries.compactMap(\.setAsidePath).filter(Files.exists)).count == 2)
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
    try Files.write(bytes, to: store.path)
    if try store.isDamaged() { try store.recover() }
    #expect(try computer.entries == expected)
  }
}
