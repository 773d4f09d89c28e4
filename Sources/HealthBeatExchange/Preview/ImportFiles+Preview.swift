import HealthBeatModel
import Platform

extension ImportFiles {
  private static let rowsBetweenProgressReports = 4096

  /// Works out what importing the files into a diary with this history and these records would do. A question that
  /// `options` leave open gets its likeliest answer. Throws only if the work is cancelled.
  package func preview(
    _ options: ImportOptions, against history: History, records: Records = Records(),
    progress: WorkProgress = WorkProgress()
  ) throws -> ImportPreview {
    let decisions = ImportDecisions(for: tables, options: options, history: history)
    let totalRows = max(1, tables.map(\.rows.count).reduce(0, +))
    var resolved = ResolvedRows()
    resolved.weighIns.reserveCapacity(totalRows)
    var skipped = self.skipped
    var ignoredColumns: [ImportColumn] = []
    var fileNumbers: [String: Int] = [:]

    for (table, decision) in zip(decisions.tables, decisions.byTable) {
      let fileNumber = fileNumbers[table.file] ?? fileNumbers.count
      fileNumbers[table.file] = fileNumber
      let start = resolved.weighIns.count
      var problems = table.problems
      for (index, row) in table.rows.enumerated() {
        if index.isMultiple(of: Self.rowsBetweenProgressReports) {
          try progress.report(Double(start + index) / Double(totalRows))
        }
        let reasons = resolved.add(
          row, fileNumber: fileNumber, decision: decision, options: options)
        problems += reasons.map { $0.at(line: row.line) }
      }
      resolved.records += table.records
      // The sort below keeps the order of rows with the same moment, so a table that runs from
      // newest to oldest is reversed first.
      if Self.isNewestFirst(resolved.weighIns[start...]) { resolved.weighIns[start...].reverse() }
      skipped += problems.sorted { $0.line < $1.line }.map { FileProblem($0, in: table.file) }
      ignoredColumns += table.unusedColumns
    }

    resolved.weighIns.sort { $0.weighIn.moment.sortKey < $1.weighIn.moment.sortKey }
    try progress.report(1)
    return ImportPreview(
      sources: tables.map { ImportSource(file: $0.file, app: $0.app) }.withoutRepeats(),
      skipped: skipped,
      ignoredColumns: ignoredColumns.map(\.title).withoutRepeats(),
      settings: tables.lazy.compactMap(\.settings).first ?? Settings(),
      questions: decisions.questions,
      textSample: TextSample(of: tables),
      grouping: Grouping(of: resolved),
      newRows: NewRows(
        among: resolved, history: history, records: records, skipsUnusual: options.skipsUnusual))
  }

  /// Whether time goes backwards from one row to the next more often than it goes forwards.
  private static func isNewestFirst(_ rows: ArraySlice<ResolvedRow>) -> Bool {
    var balance = 0
    for (row, next) in zip(rows, rows.dropFirst()) {
      balance += (next.weighIn.moment.sortKey - row.weighIn.moment.sortKey).signum()
    }
    return balance < 0
  }
}
