import HealthBeatModel

/// How many rows each revision table has. The tables only ever grow.
struct DiaryPosition: Equatable {
  var entries: Int64 = 0
  var settings: Int64 = 0
  var records: Int64 = 0

  var isAtStart: Bool { self == DiaryPosition() }

  func isAtOrAfter(_ other: DiaryPosition) -> Bool {
    entries >= other.entries && settings >= other.settings && records >= other.records
  }
}

extension Database {
  var entryTable: RevisionTable<Revision> { RevisionTable(database: self) }
  var recordTable: RevisionTable<RecordRevision> { RevisionTable(database: self) }
  var settingTable: SettingTable { SettingTable(database: self) }
  var changeTable: ChangeTable { ChangeTable(database: self) }

  func position() throws -> DiaryPosition {
    DiaryPosition(
      entries: try entryTable.lastSequence(), settings: try settingTable.lastSequence(),
      records: try recordTable.lastSequence())
  }

  /// Checks the values in every table but those of entries and records, which are checked as they
  /// are read.
  func verifySmallTables() throws {
    _ = try settingTable.revisions()
    try changeTable.verify()
  }
}
