import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

struct AnotherPersonTests {
  let shared: ScratchFolder
  /// The computer whose folder it is.
  let owner: Computer
  let stranger: Computer

  init() throws {
    shared = try ScratchFolder()
    owner = try Computer(syncing: shared)
    stranger = try Computer(syncing: shared)
    try owner.importWeights(near: 85, days: 20)
    try owner.setGoal("80 kg")
    try owner.sync.run()
    stranger.today = stranger.today + 1
    try stranger.importWeights(near: 62, days: 15)
    try stranger.setGoal("58 kg")
  }

  @Test func aJoinerTakesAndSendsNothingUntilItAccepts() throws {
    #expect(try stranger.sync.preview(joining: shared.path).seemsToBeAnotherPerson)
    let warning = SyncWarning.heldBack(path: try owner.syncFile, deviceName: hostName)
    for _ in 0..<2 { #expect(try stranger.sync.run() == SyncRound(warnings: [warning])) }
    #expect(try Files.names(in: shared.path).count == 1)

    let round = try #require(try stranger.sync.run(acceptingHeldBack: true))
    #expect(round.effect.added.count == 20 && round.hasSent && round.warnings.isEmpty)
    #expect(round.snapshot?.entryCount == 15)
    stranger.restart()
    #expect(try stranger.sync.run() == SyncRound())
  }

  @Test func theOwnerHoldsBackAllThatTheStrangerDidAndGoesOnSending() throws {
    let laptop = try Computer(syncing: shared)
    try laptop.sync.run()
    let expected = try owner.entries
    try stranger.sync.run(acceptingHeldBack: true)
    try stranger.store.delete(expected[0].id)
    try stranger.sync.run()
    // The laptop passes everything on, as release 1.0 does.
    try laptop.sync.run(acceptingHeldBack: true)
    try laptop.add("from the laptop")
    try laptop.sync.run()

    let round = try #require(try owner.sync.run())
    #expect(round.warnings.compactMap(\.heldBackDeviceName).count == 2)
    #expect(round.hasSent)
    #expect(try owner.entries.filter { $0.weighIn.note == nil } == expected)
    #expect(try owner.notes == ["from the laptop"])
    #expect(try owner.goal == "80.0 kg")
  }

  @Test func aComputerThatHasJoinedIsNeverHeldBackLater() throws {
    let laptop = try Computer(syncing: shared)
    try settle(laptop, owner)
    try laptop.importWeights(near: 62, days: 15)
    try laptop.sync.run()
    owner.restart()
    #expect(try owner.sync.run()?.effect.added.count == 15)
  }

  @Test func anEmptyComputerTakesOnlyOneOfTwoPeople() throws {
    let elsewhere = try ScratchFolder()
    try stranger.join(elsewhere)
    try stranger.sync.run()
    let file = try stranger.syncFile
    try Files.write(Files.read(file), to: "\(shared.path)/\(Files.name(of: file))")
    let empty = try Computer(syncing: shared)
    #expect(try empty.sync.run()?.warnings.count == 1)
    #expect(try empty.entries == owner.entries)
  }

  private func weights(_ kilograms: Double, days: Int, from start: String = "2026-01-01") throws
    -> History
  {
    try dailyHistory(from: start, (0..<days).map { kilograms * (1 + Double($0 % 3) / 200) })
  }

  @Test(arguments: [
    (80.0, 30, "2026-01-01", false), (83, 30, "2026-01-01", false), (72, 30, "2026-01-01", true),
    (72, 4, "2026-01-01", false), (60, 1, "2026-01-10", true), (100, 30, "2024-01-01", false),
    (55, 30, "2026-04-01", true), (72, 30, "2026-04-01", false),
  ])
  func onlyAPlainDifferenceCounts(kilograms: Double, days: Int, start: String, isOther: Bool) throws
  {
    let ours = try weights(80, days: 30)
    let theirs = try weights(kilograms, days: days, from: start)
    #expect(WeightComparison.areDifferentPeople(ours, theirs) == isOther)
    #expect(WeightComparison.areDifferentPeople(theirs, ours) == isOther)
  }

  @Test func aBabyThatHasGrownIsTheSamePerson() throws {
    let later = try weights(5.2, days: 7, from: "2026-02-25")
    #expect(try !WeightComparison.areDifferentPeople(weights(3.2, days: 7), later))
  }
}
