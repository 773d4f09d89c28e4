import Glibc
import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

struct StoreTests {
  let computer: Computer
  var store: Store { computer.store }

  init() throws { computer = try Computer() }

  @Test func readingCreatesNothingAndWritingIsPrivate() throws {
    #expect(try computer.entries.isEmpty)
    #expect(!Files.exists(store.folder))
    try computer.add("first")
    for path in [store.folder, store.path, store.device.path] + (try store.snapshots().map(\.path))
    {
      var status = stat()
      #expect(stat(path, &status) == 0 && status.st_mode & 0o077 == 0, "\(path)")
    }
  }

  @Test func everyPoundValueSurvivesSavingEditingAndSwitchingUnits() throws {
    let typed = (800...4000).map { "\($0 / 10).\($0 % 10) lb" }
    // One change for them all, as 6,400 commits would wait for the disk 6,400 times.
    try store.change(.add) { writer in
      for (index, text) in typed.enumerated() {
        try writer.put(weighIn("2026-03-01", text), at: EntryID(bits: Int64(index)))
      }
    }
    try store.changeSettings { $0.unit = .kilograms }
    computer.restart()
    let saved = try computer.entries
    try store.change(.edit) { writer in
      for var entry in saved.dropFirst() {
        entry.weighIn.note = "edited"
        try writer.put(entry.weighIn, at: entry.id)
      }
    }
    try computer.edit(saved[0].id, "edited")
    for unit in [WeightUnit.stones, .pounds] { try store.changeSettings { $0.unit = unit } }
    computer.restart()
    #expect(try computer.entries.map { $0.weight.formatted(in: .pounds) } == typed)
    #expect(try computer.notes.count == typed.count)
  }

  @Test func aChangeThatThrowsLeavesNothing() throws {
    try computer.add("kept")
    let (before, progress) = (try computer.bytes, WorkProgress())
    #expect(throws: InputError.dateOutOfRange) {
      try store.addImported { _ in
        [
          (EntryID(bits: 1), try weighIn("2001-01-01", "80")),
          (EntryID(bits: 2), try weighIn("1899-12-31", "80")),
        ]
      }
    }
    progress.cancel()
    #expect(throws: WorkProgress.Cancelled.self) {
      try store.addImported(progress: progress) { _ in
        [(EntryID(bits: 1), try weighIn("2001-01-01", "80"))]
      }
    }
    #expect(throws: StoreError.noSuchEntry(EntryID(bits: 1))) { try store.delete(EntryID(bits: 1)) }
    #expect(try computer.bytes == before)
  }

  @Test func anImportRevivesWhatWasDeletedAndDoublesNothing() throws {
    try computer.importRows(0..<3)
    let imported = try computer.entries
    try store.delete(imported[1].id)
    try computer.importRows(0..<3)
    #expect(try computer.entries == imported)
  }

  @Test func anImportKeepsASettingThatOnlyALaterReleaseUnderstands() throws {
    try store.change(.setting) { try $0.set("trend", to: "quantum") }
    try computer.importRows(0..<1)
    #expect(try store.read { try $0.settingRevisions().map(\.value) } == ["quantum"])
  }

  @Test func anotherProgramsChangesAreSeenAndCounted() throws {
    try computer.add("mine")
    _ = try store.diary()
    let generation = store.generation
    _ = try store.diary()
    #expect(store.generation == generation)
    try Store(folder: store.folder).add(weighIn("2026-03-02", "81", note: "theirs"))
    #expect(try computer.notes == ["mine", "theirs"])
    #expect(store.generation > generation)
  }

  @Test func aReplacedFileIsReadAfresh() throws {
    let other = try Computer()
    try other.add("other")
    try computer.add("mine")
    #expect(try computer.notes == ["mine"])
    try Files.write(other.bytes, to: store.path)
    #expect(try computer.notes == ["other"])
  }

  @Test func aLockedDiaryWorksAgainAfterwards() throws {
    try computer.add("first")
    try Database(path: store.path).write {
      _ = #expect(throws: StoreError.locked) { try computer.add("refused") }
    }
    try computer.add("second")
    #expect(try computer.notes == ["first", "second"])
  }

  @Test func damageWhileTheDiaryIsOpenIsNotWrittenOver() throws {
    try computer.importRows(0..<500)
    try computer.breakPage(10)
    let damaged = try computer.bytes
    #expect(throws: StoreError.damaged(path: store.path)) { try computer.add("refused") }
    #expect(try computer.bytes == damaged)
  }

  @Test(arguments: [
    "UPDATE entry_revision SET weight = 0", "UPDATE entry_revision SET day = 1 << 40",
    "UPDATE entry_revision SET second = 86400", "UPDATE entry_revision SET clock = 1 << 62",
    "DROP TABLE setting_revision", "PRAGMA application_id = 5",
  ])
  func whatNoReleaseWritesIsDamage(sql: String) throws {
    try computer.add("first")
    try tamper(with: store.path, sql)
    #expect(throws: StoreError.damaged(path: store.path)) { try store.diary() }
  }
}

extension Computer {
  /// Overwrites one page of the diary in place, as a failing disk would.
  func breakPage(_ page: Int) throws {
    let file = open(store.path, O_WRONLY)
    defer { close(file) }
    try #require(pwrite(file, [UInt8](repeating: 255, count: 4096), 4096, page * 4096) == 4096)
    // A time of its own, as the kernel's clock may not have ticked since the last change.
    futimens(file, [timespec(tv_sec: 1, tv_nsec: 0), timespec(tv_sec: 1, tv_nsec: 0)])
  }
}
