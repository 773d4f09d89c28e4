import HealthBeatModel
import Platform

/// A weigh-in to add, and the id that its entry will have.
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
  var newRows: NewRows

  /// The rows to add, oldest first.
  package var rows: [ImportRow] { newRows.rows }
  /// How many rows are left out because the diary or another row already has them.
  package var duplicates: Int { newRows.duplicateCount }
  /// The new readings that are far from their neighbours. They are among `rows`, unless the options
  /// said to skip them.
  package var unusual: [WeighIn] { newRows.unusual }

  /// Returns the same import, compared with another history. Call it inside the transaction that
  /// adds the rows, because the diary may have changed since the preview was made.
  package func rechecked(against history: History) -> ImportPreview {
    var preview = self
    preview.newRows = newRows.rechecked(against: history)
    return preview
  }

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
