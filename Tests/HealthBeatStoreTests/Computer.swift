import Glibc
import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

/// A diary in a folder of its own, with a clock that the test sets.
final class Computer {
  let home: ScratchFolder
  private(set) var store: Store
  private(set) var sync: FolderSync
  /// Noon in UTC, so that the date is the same in nearly every zone.
  var today = day("2026-03-10")
  private var ticks: Int64 = 0

  init(syncing shared: ScratchFolder? = nil) throws {
    home = try ScratchFolder()
    store = Store(folder: home.path + "/diary")
    sync = FolderSync(of: store)
    restart()
    if let shared { try sync.setFolder(shared.path) }
  }

  /// Forgets all that is not on the disk.
  func restart() {
    store = Store(folder: store.files.folder, lockTimeout: 0.05)
    sync = FolderSync(of: store)
    store.clock = { [unowned self] in
      ticks += 1000
      return (Int64(today.dayNumber) * 86_400 + 43_200) * 1_000_000 + ticks
    }
  }

  var backups: Backups { Backups(of: store) }
  var recovery: Recovery { Recovery(of: store) }
  var path: String { store.files.diary }
  var goal: String? { get throws { try store.settings().goal?.targetText } }
  var entries: [Entry] { get throws { Array(try store.diary().history) } }
  var notes: [String] { get throws { try entries.compactMap(\.weighIn.note) } }
  var bytes: [UInt8] { get throws { try Files.read(path) } }

  /// Adds a weigh-in that is known by its note.
  @discardableResult
  func add(_ note: String) throws -> EntryID {
    try store.add(weighIn("2026-03-01", "80", note: note))
  }

  func edit(_ id: EntryID, _ note: String) throws { try store.edit(id) { $0.note = note } }

  /// Imports the same rows on every computer.
  func importRows(_ rows: Range<Int>) throws {
    try store.addImported { _ in try importedRows(rows) }
  }

  /// Imports one weigh-in a day for the days up to the first of March.
  func importWeights(near kilograms: Int, days: Int, until end: String = "2026-03-01") throws {
    try store.addImported { _ in
      try (0..<days).map { row in
        let weighIn = try weighIn("\(day(end) - row)", "\(kilograms).\(row % 10)")
        return (EntryID(importing: weighIn.weight, at: weighIn.moment), weighIn)
      }
    }
  }

  func setGoal(_ target: String?) throws {
    let goal = try target.map { try Goal(parsing: $0, startDate: .earliest, startKilograms: nil) }
    try store.changeSettings { $0.goal = goal }
  }

  func backUp(as name: String = "backup") throws -> String {
    try backups.backUp(to: "\(home.path)/\(name)")
    return "\(home.path)/\(name)"
  }

  func restore(_ file: String) throws { try backups.restore(backups.planRestore(from: file)) }

  func join(_ shared: ScratchFolder) throws { try sync.setFolder(shared.path) }

  /// Changes the diary's bytes in place, as a failing disk would.
  func damage(_ change: (inout [UInt8]) -> Void) throws {
    var damaged = try bytes
    change(&damaged)
    let file = open(path, O_WRONLY | O_TRUNC)
    defer { close(file) }
    try #require(write(file, damaged, damaged.count) == damaged.count)
    // A time of its own, as the kernel's clock may not have ticked since the last change.
    ticks += 1
    let time = timespec(tv_sec: Int(ticks), tv_nsec: 0)
    futimens(file, [time, time])
  }

  func overwritePage(_ page: Int, with byte: UInt8 = 255) throws {
    try damage {
      $0.replaceSubrange(page * 4096..<(page + 1) * 4096, with: repeatElement(byte, count: 4096))
    }
  }

  /// Leaves recovery with nothing but the diary itself.
  func removeSnapshots() { Files.removeFolder(store.files.snapshots) }

  /// This device's file in the sync folder.
  var syncFile: String {
    get throws { try #require(sync.folder) + "/" + SyncFile.name(forDevice: store.device.id()) }
  }
}

/// Runs rounds until every computer has heard from every other.
func settle(_ computers: Computer...) throws {
  for computer in computers + computers { try computer.sync.run() }
}

/// Changes a file as another program would.
func tamper(with path: String, _ sql: String) throws { try Database(path: path).execute(sql) }

/// Some rows of a made-up file that has one weigh-in a day.
func importedRows(_ rows: Range<Int>) throws -> [(id: EntryID, weighIn: WeighIn)] {
  try rows.map { row in
    let weighIn = try weighIn("\(day("2001-01-01") + row)", "75")
    return (EntryID(importing: weighIn.weight, at: weighIn.moment), weighIn)
  }
}
