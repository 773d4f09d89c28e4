import HealthBeatModel
import Platform

/// What can still be read of a damaged diary or snapshot.
struct Salvage {
  /// Every revision whose checksum holds, each once and oldest first.
  let revisions: RevisionBatch
  private let bytes: [UInt8]

  /// A file that is missing or cannot be read gives nothing.
  init(from path: String) {
    bytes = (try? Files.read(path)) ?? []
    let scanner = RecordScanner(bytes: bytes)
    var found = RevisionBatch()
    // The `shown` column comes after the checksum, and is worked out afresh.
    scanner.forEachRecord(
      columnCount: EntryRow.Column.allCases.count, neededCount: Int(EntryRow.Column.shown.rawValue)
    ) { record in
      if let row = EntryRow(record) { found.entries.append(row.revision) }
    }
    let settingColumnCount = SettingRow.Column.allCases.count
    scanner.forEachRecord(columnCount: settingColumnCount, neededCount: settingColumnCount) {
      if let row = SettingRow($0) { found.settings.append(row.revision) }
    }
    found.entries.sort { ($0.entry.created, $0) < ($1.entry.created, $1) }
    found.settings.sort()
    // Subtracting nothing removes the duplicates.
    revisions = found.subtracting(RevisionBatch())
  }

  /// Whether the file was missing or had no bytes.
  var isEmpty: Bool { bytes.isEmpty }

  /// Returns how many rows each table had, damaged ones included. Nil if the file no longer says.
  func originalRowCounts(schema: Schema) -> (entries: Int?, settings: Int?) {
    let databases = [bytes, withNewFirstPage(schema: schema)].compactMap { bytes in
      try? Database.holding(bytes, path: "")
    }
    // This makes SQLite read a file that is shorter than its header says.
    for database in databases { try? database.execute("PRAGMA writable_schema = ON") }

    func answer(to sql: String) -> Int? {
      // Every row takes several bytes, so a larger answer is itself damage.
      let answers = databases.lazy.compactMap { try? Int($0.integer(sql)) }
      return answers.first { (0...bytes.count).contains($0) }
    }

    // The index is tried first, because it has pages of its own and so survives damage to the rows.
    // The highest sequence number is tried last, because one flipped bit can raise it by thousands.
    let entries =
      answer(to: "SELECT count(entry) FROM entry_revision INDEXED BY lineage")
      ?? answer(to: "SELECT count(sequence) FROM entry_revision NOT INDEXED")
      ?? answer(to: "SELECT max(sequence) FROM entry_revision")
    let settings =
      answer(to: "SELECT count(sequence) FROM setting_revision")
      ?? answer(to: "SELECT max(sequence) FROM setting_revision")
    return (entries, settings)
  }

  /// Returns the file with the first page of an empty diary in place of its own. That page has the
  /// header and says where each table starts, which is the same in every diary.
  private func withNewFirstPage(schema: Schema) -> [UInt8] {
    guard let empty = try? schema.makeEmptyDiary(path: "").fileBytes() else { return [] }
    var firstPage = Array(empty.prefix(RecordScanner.pageSize))
    // With no page count in the header, SQLite goes by the file's size.
    for index in DatabaseHeader.pageCount { firstPage[index] = 0 }
    return firstPage + bytes.dropFirst(RecordScanner.pageSize)
  }
}
