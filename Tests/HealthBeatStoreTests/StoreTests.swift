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
    #expect(!Files.exists(store.files.folder))
    try computer.add("first")
    for path in [store.files.folder, computer.path, store.files.deviceSettings]
      + (try computer.backups.snapshots().map(\.path))
    {
      var status = stat()
      #expect(stat(path, &status) == 0 && status.st_mode & 0o077 == 0, "\(path)")
    }
  }

  @Test func everyPoundValueSurvivesSavingEditingAndSwitchingUnits() throws {
    let typed = (800...4000).map { "\($0 / 10).\($0 % 10) lb" }
    // One change for them all, as 6,400 commits would wait for the disk 6,400 times.
    try store.change(.restore) { writer in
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
    var imported = Settings()
    imported.trendMethod = .classic
    imported.unit = .stones
    try store.addImported(settings: imported) { _ in [] }
    let stored = try store.read { try $0.settingTable.revisions().map(\.value) }
    #expect(stored == ["quantum", "st"])
  }

  @Test func anotherProgramsChangesAreSeenAndCounted() throws {
    try computer.add("mine")
    _ = try store.diary()
    let generation = store.generation
    _ = try store.diary()
    #expect(store.generation == generation)
    try Store(folder: store.files.folder).add(weighIn("2026-03-02", "81", note: "theirs"))
    #expect(try computer.notes == ["mine", "theirs"])
    #expect(store.generation > generation)
  }

  @Test func aReplacedFileIsReadAfresh() throws {
    let other = try Computer()
    try other.add("other")
    try computer.add("mine")
    #expect(try computer.notes == ["mine"])
    try Files.write(other.bytes, to: computer.path)
    #expect(try computer.notes == ["other"])
  }

  @Test func aLockedDiaryWorksAgainAfterwards() throws {
    try computer.add("first")
    try Database(path: computer.path).write {
      _ = #expect(throws: StoreError.locked) { try computer.add("refused") }
    }
    try computer.add("second")
    #expect(try computer.notes == ["first", "second"])
  }

  @Test func damageWhileTheDiaryIsOpenIsNotWrittenOver() throws {
    try computer.importRows(0..<500)
    try computer.overwritePage(10)
    let damaged = try computer.bytes
    #expect(throws: StoreError.damaged(path: computer.path)) { try computer.add("refused") }
    #expect(try computer.bytes == damaged)
  }

  @Test(arguments: [
    "UPDATE entry_revision SET weight = 0", "UPDATE entry_revision SET day = 1 << 40",
    "UPDATE entry_revision SET second = 86400", "UPDATE entry_revision SET clock = 1 << 62",
    "DROP TABLE setting_revision", "PRAGMA application_id = 5", "PRAGMA user_version = 65537",
    "UPDATE entry_revision SET note = 'fir5t'", "UPDATE entry_revision SET shown = 0",
    "UPDATE entry_revision SET sequence = 2",
    "ALTER TABLE entry_revision RENAME COLUMN note TO nota",
  ])
  func whatNoReleaseWritesIsDamage(sql: String) throws {
    try computer.add("first")
    try tamper(with: computer.path, sql)
    #expect(throws: StoreError.damaged(path: computer.path)) { try store.diary() }
  }

  @Test(arguments: ["shown = 1", "shown = 0", "shown = NOT shown"])
  func aWrongMarkOnAnEditedEntryIsDamage(assignment: String) throws {
    try computer.edit(computer.add("first"), "edited")
    try tamper(with: computer.path, "UPDATE entry_revision SET \(assignment)")
    #expect(throws: StoreError.damaged(path: computer.path)) { try store.diary() }
  }

  @Test func anUndoHistoryThatWouldRemoveTheWrongEntriesIsDamage() throws {
    for note in ["first", "second"] { try computer.add(note) }
    try tamper(with: computer.path, "UPDATE change SET entries_after = 0")
    computer.restart()
    #expect(throws: StoreError.damaged(path: computer.path)) { try store.undo() }
  }

  @Test func aMistakeInOurSQLIsNotDamage() throws {
    try computer.add("first")
    let sql = "SELECT mood FROM entry_revision"
    #expect(throws: StoreError.statementFailed(sql: sql, reason: "no such column: mood")) {
      try store.read { try $0.integer(sql) }
    }
    #expect(try !computer.recovery.isDamaged())
  }
}
