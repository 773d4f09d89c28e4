import HealthBeatModel
import Platform

extension ImportFiles {
  private static let rowsBetweenProgressReports = 4096

  /// Works out what importing the files into a diary with this history would do. A question that
  /// `options` leave open gets its likeliest answer. Throws only if the work is cancelled.
  package func preview(
    _ options: ImportOptions, against history: History, progress: WorkProgress = WorkProgress()
  ) throws -> ImportPreview {
    let decisions = ImportDecisions(for: tables, options: options, history: history)
    let totalRows = max(1, tables.map(\.rows.count).reduce(0, +))
    var resolvedRows: [ResolvedRow] = []
    var skipped = self.skipped
    var ignoredColumns: [ImportColumn] = []
    var fileNumbers: [String: Int] = [:]

    for (table, decision) in zip(decisions.tables, decisions.byTable) {
      let fileNumber = fileNumbers[table.file] ?? fileNumbers.count
      fileNumbers[table.file] = fileNumber
      var tableRows: [ResolvedRow] = []
      var problems = table.problems
      for (index, row) in table.rows.enumerated() {
        if index.isMultiple(of: Self.rowsBetweenProgressReports) {
          try progress.report(Double(resolvedRows.count + index) / Double(totalRows))
        }
        do throws(ImportProblem) {
          let resolved = try ResolvedRow(
            row, fileNumber: fileNumber, decision: decision, options: options, problems: &problems)
          if let resolved { tableRows.append(resolved) }
        } catch {
          problems.append(error.at(line: row.line))
        }
      }
      // The sort below keeps the order of rows with the same moment, so a table that runs from
      // newest to oldest is reversed first.
      resolvedRows += Self.isNewestFirst(tableRows) ? tableRows.reversed() : tableRows
      skipped += problems.sorted { $0.line < $1.line }.map { FileProblem($0, in: table.file) }
      ignoredColumns += table.unusedColumns
    }

    resolvedRows.sort { $0.weighIn.moment.sortKey < $1.weighIn.moment.sortKey }
    try progress.report(1)
    return ImportPreview(
      sources: tables.map { ImportSource(file: $0.file, app: $0.app) }.withoutRepeats(),
      skipped: skipped,
      ignoredColumns: ignoredColumns.map(\.title).withoutRepeats(),
      settings: tables.lazy.compactMap(\.settings).first ?? Settings(),
      questions: decisions.questions,
      textSample: TextSample(of: tables),
      newRows: NewRows(among: resolvedRows, history: history, skipsUnusual: options.skipsUnusual))
  }

  /// Whether time goes backwards from one row to the next more often than it goes forwards.
  private static func isNewestFirst(_ rows: [ResolvedRow]) -> Bool {
    var balance = 0
    for (row, next) in zip(rows, rows.dropFirst()) {
      balance += (next.weighIn.moment.sortKey - row.weighIn.moment.sortKey).signum()
    }
    return balance < 0
  }
}
