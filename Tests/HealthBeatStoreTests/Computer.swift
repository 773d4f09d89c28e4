import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

/// A diary in a folder of its own, with a clock that the test sets.
final class Computer {
  let home: ScratchFolder
  private(set) var store: Store
  /// Noon in UTC, so that the date is the same in nearly every zone.
  var today = day("2026-03-10")
  private var ticks: Int64 = 0

  init(syncing shared: ScratchFolder? = nil) throws {
    home = try ScratchFolder()
    store = Store(folder: home.path + "/diary")
    restart()
    if let shared { try store.setSyncFolder(shared.path) }
  }

  /// Forgets all that is not on the disk.
  func restart() {
    store = Store(folder: store.folder, patience: 0.05)
    store.clock = { [unowned self] in
      ticks += 1000
      return (Int64(today.dayNumber) * 86_400 + 43_200) * 1_000_000 + ticks
    }
  }

  var entries: [Entry] { get throws { Array(try store.diary().history) } }
  var notes: [String] { get throws { try entries.compactMap(\.weighIn.note) } }
  var bytes: [UInt8] { get throws { try Files.read(store.path) } }

  /// Adds a weigh-in that is known by its note.
  @discardableResult
  func add(_ note: String) throws -> EntryID {
    try store.add(weighIn("2026-03-01", "80", note: note))
  }

  func edit(_ id: EntryID, _ note: String) throws { try store.edit(id) { $0.note = note } }

  /// Imports the same rows on every computer.
  func importRows(_ rows: Range<Int>) throws {
    try store.addImported { _ in
      try rows.map { row in
        let weighIn = try weighIn("\(day("2001-01-01") + row)", "75")
        return (EntryID(importing: weighIn.weight, at: weighIn.moment), weighIn)
      }
    }
  }

  func backUp() throws -> String {
    try store.backUp(to: home.path + "/backup")
    return home.path + "/backup"
  }

  func restore(_ file: String) throws { try store.restore(store.planRestore(from: file)) }

  /// This device's file in the sync folder.
  var syncFile: String {
    get throws { try #require(store.syncFolder) + "/" + SyncFile.name(device: store.device.id()) }
  }
}

/// Runs rounds until every computer has heard from every other.
func settle(_ computers: Computer...) throws {
  for computer in computers + computers { try computer.store.sync() }
}

/// Changes a file as another program would.
func tamper(with path: String, _ sql: String) throws { try Database(path: path).execute(sql) }

/// What a person would be told, or nothing where `body` succeeds.
func complaint(_ body: () throws -> some Any) -> String {
  do {
    _ = try body()
    return ""
  } catch {
    return error.explanation
  }
}
