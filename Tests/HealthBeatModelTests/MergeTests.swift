import HealthBeatModel
import TestSupport
import Testing

struct MergeTests {
  private let id = EntryID(bits: 7)
  private let start: Int64 = 1_800_000_000_000_000

  /// A revision whose note is `note`, or a deletion for none.
  private func revision(_ note: String?, at clock: Int64, after parent: Int64? = nil) throws
    -> Revision
  {
    let entry = Entry(
      id: id, created: stamp(1), weighIn: try weighIn("2026-03-01", "80", note: note))
    return Revision(
      entry: entry, stamp: stamp(clock), parent: parent.map(stamp), isDeletion: note == nil)
  }

  private func stamp(_ clock: Int64) -> Stamp { Stamp(clock: start + clock, device: 1) }

  @Test func theNewestOfTwoEditsWinsAndTheOtherIsSetAside() throws {
    let (older, newer) = (
      try revision("older", at: 2, after: 1), try revision("newer", at: 3, after: 1)
    )
    let lineage = Lineage([newer, try revision("first", at: 1), older])
    #expect(lineage.current == newer)
    #expect(lineage.losingChanges == [older])
  }

  @Test func editsMadeInTurnAreNoConflict() throws {
    let line = [
      try revision("a", at: 1), try revision("b", at: 2, after: 1),
      try revision("c", at: 3, after: 2),
    ]
    #expect(Lineage(line).heads == [line[2]])
    #expect(Lineage(line).losingChanges.isEmpty)
  }

  @Test func anEditBeatsALaterDeletionAndALaterImport() throws {
    let (edit, deletion) = (
      try revision("typed", at: 2, after: 1), try revision(nil, at: 8, after: 1)
    )
    let lineage = Lineage([try revision("row", at: 1), edit, deletion, try revision("row", at: 9)])
    #expect(lineage.current == edit)
    #expect(lineage.losingChanges == [deletion])
  }

  @Test func aDeletionClosesTheLoserToo() throws {
    let known = [
      try revision("a", at: 1), try revision("b", at: 2, after: 1),
      try revision("c", at: 3, after: 1),
    ]
    var clock = StampClock(device: 2, now: start + 10, latestSeen: 0)
    let deletions = Lineage(known).revisions(changingTo: nil, source: .person, clock: &clock)
    #expect(Lineage(known + deletions).heads.map(\.isDeletion) == [true, true])
  }

  @Test(arguments: 0..<50 as Range<UInt64>)
  func theOrderOfArrivalDoesNotMatterEvenWhereStampsCollide(seed: UInt64) throws {
    var chance = SeededGenerator(seed: seed)
    let revisions = try (0..<8).map { index in
      let clock = Int64.random(in: 1...5, using: &chance)
      let parent = Int64.random(in: 0..<clock, using: &chance)
      return try revision(
        index % 4 == 0 ? nil : "\(index)", at: clock, after: parent > 0 ? parent : nil)
    }
    let (one, other) = (Lineage(revisions), Lineage(revisions.shuffled(using: &chance)))
    #expect(one.current != nil)
    #expect(one.heads == other.heads)
    #expect(one.losingChanges == other.losingChanges)
    #expect(one.repairs == other.repairs)
    #expect(one.adding(one.repairs).repairs.isEmpty)
  }

  @Test func aDeletionOfAnotherImportOfTheRowIsRepaired() throws {
    let kept = try revision("row", at: 1)
    var second = try revision("row", at: 5)
    second.entry = Entry(id: id, created: second.stamp, weighIn: second.entry.weighIn)
    let lineage = Lineage([kept, second, second.successor(content: nil, stamp: stamp(6))])
    #expect(lineage.content == nil)
    let repaired = lineage.adding(lineage.repairs)
    #expect(repaired.content == kept.weighIn)
    #expect(repaired.losingChanges.isEmpty)

    // A deletion that was made without seeing the repair still counts.
    let deleted = repaired.adding([kept.successor(content: nil, stamp: stamp(3))])
    #expect(deleted.content != nil)
    #expect(deleted.adding(deleted.repairs).content == nil)
  }

  @Test func aCopyThatTheFirstReleaseRestoredDoesNotOutliveItsOriginal() throws {
    let original = try revision("row", at: 1)
    let deletion = original.successor(content: nil, stamp: stamp(2))
    let lineage = Lineage([original, deletion, try revision("row", at: 9)])
    #expect(lineage.content != nil)
    #expect(lineage.adding(lineage.repairs).content == nil)
  }

  @Test(arguments: [true, false])
  func aSettingThatTheFirstReleaseRestoredDoesNotBeatANewerOne(wasUndone: Bool) {
    let old = SettingRevision(key: "goal", value: "old", stamp: stamp(1), parent: nil)
    let restored = SettingRevision(key: "goal", value: "old", stamp: stamp(5), parent: nil)
    let undo = wasUndone ? [restored.successor(content: nil, stamp: stamp(6))] : []
    let lineage = Lineage([old, old.successor(content: "new", stamp: stamp(2)), restored] + undo)
    #expect(lineage.content != "new")
    #expect(lineage.adding(lineage.repairs).content == "new")
  }

  @Test func aClockThatHasStoppedStillMakesOrdinaryStamps() {
    var clock = StampClock(device: 2, now: 0, latestSeen: 0)
    #expect(!clock.next().isFromFile)
  }

  @Test func stampsFollowAFastClockButNotAWildOne() {
    let (day, wild) = (86_400_000_000 as Int64, stamp(1 << 61))
    var clock = StampClock(device: 2, now: start + 1000, latestSeen: 0)
    clock.follow(stamp(3 * day))
    clock.follow(wild)
    #expect(clock.next(after: wild) > wild)
    #expect(clock.next().clock == start + 3 * day + 2)
  }

  @Test func aRuinedClockCannotOverflow() {
    var clock = StampClock(device: 2, now: start + 1000, latestSeen: .max)
    #expect(Stamp.validClocks.contains(clock.next().clock))
  }
}
