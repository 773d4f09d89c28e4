import Glibc
import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

struct SyncTests {
  let shared: ScratchFolder
  let desk: Computer
  let laptop: Computer
  /// An entry that both have.
  let id: EntryID

  init() throws {
    shared = try ScratchFolder()
    (desk, laptop) = (try Computer(syncing: shared), try Computer(syncing: shared))
    id = try desk.add("first")
    try settle(desk, laptop)
  }

  @Test func aRoundSaysWhatArrived() throws {
    let doomed = try desk.add("doomed")
    try settle(desk, laptop)
    try desk.store.delete(doomed)
    try desk.edit(id, "edited")
    try desk.importRows(0..<2)
    try desk.store.changeSettings { $0.unit = .pounds }
    try desk.store.sync()
    #expect(
      try laptop.store.sync()?.arrivals == Arrivals(added: 2, changed: 1, removed: 1, settings: 1))
    #expect(laptop.store.syncStatus().otherDevices.map(\.name) == [Device.name])
    laptop.restart()
    #expect(laptop.store.syncStatus().lastSync?.date == laptop.store.now.date)
  }

  @Test func oneOfTwoEditsWinsAndTheOtherCanBeRestored() throws {
    laptop.today = laptop.today + 3
    try laptop.edit(id, "laptop")
    try desk.edit(id, "desk")
    try settle(desk, laptop)
    #expect(try [desk.notes, laptop.notes] == [["laptop"], ["laptop"]])
    #expect(try laptop.store.revisionsSetAside(for: id).map(\.weighIn?.note) == ["desk"])
    try desk.edit(id, "desk")
    try settle(desk, laptop)
    #expect(try laptop.notes == ["desk"])
    #expect(try !laptop.store.revisionsSetAside(for: id).contains { $0.weighIn?.note == "desk" })
  }

  @Test func theSameImportOnBothDoesNotDouble() throws {
    for computer in [desk, laptop] { try computer.importRows(0..<20) }
    try settle(desk, laptop)
    #expect(try desk.entries.count == 21)
    #expect(try desk.entries == laptop.entries)
    #expect(try desk.store.revisionsSetAside(for: desk.entries[0].id).isEmpty)
  }

  @Test func aRoundWithNothingNewWritesNothing() throws {
    func states() throws -> [FileState] {
      try [shared.path, desk.syncFile, desk.store.folder, desk.store.path, desk.store.device.path]
        .map { try FileState($0) }
    }
    let before = try states()
    #expect(try desk.store.sync() == SyncRound())
    desk.restart()
    #expect(try desk.store.sync() == SyncRound())
    #expect(try states() == before)
  }

  @Test func aMissingOrEmptiedFolderDeletesNothing() throws {
    for file in [try desk.syncFile, try laptop.syncFile] { unlink(file) }
    rmdir(shared.path)
    #expect(complaint(desk.store.sync).contains("is missing"))
    desk.restart()
    #expect(desk.store.syncStatus().trouble?.contains("is missing") == true)
    try Files.makeFolder(shared.path)
    #expect(try desk.store.sync()?.hasSent == true)
    #expect(desk.store.syncStatus().trouble == nil)
    #expect(try desk.notes == ["first"])
  }

  @Test func aHalfWrittenFileWaitsUntilItIsWhole() throws {
    try laptop.add("second")
    try laptop.store.sync()
    let whole = try Files.read(laptop.syncFile)
    try Files.write(whole.dropLast(70), to: laptop.syncFile)
    #expect(try desk.store.sync()?.arrivals == Arrivals())
    #expect(desk.store.syncStatus().trouble?.contains("incomplete") == true)
    try Files.write(whole, to: laptop.syncFile)
    #expect(try desk.store.sync()?.arrivals.added == 1)
    #expect(desk.store.syncStatus().trouble == nil)
  }

  @Test func foreignFilesAndOldConflictCopiesDoNoHarm() throws {
    let old = try Files.read(desk.syncFile)
    try desk.store.backUp(to: shared.path + "/backup.sqlite")
    try desk.store.delete(id)
    try Files.write(old, to: shared.path + "/health-beat-1.sync-conflict-20260301.hbsync")
    try Files.write("a shopping list".utf8, to: shared.path + "/list.hbsync")
    try Files.makeFolder(shared.path + "/folder.hbsync")
    try #require(mkfifo(shared.path + "/pipe.hbsync", 0o600) == 0)
    try settle(desk, laptop)
    #expect(try desk.entries + laptop.entries == [])
    #expect(desk.store.syncStatus().trouble == nil)
    #expect(desk.store.syncStatus().otherDevices.count == 1)
  }

  @Test func itsOwnFileIsMendedWhenDamagedAndLeftWhenNewer() throws {
    let (own, newer) = (try desk.syncFile, Array("health-beat sync 2\n".utf8))
    try Files.write("ruined".utf8, to: own)
    #expect(try desk.store.sync() == SyncRound(hasSent: true))
    try Files.write(newer, to: own)
    #expect(try desk.store.sync()?.warnings.first?.contains("newer version") == true)
    #expect(try Files.read(own) == newer)
    #expect(try SyncFile(reading: desk.syncFile).revisions.count == 1)
  }

  @Test func aCopiedDiarySyncsAsANewDevice() throws {
    let copy = try Computer(syncing: shared)
    try Files.write(desk.bytes, to: copy.store.path)
    try Files.write(Files.read(desk.store.device.path), to: copy.store.device.path)
    try copy.add("copy")
    try settle(copy, desk)
    #expect(try copy.syncFile != desk.syncFile)
    #expect(try desk.notes == ["first", "copy"])
  }

  @Test func aCloneWithTheSameIdAndStampLosesNothing() throws {
    try laptop.store.device.set([.id: desk.store.device[.id]])
    for computer in [desk, laptop] { computer.store.clock = { 2_000_000_000_000_000 } }
    try desk.edit(id, "desk")
    try laptop.edit(id, "laptop")
    try settle(desk, laptop)
    let (winner, loser) = (try desk.notes, try desk.store.revisionsSetAside(for: id))
    #expect(try laptop.notes == winner)
    #expect(Set(winner + loser.compactMap(\.weighIn?.note)) == ["desk", "laptop"])
    #expect(try laptop.store.read { Set(try $0.revisions().map(\.stamp)).count } == 2)
    #expect(try laptop.syncFile != desk.syncFile)
  }

  @Test func aDiaryThatWasPutBackByHandCatchesUp() throws {
    let old = try desk.bytes
    try desk.add("second")
    try settle(desk, laptop)
    try Files.write(old, to: desk.store.path)
    try desk.store.sync()
    #expect(try desk.notes == ["first", "second"])
  }

  @Test func aChangeFromTheFarFutureCanStillBeChanged() throws {
    laptop.today = day("9000-01-01")
    try laptop.edit(id, "future")
    try laptop.store.changeSettings { $0.unit = .stones }
    try settle(laptop, desk)
    try desk.edit(id, "present")
    try desk.store.changeSettings { $0.unit = .pounds }
    let added = try desk.add("new")
    try settle(desk, laptop)
    #expect(try laptop.notes == ["present", "new"])
    #expect(try laptop.store.settings().unit == .pounds)
    #expect(
      try #require(desk.store.diary().history.entry(added)).created.clock < 2_000_000_000_000_000)
  }
}
