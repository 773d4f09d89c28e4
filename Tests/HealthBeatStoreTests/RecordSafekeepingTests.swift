import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

/// Imports, restores, checks and recoveries of records.
struct RecordSafekeepingTests {
  let computer: Computer
  let version1 = projectRoot + "/Tests/Fixtures/version-1"

  init() throws { computer = try Computer() }

  @Test func anImportAddsRecordsOnceAndOnlyFillsGaps() throws {
    let id = try computer.add("typed")
    var row = try weighIn("2026-03-01", "99", note: "from the file")
    row.bodyFat = try BodyFat(parsing: "20")
    let waist = (RecordID(derivedFrom: "waist"), Record(try measurement("waist", "90")))
    let batch = ImportBatch(completions: [(id, row)], records: [waist])
    let counts = try computer.store.addImported { _, _ in batch }.value
    #expect(counts == ImportCounts(completions: 1, records: 1, measurements: 1))
    let filled = try computer.entries[0].weighIn
    #expect(filled.note == "typed" && filled.weight.kilograms == 80 && filled.bodyFat != nil)
    #expect(try computer.store.addImported { _, _ in batch }.change == nil)
    _ = try computer.store.undo()
    #expect(try computer.values == [] && computer.entries[0].weighIn.bodyFat == nil)
  }

  @Test func aNULInARecordCannotSpoilTheDiary() throws {
    try computer.addFromLaterRelease(Record(kind: "a\0b", fields: ["c\0": "d\0e", "c": "f"]))
    computer.restart()
    #expect(try computer.records.unknown.map(\.content) == [Record(kind: "ab", fields: ["c": "f"])])
  }

  @Test func aRestoreNamesAndUndoesEveryDifference() throws {
    let changed = try computer.addEvent("a")
    let deleted = try computer.addEvent("b")
    let backup = try computer.backUp()
    try computer.edit(changed, "a2")
    try computer.store.delete(deleted)
    try computer.addEvent("c")
    try computer.addFromLaterRelease(Record(kind: "mood"))

    let plan = try computer.backups.planRestore(from: backup)
    #expect(plan.records.removed.map { $0.content.fields["label"] } == ["c"])
    #expect(plan.records.changed.map { $0.old.content.fields["label"] } == ["a2"])
    #expect(plan.records.added.map(\.id) == [deleted])
    try computer.backups.restore(plan)
    #expect(try computer.labels == ["a", "b"] && computer.records.unknown.count == 1)
    _ = try computer.store.undo()
    #expect(try computer.labels == ["a2", "c"])
    try computer.backups.restore(plan.missingOnly)
    #expect(try computer.labels == ["a2", "b", "c"])
  }

  @Test func aBackupInFormat1LeavesTheRecordsAlone() throws {
    try computer.addWeighIn(withWaists: "90")
    try computer.addEvent("Flu")
    let plan = try computer.backups.planRestore(from: version1 + "/backup.sqlite")
    #expect(plan.leavesRecordsAlone && plan.records.isEmpty && plan.entries.removed.count == 1)
    try computer.backups.restore(plan)
    #expect(try computer.labels == ["Flu"] && computer.values == [90])
    #expect(try computer.records.measurements[0].value.weighIn == nil)
  }

  @Test func anEmptyBackupIsNotRestoredOverRecords() throws {
    try computer.store.delete(computer.addEvent("gone"))
    let backup = try computer.backUp()
    try computer.addEvent("Flu")
    #expect(throws: BackupError.wouldEmptyDiary(path: backup)) { try computer.restore(backup) }
  }

  @Test(arguments: [
    "UPDATE record_revision SET fields = replace(fields, 'first', 'frost') WHERE sequence = 1",
    "UPDATE record_revision SET kind = 'mood' WHERE sequence = 3",
    "UPDATE record_revision SET shown = 1 - shown WHERE sequence = 1",
    "UPDATE record_revision SET shown = 0 WHERE sequence = 3",
    "DELETE FROM record_revision WHERE sequence = 2",
    "DELETE FROM record_revision WHERE sequence = 3",
    "UPDATE change SET records_until = 0 WHERE id = 1",
    "DROP TABLE record_revision",
  ])
  func anyChangeToARecordsRowIsDamageThatASyncFileMends(sql: String) throws {
    let shared = try ScratchFolder()
    try computer.join(shared)
    try computer.edit(computer.addEvent("first"), "edited")
    try computer.addEvent("second")
    try computer.sync.run()
    computer.removeSnapshots()
    try tamper(with: computer.path, sql)
    computer.restart()
    #expect(throws: StoreError.damaged(path: computer.path)) { try computer.addEvent("refused") }
    let report = try computer.recovery.recover()
    #expect(report.isWhole && report.recordCount == 2)
    #expect(try computer.labels == ["edited", "second"])
  }

  /// An upgraded diary's records start on another page than a new diary's.
  @Test(arguments: [0, 1])
  func anUpgradedDiaryWithoutItsFirstPageCountsItsLostRecords(lostCount: Int) throws {
    computer.store.schema.migrations.removeLast()
    let old = try computer.store.schema.makeEmptyDiary(path: "")
    for row in try importedRows(0..<400) {
      let stamp = Stamp(clock: 1, device: 1)
      let entry = Entry(id: row.id, created: stamp, weighIn: row.weighIn)
      try old.entryTable.append(
        [Revision(entry: entry, stamp: stamp, parent: nil)], to: Lineage([]))
    }
    try Files.makeFolder(computer.store.files.folder)
    try Files.write(old.fileBytes(), to: computer.path)
    computer.restart()
    try computer.importEvents(0..<60)
    computer.removeSnapshots()
    if lostCount > 0 {
      try tamper(
        with: computer.path, "UPDATE record_revision SET kind = 'evant' WHERE sequence = 9")
    }
    try computer.overwritePage(0)
    let report = try computer.recovery.recover()
    #expect(report.entryCount == 400 && report.recordCount == 60 - lostCount)
    #expect(report.unreadableCount == lostCount)
  }

  @Test func aDamagedDiaryInFormat1IsKnownToHaveLostNoRecord() throws {
    try Files.makeFolder(computer.store.files.folder)
    try Files.write(Files.read(version1 + "/diary.sqlite"), to: computer.path)
    try computer.overwritePage(0)
    #expect(try computer.recovery.recover().isWhole)
  }
}
