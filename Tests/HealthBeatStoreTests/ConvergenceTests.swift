import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

/// What the people at the computers have a right to expect, worked out without the merge rule.
/// What is said of entries here holds for records too.
///
/// Every act that puts an entry into a diary makes a claim to it. Claims travel with the sync files.
/// A deletion ends the claims that its computer knows of. An undo or a redo that removes an entry
/// ends only those that its own computer made. An entry with a claim left must be in every diary.
private struct Expectations {
  struct Claim: Hashable {
    let step: Int
    let computer: Int
    let id: Int64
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
  var deleted = Set<Int64>()
  /// The entries that a person deleted after restoring them, which may end their originals too.
  var deletedAfterRestore = Set<Int64>()

  private var everything: Knowledge { knowledge.reduce(into: Knowledge()) { $0.learn($1) } }

  /// The entries that must be in every diary at the end.
  var mustStay: Set<Int64> {
    let all = everything
    let standing = all.made.subtracting(all.ended).filter { claim in
      !(all.restored.contains(claim) && deleted.contains(claim.id))
    }
    return Set(standing.map(\.id)).subtracting(deletedAfterRestore)
  }

  /// The entries that may be in a diary at the end. Any other has come back from a deletion.
  var mayStay: Set<Int64> { Set(everything.made.subtracting(everything.ended).map(\.id)) }

  mutating func end(_ id: Int64, on computer: Int, onlyOwn: Bool, isDeliberate: Bool) {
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
    /// The device's file of weigh-ins, which a file of records waits for.
    let companion: (name: String, bytes: [UInt8])?
    let knowledge: Expectations.Knowledge
  }

  let subject: SimulatedSubject
  let folders: [ScratchFolder]
  let computers: [Computer]
  let joiningSteps: [Int]
  var chance: SeededGenerator
  var expectations = Expectations()
  /// Every version of every sync file so far.
  var written: [WrittenFile] = []
  var backups: [String] = []
  /// The notes that each entry was given.
  var typed: [Int64: Set<String>] = [:]
  var log: [Int64: [String]] = [:]

  init(of subject: SimulatedSubject, seed: UInt64) throws {
    self.subject = subject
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
    let before = try subject.items(on: computer)
    // Early entries are favoured, so that computers often change the same one.
    let target = before.prefix(4).randomElement(using: &chance)?.id
    var reversal: Reversal?
    var isRestore = false
    switch (Int.random(in: 0..<22, using: &chance), target) {
    case (0...2, let id?):
      try subject.edit(id, "\(number)", on: computer)
      typed[id, default: []].insert("\(number)")
    case (3...4, let id?): try subject.delete(id, on: computer)
    case (5...7, _): reversal = try computer.store.undo()
    case (8, _): reversal = try computer.store.redo()
    case (9...10, _): try subject.importRows(number % 3..<3, on: computer)
    case (11, _): try computer.setGoal(number % 4 == 0 ? nil : "\(60 + number) kg")
    case (12, _): computer.restart()
    case (13, _?): backups.append(try computer.backUp(as: "\(number)"))
    case (14...15, _) where !backups.isEmpty:
      try computer.restore(backups[.random(in: backups.indices, using: &chance)])
      isRestore = true
    case (16...20, _) where number >= joiningSteps[index]: return try syncUnreliably(index)
    default: try subject.add("\(number)", on: computer)
    }
    try note(step: number, on: index, before: before, reversal: reversal, isRestore: isRestore)
  }

