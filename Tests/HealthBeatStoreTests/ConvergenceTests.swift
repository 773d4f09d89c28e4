import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

/// Three devices with clocks days apart. Each has a sync folder of its own, and files reach it
/// late, out of order, stale or cut short.
private struct World {
  let folders: [ScratchFolder]
  let computers: [Computer]
  var chance: SeededGenerator
  /// Every version of every sync file so far.
  var written: [(name: String, bytes: [UInt8])] = []
  var created = Set<EntryID>()
  /// What any device has deleted, or removed by an undo or a redo.
  var removed = Set<EntryID>()
  /// The notes that each entry was given.
  var typed: [EntryID: Set<String>] = [:]

  init(seed: UInt64) throws {
    chance = SeededGenerator(seed: seed)
    folders = try (0..<3).map { _ in try ScratchFolder() }
    computers = try folders.map(Computer.init(syncing:))
    for (computer, days) in zip(computers, [-4, 0, 5]) { computer.today = computer.today + days }
  }

  mutating func step(_ number: Int) throws {
    let place = Int.random(in: 0..<3, using: &chance)
    let computer = computers[place]
    let before = try computer.entries.map(\.id)
    // Early entries are favoured, so that devices often change the same one.
    let target = before.prefix(3).randomElement(using: &chance)
    switch (Int.random(in: 0..<16, using: &chance), target) {
    case (0...2, let id?):
      try computer.edit(id, "\(number)")
      typed[id, default: []].insert("\(number)")
    case (3, let id?): try computer.store.delete(id)
    case (4...5, _): _ = try computer.store.undo()
    case (6, _): _ = try computer.store.redo()
    case (7, _): try computer.importRows(number % 3..<3)
    case (8, _): try computer.store.changeSettings { $0.unit = WeightUnit.allCases[number % 3] }
    case (9, _): computer.restart()
    case (10...14, _): return try syncUnreliably(place)
    default: try computer.add("\(number)")
    }
    let after = try computer.entries.map(\.id)
    created.formUnion(after)
    removed.formUnion(Set(before).subtracting(after))
  }

  /// Delivers every device's latest file everywhere.
  func syncReliably() throws {
    for computer in computers + computers {
      try computer.store.sync()
      let file = try computer.syncFile
      guard Files.exists(file) else { continue }
      for folder in folders {
        try Files.write(Files.read(file), to: "\(folder.path)/\(Files.name(of: file))")
      }
    }
  }

  private mutating func syncUnreliably(_ place: Int) throws {
    for file in written.suffix(5).shuffled(using: &chance).prefix(3) {
      let isCut = Int.random(in: 0..<6, using: &chance) == 0
      try Files.write(
        file.bytes.dropLast(isCut ? 90 : 0), to: "\(folders[place].path)/\(file.name)")
    }
    guard try computers[place].store.sync()?.hasSent == true else { return }
    let file = try computers[place].syncFile
    written.append((Files.name(of: file), try Files.read(file)))
  }
}

@Test(arguments: 0..<20 as Range<UInt64>)
func threeDevicesConvergeAndLoseNothing(seed: UInt64) throws {
  var world = try World(seed: seed)
  for number in 0..<80 { try world.step(number) }
  try world.syncReliably()
  let first = world.computers[0]
  let (entries, settings) = (try first.entries, try first.store.settings())
  #expect(Set(entries.map(\.id)).isSuperset(of: world.created.subtracting(world.removed)))
  for computer in world.computers {
    #expect(try computer.entries == entries)
    computer.restart()
    #expect(try computer.entries == entries)
    #expect(try computer.store.settings() == settings)
    #expect(try computer.store.sync() == SyncRound())
    for (id, notes) in world.typed {
      let kept = try computer.store.read { try $0.lineage(of: id).revisions } ?? []
      #expect(notes.isSubset(of: kept.compactMap(\.weighIn?.note)))
      #expect(
        try computer.store.revisionsSetAside(for: id) == first.store.revisionsSetAside(for: id))
    }
  }
}
