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
    try desk.sync.run()
    let effect = try #require(try laptop.sync.run()).effect
    #expect(effect.added.count == 2)
    #expect(effect.entries.changed.map(\.new.weighIn.note) == ["edited"])
    #expect(effect.removed.map(\.id) == [doomed])
    #expect(effect.settings == [SettingChange(key: .unit, old: nil, new: "lb")])
    #expect(laptop.sync.status().otherDevices.map(\.name) == [hostName])
    laptop.restart()
    #expect(laptop.sync.status().lastSync?.date == laptop.store.now.date)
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
      try [
        shared.path, desk.syncFile, desk.store.files.folder, desk.path,
        desk.store.files.deviceSettings,
      ]
      .map { try FileState($0) }
    }
    let before = try states()
    #expect(try desk.sync.run() == SyncRound())
    desk.restart()
    #expect(try desk.sync.run() == SyncRound())
    #expect(try states() == before)
  }

  @Test func aMissingOrEmptiedFolderDeletesNothing() throws {
    for file in [try desk.syncFile, try laptop.syncFile] { unlink(file) }
    rmdir(shared.path)
    let missing = ChosenFolderError.missing(path: shared.path, .sync)
    #expect(throws: missing) { try desk.sync.run() }
    #expect(desk.sync.status().failure as? ChosenFolderError == missing)
    try Files.makeFolder(shared.path)
    #expect(try desk.sync.run()?.hasSent == true)
    #expect(desk.sync.status().failure == nil)
    #expect(try desk.notes == ["first"])
  }

  @Test func aHalfWrittenFileWaitsUntilItIsWhole() throws {
    try laptop.add("second")
    try laptop.sync.run()
    let whole = try Files.read(laptop.syncFile)
    try Files.write(whole.dropLast(70), to: laptop.syncFile)
    #expect(try desk.sync.run()?.effect.isEmpty == true)
    #expect(try desk.sync.status().warnings == [.damaged(path: laptop.syncFile)])
    try Files.write(whole, to: laptop.syncFile)
    #expect(try desk.sync.run()?.effect.added.count == 1)
    #expect(desk.sync.status().warnings.isEmpty)
  }

  @Test func foreignFilesAndOldConflictCopiesDoNoHarm() throws {
    let old = try Files.read(desk.syncFile)
    try desk.backups.backUp(to: shared.path + "/backup.sqlite")
    try desk.store.delete(id)
    try Files.write(old, to: shared.path + "/health-beat-1.sync-conflict-20260301.hbsync")
    try Files.write("a shopping list".utf8, to: shared.path + "/list.hbsync")
    try Files.makeFolder(shared.path + "/folder.hbsync")
    try #require(mkfifo(shared.path + "/pipe.hbsync", 0o600) == 0)
    try settle(desk, laptop)
    #expect(try desk.entries + laptop.entries == [])
    #expect(desk.sync.status().warnings.isEmpty)
    #expect(desk.sync.status().otherDevices.count == 1)
  }

  @Test func itsOwnFileIsMendedWhenDamagedAndLeftWhenNewer() throws {
    let (own, newer) = (try desk.syncFile, Array("health-beat sync 2\n".utf8))
    try Files.write("ruined".utf8, to: own)
    #expect(try desk.sync.run() == SyncRound(hasSent: true))
    try Files.write(newer, to: own)
    #expect(try desk.sync.run()?.warnings == [.newerVersion(path: own)])
    #expect(try Files.read(own) == newer)
    #expect(try SyncFile(reading: desk.syncFile).revisions.count == 1)
  }

  @Test func aCopiedDiarySyncsAsANewDevice() throws {
    let copy = try Computer(syncing: shared)
    try Files.write(desk.bytes, to: copy.path)
    try Files.write(
      Files.read(desk.store.files.deviceSettings), to: copy.store.files.deviceSettings)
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
    #expect(try laptop.store.read { Set(try $0.entryTable.revisions().map(\.stamp)).count } == 2)
    #expect(try laptop.syncFile != desk.syncFile)
  }

  @Test func aDiaryThatWasPutBackByHandCatchesUp() throws {
    let old = try desk.bytes
    try desk.add("second")
    try settle(desk, laptop)
    try Files.write(old, to: desk.path)
    try desk.sync.run()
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

  @Test(arguments: ["delete", "edit"])
  func aTypedNoteBeatsAChangeThatWasUndoneLater(change: String) throws {
    try laptop.edit(id, "typed")
    desk.today = desk.today + 1
    if change == "delete" { try desk.store.delete(id) } else { try desk.edit(id, "slip") }
    _ = try desk.store.undo()
    try settle(desk, laptop)
    #expect(try [desk.notes, laptop.notes] == [["typed"], ["typed"]])
  }

  @Test func goingBackToAnEarlierNoteCountsAfterAConflict() throws {
    try desk.edit(id, "desk")
    try laptop.edit(id, "laptop")
    try settle(desk, laptop)
    try desk.edit(id, "first")
    try settle(desk, laptop)
    #expect(try [desk.notes, laptop.notes] == [["first"], ["first"]])
  }

  @Test func anEditThatIsSetAsideIsToldOnceOnBothComputersUntilDismissed() throws {
    try desk.edit(id, "desk")
    laptop.today = laptop.today + 1
    try laptop.edit(id, "laptop")
    try desk.sync.run()
    for computer in [laptop, desk] {
      let conflicts = try #require(try computer.sync.run()).effect.conflicts
      #expect(conflicts.map(\.entry.weighIn.note) == ["laptop"])
      #expect(conflicts.flatMap(\.setAside).map(\.weighIn?.note) == ["desk"])
      #expect(try computer.store.conflicts() == conflicts)
      computer.restart()
      #expect(try computer.sync.run()?.effect.conflicts == [])
      #expect(computer.sync.notices.conflictIDs == [id])
      try computer.sync.dismissConflictNotices(for: [id])
      #expect(computer.sync.notices == SyncNotices())
    }
  }

  @Test(arguments: [3, 4])
  func removingMoreThanAFewEntriesTakesASnapshotToGoBackTo(count: Int) throws {
    try desk.importRows(0..<count)
    try settle(desk, laptop)
    let before = try laptop.entries
    _ = try desk.store.undo()
    try desk.sync.run()
    let round = try #require(try laptop.sync.run())
    #expect(round.effect.removed.count == count)
    #expect(round.snapshot?.reason == (count > 3 ? .sync : nil))
    #expect(laptop.sync.notices.removal?.snapshotPath == round.snapshot?.path)
    if let snapshot = round.snapshot {
      try laptop.restore(snapshot.path)
      try settle(laptop, desk)
      #expect(try desk.entries == before)
    }
  }

  @Test func aPlaceholderIsToldUntilItsFileArrives() throws {
    let path = try laptop.syncFile
    try #require(rename(path, path + ".nextcloud") == 0)
    #expect(try desk.sync.run()?.warnings == [.placeholder(path: path)])
    try #require(rename(path + ".nextcloud", path) == 0)
    #expect(try desk.sync.run()?.warnings == [])
  }

  @Test func aPortalsFolderThatHasVanishedMustBeChosenAgain() throws {
    let path = "/run/user/1000/doc/0a1b2c3d/Sync"
    try desk.store.device.set([.syncFolder: path])
    #expect(throws: ChosenFolderError.accessLost(path: path, .sync)) { try desk.sync.run() }
  }

  @Test(arguments: [(0o700, 0o600), (0o770, 0o660), (0o755, 0o644)] as [(mode_t, mode_t)])
  func aFileFollowsTheFoldersPermissions(folderMode: mode_t, fileMode: mode_t) throws {
    try #require(chmod(shared.path, folderMode) == 0)
    desk.restart()
    try desk.sync.run()
    #expect(try FileState(desk.syncFile).permissions == fileMode)
    try desk.add("second")
    try desk.sync.run()
    #expect(try FileState(desk.syncFile).permissions == fileMode)
  }
}