  /// Turns what a step visibly did into claims.
  private mutating func note(
    step: Int, on index: Int, before: [SimulatedSubject.Item], reversal: Reversal?, isRestore: Bool
  ) throws {
    let after = try subject.items(on: computers[index])
    let act =
      reversal.map { "\($0.direction) \($0.kind?.rawValue ?? "")" }
      ?? (isRestore ? "restore" : "change")
    for entry in Set(before).symmetricDifference(after) {
      let outcome = after.contains(entry) ? "gains" : "loses"
      log[entry.id, default: []].append("Step \(step), \(act): computer \(index) \(outcome) it")
    }
    for entry in after where !before.contains(entry) {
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
      if let (name, bytes) = file.companion {
        try Files.write(bytes, to: "\(folders[index].path)/\(name)")
      }
      delivered[file.name] = isCut ? nil : file.knowledge
    }
    for knowledge in delivered.values { expectations.knowledge[index].learn(knowledge) }
    guard try computer.sync.run()?.hasSent == true else { return }
    let weighIns = try computer.syncFile
    let path = SyncFile.companion(of: weighIns, kind: subject.fileKind)
    guard Files.exists(path) else { return }
    written.append(
      WrittenFile(
        name: Files.name(of: path), bytes: try Files.read(path),
        companion: path == weighIns ? nil : (Files.name(of: weighIns), try Files.read(weighIns)),
        knowledge: expectations.knowledge[index]))
  }

  /// Says what was done to an entry, for a failure's message.
  func story(of id: Int64) throws -> String {
    let revisionLines = try subject.versions(of: id, on: computers[0]).map { revision in
      let parent = revision.parent.map { "\($0.clock) \($0.device)" } ?? "nothing"
      let content = revision.item.map { $0.text ?? "no note" } ?? "deleted"
      return "\(revision.stamp.clock) \(revision.stamp.device) after \(parent): \(content)"
    }
    return (log[id, default: []] + revisionLines).joined(separator: "\n")
  }

  /// Delivers every computer's latest file everywhere, until none has anything to send.
  func syncReliably() throws {
    for (computer, folder) in zip(computers, folders) { try computer.join(folder) }
    for computer in computers + computers + computers {
      try computer.sync.run()
      for path in try [computer.syncFile, computer.recordFile] where Files.exists(path) {
        for folder in folders {
          try Files.write(Files.read(path), to: "\(folder.path)/\(Files.name(of: path))")
        }
      }
    }
  }
}

/// `HEALTH_BEAT_SEEDS=1000 swift test --filter threeComputers` runs many more.
private let seeds = 0..<(environmentValue("HEALTH_BEAT_SEEDS").flatMap { UInt64($0) } ?? 24)

/// Records share nearly all their code with entries, so a third of the seeds is enough for them.
private let simulations: [(SimulatedSubject, UInt64)] =
  seeds.map { (.entries, $0) } + seeds.prefix(seeds.count / 3).map { (.records, $0) }

@Test(arguments: simulations)
func threeComputersConvergeAndLoseOnlyWhatWasDeleted(subject: SimulatedSubject, seed: UInt64) throws
{
  var world = try World(of: subject, seed: seed)
  for number in 0..<100 { try world.step(number) }
  try world.syncReliably()
  let first = world.computers[0]
  let diary = try first.store.diary()
  let ids = Set(try subject.items(on: first).map(\.id))
  for id in world.expectations.mustStay.subtracting(ids) {
    Issue.record("An entry was lost:\n\(try world.story(of: id))")
  }
  for id in ids.subtracting(world.expectations.mayStay) {
    Issue.record("An entry came back:\n\(try world.story(of: id))")
  }
  for computer in world.computers {
    #expect(try computer.store.diary().history == diary.history)
    #expect(try computer.records == diary.records)
    computer.restart()
    #expect(try computer.store.diary().history == diary.history)
    #expect(try computer.records == diary.records)
    #expect(try computer.store.settings() == diary.settings)
    #expect(try computer.sync.run() == SyncRound())
    #expect(try computer.store.conflicts() == first.store.conflicts())
    #expect(try computer.store.recordConflicts() == first.store.recordConflicts())
    for (id, notes) in world.typed {
      let kept = try subject.versions(of: id, on: computer)
      #expect(notes.isSubset(of: kept.compactMap(\.item?.text)))
    }
  }
}
