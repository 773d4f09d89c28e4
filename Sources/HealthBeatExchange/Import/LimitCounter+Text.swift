// A text is measured before it is parsed, which takes a small part of the time that parsing would.

extension LimitCounter {
  /// Counts the lines and cells of a table in UTF-8. A delimiter within a note counts as a cell too.
  func countTable(_ text: [UInt8], delimiter: Delimiter) throws(ImportProblem) {
    let lineCount = max(text.occurrences(of: .lineFeed), text.occurrences(of: .carriageReturn))
    try countRows(lineCount)
    let spaceCount = delimiter == .spaces ? text.occurrences(of: .space) : 0
    try countCells(lineCount + text.occurrences(of: delimiter.byte) + spaceCount)
  }

  func countJSON(_ text: [UInt8]) throws(ImportProblem) { try countJSONValues(text.jsonValueCount) }

  /// Counts a row of a workbook or a database. A text that many cells share counts for each of them.
  func countRow(cells: [String], copies: Int = 1) throws(ImportProblem) {
    try countRows(copies)
    try countCells(copies * cells.count)
    try countText(bytes: copies * cells.reduce(0) { $0 + $1.utf8.count })
  }
}

extension [UInt8] {
  /// At least the number of values in a JSON document in UTF-8. Each follows a comma, or is the first
  /// in an array or an object.
  var jsonValueCount: Int { ",[{".utf8.reduce(0) { $0 + occurrences(of: $1) } }
}
