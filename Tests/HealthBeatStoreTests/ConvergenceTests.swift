import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

/// What the people at the computers have a right to expect, worked out without the merge rule.
///
/// Every act that puts an entry into a diary makes a claim to it. Claims travel with the sync files.
/// A deletion ends the claims that its computer knows of. An undo or a redo that removes an entry
/// ends only those that its own computer made. An entry with a claim left must be in every diary.
private struct Expectations {
  struct Claim: Hashable {
    let step: Int
    let computer: Int
    let id: EntryID
  }

  /// What one computer, or one of its files, knows.
  struct Knowledge {
    var made = Set<Claim>()
    var ended = Set<Claim>()
    /// The entries that came from a backup. A deletion elsewhere may have seen their originals.
    var restored = Set<Claim>()

    mutating func learn(_ other: Knowledge) {
      made.formUnion(other.made)
      ended.formUnion(other.ended)
      restored.formUnion(other.restored)
    }
  }

  var knowledge = Array(repeating: Knowledge(), count: 3)
  /// The entries that a person asked to be rid of.
  var deleted = Set<EntryID>()
  /// The entries that a person deleted after restoring them, which may end their originals too.
  var deletedAfterRestore = Set<EntryID>()

  private var everything: Knowledge { knowledge.reduce(into: Knowledge()) { $0.learn($1) } }

  /// The entries that must be in every diary at the end.
  var mustStay: Set<EntryID> {
    let all = everything
    let standing = all.made.subtracting(all.ended).filter { claim in
      !(all.restored.contains(claim) && deleted.contains(claim.id))
    }
    return Set(standing.map(\.id)).subtracting(deletedAfterRestore)
  }

  /// The entries that may be in a diary at the end. Any other has come back from a deletion.
  var mayStay: Set<EntryID> { Set(everything.made.subtracting(everything.ended).map(\.id)) }

  mutating func end(_ id: EntryID, on computer: Int, onlyOwn: Bool, isDeliberate: Bool) {
    let known = knowledge[computer]
    let claims = known.made.filter { $0.id == id && (!onlyOwn || $0.computer == computer) }
    knowledge[computer].ended.formUnion(claims)
    guard isDeliberate else { return }
    deleted.insert(id)
    if !known.restored.isDisjoint(with: claims) { deletedAfterRestore.insert(id) }
  }
}

/// Three computers with clocks days apart, two of which join late. Each has a sync folder of its
/// own, and files reach it late, out of order, stale or cut short.
private struct World {
  struct WrittenFile {
    let name: String
    let bytes: [UInt8]
    let knowledge: Expectations.Knowledge
  }

  let folders: [ScratchFolder]
  let computers: [Computer]
  let joiningSteps: [Int]
  var chance: SeededGenerator
  var expectations = Expectations()
  /// Every version of every sync file so far.
  var written: [WrittenFile] = []
  var backups: [String] = []
  /// The notes that each entry was given.
  var typed: [EntryID: Set<String>] = [:]
  var log: [EntryID: [String]] = [:]

  init(seed: UInt64) throws {
    chance = SeededGenerator(seed: seed)
    folders = try (0..<3).map { _ in try ScratchFolder() }
    computers = try (0..<3).map { _ in try Computer() }
    joiningSteps = [0, .random(in: 0..<50, using: &chance), .random(in: 30..<90, using: &chance)]
    for (computer, days) in zip(computers, [-4, 0, 5].shuffled(using: &chance)) {
      computer.today = computer.today + days
    }
  }

  mutating func step(_ number: Int) throws {
    let index = Int.random(in: 0..<3, using: &chance)
    let computer = computers[index]
    let before = try computer.entries
    // Early entries are favoured, so that computers often change the same one.
    let target = before.prefix(4).randomElement(using: &chance)?.id
    var reversal: Reversal?
    var isRestore = false
    switch (Int.random(in: 0..<22, using: &chance), target) {
    case (0...2, let id?):
      try computer.edit(id, "\(number)")
      typed[id, default: []].insert("\(number)")
    case (3...4, let id?): try computer.store.delete(id)
    case (5...7, _): reversal = try computer.store.undo()
    case (8, _): reversal = try computer.store.redo()
    case (9...10, _): try computer.importRows(number % 3..<3)
    case (11, _): try computer.setGoal(number % 4 == 0 ? nil : "\(60 + number) kg")
    case (12, _): computer.restart()
    case (13, _?): backups.append(try computer.backUp(as: "\(number)"))
    case (14...15, _) where !backups.isEmpty:
      try computer.restore(backups[.random(in: backups.indices, using: &chance)])
      isRestore = true
    case (16...20, _) where number >= joiningSteps[index]: return try syncUnreliably(index)
    default: try computer.add("\(number)")
    }
    try note(step: number, on: index, before: before, reversal: reversal, isRestore: isRestore)
  }

