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
    let scanner = RowScanner(bytes: bytes)
    var found = RevisionBatch()
    found.entries = scanner.revisions()
    found.records = scanner.revisions()
    let settingColumnCount = SettingRow.Column.allCases.count
    scanner.forEachRow(columnCount: settingColumnCount, neededCount: settingColumnCount) {
      if let row = SettingRow($0) { found.settings.append(row.revision) }
    }
    found.settings.sort()
    // Subtracting nothing removes the duplicates.
    revisions = found.subtracting(RevisionBatch())
  }

  /// Whether the file was missing or had no bytes.
  var isEmpty: Bool { bytes.isEmpty }

  /// Returns how many rows each table had, damaged ones included. Nil if the file no longer says.
  func originalRowCounts(schema: Schema) -> (entries: Int?, settings: Int?, records: Int?) {
    let asItIs = try? Database.holding(bytes, path: "")
    let mended = try? Database.holding(withNewFirstPage(schema: schema), path: "")
    let both = [asItIs, mended]
    // This makes SQLite read a file that is shorter than its header says.
    for database in both { try? database?.execute("PRAGMA writable_schema = ON") }

    func answer(to sql: String, in databases: [Database?]) -> Int? {
      // Every row takes several bytes, so a larger answer is itself damage.
      let answers = databases.lazy.compactMap { try? $0?.integer(sql) }.map(Int.init)
      return answers.first { (0...bytes.count).contains($0) }
    }

    // The index is tried first, because it has pages of its own and so survives damage to the rows.
    // The highest sequence number is tried last, because one flipped bit can raise it by thousands.
    func rowCount(_ sql: RevisionSQL, in databases: [Database?]) -> Int? {
      answer(to: sql.countInIndex, in: databases) ?? answer(to: sql.countInTable, in: databases)
        ?? answer(to: sql.lastSequence, in: databases)
    }

    let settings =
      answer(to: "SELECT count(sequence) FROM setting_revision", in: both)
      ?? answer(to: "SELECT max(sequence) FROM setting_revision", in: both)
    // Only the file's own first page says where the records start. A version 1 diary has none.
    let records =
      rowCount(RecordRow.sql, in: [asItIs]) ?? answer(
        to: "SELECT record_count FROM clock", in: both)
      ?? (answer(to: "PRAGMA user_version", in: [asItIs]) == 1 ? 0 : nil)
    return (rowCount(EntryRow.sql, in: both), settings, records)
  }

  /// Returns the file with the first page of an empty diary in place of its own. That page has the
  /// header and says where each table starts. For the tables of version 1, that is the same in every
  /// diary.
  private func withNewFirstPage(schema: Schema) -> [UInt8] {
    guard let empty = try? schema.makeEmptyDiary(path: "").fileBytes() else { return [] }
    var firstPage = Array(empty.prefix(RowScanner.pageSize))
    // With no page count in the header, SQLite goes by the file's size.
    for index in DatabaseHeader.pageCount { firstPage[index] = 0 }
    return firstPage + bytes.dropFirst(RowScanner.pageSize)
  }
}

extension RowScanner {
  /// Returns the intact revisions of entries, or those of records, oldest first.
  fileprivate func revisions<Stored: StoredRevision>() -> [Stored] {
    var found: [Stored] = []
    let columnCount = Stored.Row.sql.columnCount
    // The `shown` column comes after the checksum, and is worked out afresh.
    forEachRow(columnCount: columnCount, neededCount: columnCount - 1) { values in
      if let row = Stored.Row(values) { found.append(row.revision) }
    }
    return found.sorted { ($0.item.created, $0) < ($1.item.created, $1) }
  }
}
