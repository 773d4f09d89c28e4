import HealthBeatModel
import Platform

/// A weigh-in, and the id of its entry.
package typealias ImportRow = (id: EntryID, weighIn: WeighIn)

/// What an import would do to a diary.
package struct ImportPreview: Sendable {
  package let sources: [ImportSource]
  /// The rows that cannot be read, and the files that were left out.
  package let skipped: [FileProblem]
  /// The titles of the columns that are not imported.
  package let ignoredColumns: [String]
  /// The settings in our own JSON export. They are empty for any other file.
  package let settings: Settings
  package let questions: ImportQuestions
  package let textSample: TextSample
  /// It is nil once groups have been picked.
  var grouping: Grouping?
  var newRows: NewRows

  /// The weigh-ins to add, oldest first.
  package var rows: [ImportRow] { newRows.rows }
  /// The entries that gain a body fat or a note from a duplicate, as they are to be.
  package var completions: [ImportRow] { newRows.completions }
  /// The measurements, events and other records to add.
  package var records: [ImportRecord] { newRows.records.records }
  package var measurementCount: Int { newRows.records.measurementCount }
  package var eventCount: Int { newRows.records.eventCount }
  /// How many rows are left out because the diary or another row already has them.
  package var duplicates: Int { newRows.duplicateCount }
  /// The new readings that are far from their neighbours. They are among `rows`, unless the options
  /// said to skip them.
  package var unusual: [WeighIn] { newRows.unusual }

  /// Whether the diary would gain anything.
  package var hasChanges: Bool { !rows.isEmpty || !completions.isEmpty || !records.isEmpty }

  /// Whether anything at all could be read, be it new or not.
  package var hasReadableRows: Bool {
    let all = newRows.allRows
    return !all.weighIns.isEmpty || !all.measurements.isEmpty || !all.records.isEmpty
  }

  /// Returns the same import, compared with another diary. Call it inside the transaction that adds
  /// the rows, because the diary may have changed since the preview was made.
  package func rechecked(against history: History, records: Records = Records()) -> ImportPreview {
    var preview = self
    preview.newRows = newRows.rechecked(against: history, records: records)
    return preview
  }

  // MARK: People

  /// The people whose rows the files seem to hold, those with the most rows first.
  package var groups: [ImportGroup] { grouping?.groups ?? [] }

  /// Whether importing all the rows would put several people into one diary. Skipping the unusual
  /// readings settles that, if it leaves only one of some people who have no names.
  package var wouldMergePeople: Bool {
    guard groups.count > 1 else { return false }
    guard newRows.skipsUnusual, groups.allSatisfy({ $0.name == nil }) else { return true }
    let skipped = Set(unusual)
    let kept = newRows.allRows.weighIns.map(\.weighIn).filter { !skipped.contains($0) }
    return !WeightRanges.people(among: kept).isEmpty
  }

  /// Returns the import of some of the groups into a diary, which need not be the same as before.
  package func only(_ ids: [ImportGroup.ID], against history: History, records: Records)
    -> ImportPreview
  {
    let rows = grouping?.rows(of: ids, among: newRows.allRows) ?? ResolvedRows()
    var preview = self
    preview.grouping = nil
    preview.newRows = NewRows(
      among: rows, history: history, records: records, skipsUnusual: newRows.skipsUnusual)
    return preview
  }

  // MARK: Sources

  /// The apps that the files came from, translated, such as `Apple Health, Spreadsheet`.
  package var sourceTitle: String { sources.map(\.title).withoutRepeats().joined(separator: ", ") }

  /// The apps that the files came from, for scripts. It is never translated.
  package var format: String {
    sources.map { $0.app ?? "Spreadsheet" }.withoutRepeats().joined(separator: ", ")
  }
}

/// A file, an archive's member or a workbook's sheet in which weights were found.
package struct ImportSource: Hashable, Sendable {
  package let file: String
  /// The name of the app that wrote it. It is nil for a home-made table.
  package let app: String?

  package var title: String { app ?? tr("Spreadsheet") }
}
