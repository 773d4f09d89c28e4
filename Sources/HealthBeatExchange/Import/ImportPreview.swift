import HealthBeatModel
import Platform

package typealias ImportRow = (id: EntryID, weighIn: WeighIn)

/// What an import would do to a diary.
package struct ImportPreview: Sendable {
  package let sources: [ImportSource]
  package let skipped: [SkippedRow]
  /// The titles of the columns that are not kept.
  package let ignoredColumns: [String]
  /// Those of our own JSON export, and otherwise none.
  package let settings: Settings
  package let questions: ImportQuestions
  let selection: Selection

  /// The rows to add, oldest first.
  package var rows: [ImportRow] { selection.rows }
  package var duplicates: Int { selection.duplicates }
  /// New readings that are far from their neighbours. They are among `rows` unless left out.
  package var unusual: [WeighIn] { selection.unusual }

  /// The same import against the diary as it is now. Call it within `Store.addImported`.
  package func rechecked(against history: History) -> ImportPreview {
    guard history != selection.history else { return self }
    return ImportPreview(
      sources: sources, skipped: skipped, ignoredColumns: ignoredColumns, settings: settings,
      questions: questions,
      selection: Selection(
        selection.candidates, against: history, skipsUnusual: selection.skipsUnusual))
  }

  /// The apps that the files came from, such as `Apple Health, Spreadsheet`.
  package var sourceTitle: String { sources.map(\.title).unique().joined(separator: ", ") }
  /// The same for scripts: never translated.
  package var format: String {
    sources.map { $0.app ?? "Spreadsheet" }.unique().joined(separator: ", ")
  }
}

/// A file, an archive's member or a sheet that has weights.
package struct ImportSource: Hashable, Sendable {
  package let file: String
  /// None for a home-made table.
  package let app: String?

  package var title: String { app ?? tr("Spreadsheet") }
}

/// A row that cannot be read, or without a line, a whole file that was passed over.
package struct SkippedRow: Equatable, Sendable {
  package let file: String
  package let line: Int?
  package let reason: String

  init(_ file: String, _ problem: Problem) {
    (self.file, line, reason) = (file, problem.line, problem.reason)
  }

  /// The file, the line and the reason in one sentence.
  package var text: String {
    line.map { tr("“{file}”, line {line}: {reason}", file, String($0), reason) }
      ?? tr("“{text}”: {reason}", file, reason)
  }

  var failure: Failure { Failure(badInput: text) }
}