  /// Turns what a step visibly did into claims.
  private mutating func note(
    step: Int, on index: Int, before: [Entry], reversal: Reversal?, isRestore: Bool
  ) throws {
    let after = try computers[index].entries
    let act =
      reversal.map { "\($0.direction) \($0.kind?.rawValue ?? "")" }
      ?? (isRestore ? "restore" : "change")
    for entry in Set(before).symmetricDifference(after) {
      let outcome = after.contains(entry) ? "gains" : "loses"
      log[entry.id, default: []].append("Step \(step), \(act): computer \(index) \(outcome) it")
    }
    for entry in after
    where !before.contains(where: { $0.id == entry.id && $0.weighIn == entry.weighIn }) {
      let claim = Expectations.Claim(step: step, computer: index, id: entry.id)
      expectations.knowledge[index].made.insert(claim)
      if isRestore || reversal?.kind == .restore {
        expectations.knowledge[index].restored.insert(claim)
      }
    }
    let takesBackFile = reversal?.direction == .undo && reversal?.kind != .add
    for id in Set(before.map(\.id)).subtracting(after.map(\.id)) {
      expectations.end(id, on: index, onlyOwn: takesBackFile, isDeliberate: !takesBackFile)
    }
  }

  private mutating func syncUnreliably(_ index: Int) throws {
    let computer = computers[index]
    try computer.join(folders[index])
    var delivered: [String: Expectations.Knowledge] = [:]
    for file in written.suffix(5).shuffled(using: &chance).prefix(3) {
      let isCut = Int.random(in: 0..<6, using: &chance) == 0
      try Files.write(
        file.bytes.dropLast(isCut ? 90 : 0), to: "\(folders[index].path)/\(file.name)")
      delivered[file.name] = isCut ? nil : file.knowledge
    }
    for knowledge in delivered.values { expectations.knowledge[index].learn(knowledge) }
    guard try computer.sync.run()?.hasSent == true else { return }
    let path = try computer.syncFile
    written.append(
      WrittenFile(
        name: Files.name(of: path), bytes: try Files.read(path),
        knowledge: expectations.knowledge[index]))
  }

  /// Says what was done to an entry, for a failure's message.
  func story(of id: EntryID) throws -> String {
    let revisions =
      try computers[0].store.read { try $0.entryTable.lineage(of: id).revisions } ?? []
    let revisionLines = revisions.sorted().map { revision in
      let parent = revision.parent.map { "\($0.clock) \($0.device)" } ?? "nothing"
      let content = revision.weighIn.map { $0.note ?? "no note" } ?? "deleted"
      return "\(revision.stamp.clock) \(revision.stamp.device) after \(parent): \(content)"
    }
    return (log[id, default: []] + revisionLines).joined(separator: "\n")
  }

  /// Delivers every computer's latest file everywhere, until none has anything to send.
  func syncReliably() throws {
    for (computer, folder) in zip(computers, folders) { try computer.join(folder) }
    for computer in computers + computers + computers {
      try computer.sync.run()
      let path = try computer.syncFile
      guard Files.exists(path) else { continue }
      for folder in folders {
        try Files.write(Files.read(path), to: "\(folder.path)/\(Files.name(of: path))")
      }
    }
  }
}

/// `HEALTH_BEAT_SEEDS=1000 swift test --filter threeComputers` runs many more.
private let seeds = 0..<(environmentValue("HEALTH_BEAT_SEEDS").flatMap { UInt64($0) } ?? 24)

@Test(arguments: seeds)
func threeComputersConvergeAndLoseOnlyWhatWasDeleted(seed: UInt64) throws {
  var world = try World(seed: seed)
  for number in 0..<100 { try world.step(number) }
  try world.syncReliably()
  let first = world.computers[0]
  let diary = try first.store.diary()
  let ids = Set(diary.history.map(\.id))
  for id in world.expectations.mustStay.subtracting(ids) {
    Issue.record("An entry was lost:\n\(try world.story(of: id))")
  }
  for id in ids.subtracting(world.expectations.mayStay) {
    Issue.record("An entry came back:\n\(try world.story(of: id))")
  }
  for computer in world.computers {
    #expect(try computer.store.diary().history == diary.history)
    computer.restart()
    #expect(try computer.store.diary().history == diary.history)
    #expect(try computer.store.settings() == diary.settings)
    #expect(try computer.sync.run() == SyncRound())
    #expect(try computer.store.conflicts() == first.store.conflicts())
    for (id, notes) in world.typed {
      let kept = try computer.store.read { try $0.entryTable.lineage(of: id).revisions } ?? []
      #expect(notes.isSubset(of: kept.compactMap(\.weighIn?.note)))
    }
  }
}
