import Glibc
import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

struct RecordSyncTests {
  let shared: ScratchFolder
  let desk: Computer
  let laptop: Computer

  init() throws {
    shared = try ScratchFolder()
    desk = try Computer(syncing: shared)
    laptop = try Computer(syncing: shared)
    laptop.today = laptop.today + 1
  }

  @Test func recordsHaveAFileOfTheirOwnAndLeaveTheOtherAlone() throws {
    try desk.add("first")
    try desk.sync.run()
    #expect(try Files.names(in: shared.path).count == 1)
    let weighIns = try FileState(desk.syncFile)
    try desk.addEvent("Flu")
    #expect(try desk.sync.run()?.hasSent == true)
    #expect(try FileState(desk.syncFile) == weighIns)

    let preview = try laptop.sync.preview(joining: shared.path)
    #expect(preview.deviceNames.count == 1 && preview.effect.records.added.count == 1)
    #expect(try laptop.sync.run()?.effect == preview.effect)
    #expect(try laptop.records == desk.records)
    #expect(laptop.sync.status().otherDevices.count == 1)
    try settle(desk, laptop)
    laptop.restart()
    #expect(try laptop.sync.run() == SyncRound())
  }

  @Test func whatALaterReleaseAddedIsKeptAndRelayedThroughAnEdit() throws {
    let mood = Record(kind: "mood", fields: ["": "", "a\tb": "c\n\\N", "体重": "🙂"])
    var event = Record(try noteEvent("Flu"))
    event.fields["colour"] = "red"
    try desk.addFromLaterRelease(mood)
    try desk.addFromLaterRelease(Record(kind: ""))
    let id = try desk.addFromLaterRelease(event)
    try settle(desk, laptop)
    try laptop.edit(id, "Cold")
    try laptop.sync.run()
    for file in try [desk.syncFile, desk.recordFile] { unlink(file) }

    let newcomer = try Computer(syncing: shared)
    try newcomer.sync.run()
    #expect(try newcomer.labels == ["Cold"])
    #expect(try newcomer.records.unknownFields == [id: ["colour": "red"]])
    #expect(try newcomer.records.unknown.map(\.content) == [mood, Record(kind: "")])
  }

  @Test func anEditThatLosesIsToldOfAndCanBeTakenUp() throws {
    let id = try desk.addEvent("first")
    try settle(desk, laptop)
    try desk.edit(id, "earlier")
    try laptop.edit(id, "later")
    try settle(desk, laptop)
    for computer in [desk, laptop] {
      #expect(try computer.labels == ["later"])
      #expect(computer.sync.notices.recordConflictIDs == [id])
      #expect(try computer.store.recordConflicts().map(\.item.id) == [id])
    }
    try desk.store.takeUp(#require(try desk.store.revisionsSetAside(for: id).first))
    try desk.sync.dismissConflictNotice(for: id)
    try settle(desk, laptop)
    #expect(try laptop.labels == ["earlier"])
    #expect(try laptop.store.recordConflicts() == [])
    #expect(desk.sync.notices == SyncNotices())
  }

  @Test func movingAWeighInDoesNotConflictWithEditingItsMeasurement() throws {
    let entry = try desk.addWeighIn(withWaists: "90")
    try settle(desk, laptop)
    let saved = try desk.records.measurements[0]
    let edits = MeasurementEdits(from: [saved], to: [try measurement("waist", "89")])
    try desk.store.edit(entry, measurements: edits) { _ in }
    try laptop.store.edit(entry) { $0.moment.date = day("2026-02-01") }
    try settle(desk, laptop)
    let waist = try #require(try laptop.records.latest(of: .waist))
    #expect(waist.value == 89 && waist.date == day("2026-02-01") && waist.weighIn == entry)
    #expect(try laptop.store.recordConflicts() == [])
  }

  @Test func removingManyRecordsTakesASnapshotButOneWeighInWithItsOwnDoesNot() throws {
    let entry = try desk.addWeighIn(withWaists: "90", "91", "92", "93", "94")
    try desk.importEvents(0..<4)
    try settle(desk, laptop)
    try desk.store.delete(entry)
    try desk.sync.run()
    #expect(try laptop.sync.run()?.snapshot == nil)

    try desk.store.delete(all: [], records: desk.records.events.map(\.id))
    try desk.sync.run()
    try laptop.sync.run()
    let removal = try #require(laptop.sync.notices.removal)
    #expect(removal.entryCount == 0 && removal.recordCount == 4)
    try laptop.backups.restore(laptop.backups.planRestore(from: removal.snapshotPath).missingOnly)
    #expect(try laptop.labels.count == 4)
  }

  @Test func aDamagedFileOfRecordsHoldsUpNoWeighInAndIsWrittenAgain() throws {
    try desk.addWeighIn(withWaists: "90")
    try desk.sync.run()
    try Files.write(Files.read(desk.recordFile).dropLast(), to: desk.recordFile)
    #expect(try laptop.sync.run()?.warnings == [.damaged(path: desk.recordFile)])
    #expect(try laptop.entries.count == 1 && laptop.values == [])
    try settle(desk, laptop)
    #expect(try laptop.values == [90])
  }

  @Test func aDiaryOfRecordsAloneTravels() throws {
    try laptop.add("first")
    try desk.addEvent("Flu")
    try settle(laptop, desk)
    #expect(try laptop.labels == ["Flu"])
  }

  // MARK: Another person

  /// The laptop is a stranger's, who has joined the desk's folder.
  private func letStrangerJoin() throws {
    try desk.importWeights(near: 85, days: 20)
    try desk.sync.run()
    try laptop.importWeights(near: 62, days: 15)
    try laptop.addEvent("theirs")
    try laptop.sync.run(acceptingHeldBack: true)
  }

  @Test func aStrangersRecordsAreHeldBackWithTheirWeighIns() throws {
    try letStrangerJoin()
    let warning = SyncWarning.heldBack(path: try laptop.syncFile, deviceName: hostName)
    #expect(try desk.sync.run()?.warnings == [warning])
    // Only the file of records changes now.
    try laptop.addEvent("more of theirs")
    try laptop.sync.run()
    for _ in 0..<2 {
      #expect(try desk.sync.run()?.warnings == [warning])
      #expect(try desk.labels == [])
      desk.restart()
    }
    try desk.sync.run(acceptingHeldBack: true)
    #expect(try desk.labels == ["theirs", "more of theirs"])
  }

  @Test func aStrangersSecondComputerIsHeldBackThoughItLoggedNoWeight() throws {
    try letStrangerJoin()
    let second = try Computer(syncing: shared)
    try second.addEvent("from their phone")
    try second.sync.run(acceptingHeldBack: true)
    try desk.sync.run()
    #expect(try desk.labels == [])
  }

  @Test(arguments: [(85, ["theirs"]), (62, [])])
  func aNewComputersRecordsWaitForItsWeighIns(kilograms: Int, expected: [String]) throws {
    try desk.importWeights(near: 85, days: 20)
    try laptop.importWeights(near: kilograms, days: 15, until: "2026-03-05")
    try laptop.addEvent("theirs")
    try laptop.sync.run()
    let weighIns = try Files.read(laptop.syncFile)
    unlink(try laptop.syncFile)
    #expect(try desk.sync.run()?.warnings == [.unaccompanied(path: laptop.recordFile)])
    #expect(try desk.labels == [])
    try Files.write(weighIns, to: laptop.syncFile)
    try desk.sync.run()
    #expect(try desk.labels == expected)
  }
}
