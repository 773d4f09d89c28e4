import HealthBeatModel

/// How many rows each revision table has. The tables only ever grow.
struct DiaryPosition: Equatable {
  var entries: Int64 = 0
  var settings: Int64 = 0

  var isAtStart: Bool { self == DiaryPosition() }

  func isAtOrAfter(_ other: DiaryPosition) -> Bool {
    entries >= other.entries && settings >= other.settings
  }
}

extension Database {
  var entryTable: EntryTable { EntryTable(database: self) }
  var settingTable: SettingTable { SettingTable(database: self) }
  var changeTable: ChangeTable { ChangeTable(database: self) }

  func position() throws -> DiaryPosition {
    DiaryPosition(entries: try entryTable.lastSequence(), settings: try settingTable.lastSequence())
  }

  /// Checks the values in every table but that of entries, which is checked as it is read.
  func verifySmallTables() throws {
    _ = try settingTable.revisions()
    try changeTable.verify()
  }
}
