extension PlainTable {
  /// A header that names weights is looked for in this many rows.
  private static let headerSearchLimit = 300

  /// Sorts the first rows of a text or a sheet into titles, header and data.
  init(file: String, firstRows: [TableRow], delimiter: Delimiter?) {
    self.init(file: file, line: firstRows.first?.line ?? 1, headings: [], delimiter: delimiter)
    guard let headerIndex = Self.headerIndex(in: firstRows) else {
      let dataIndex = firstRows.firstIndex { !$0.isComment && !$0.isAllText } ?? 0
      titles = Array(firstRows[..<dataIndex])
      rows = Array(firstRows[dataIndex...].drop(while: \.isBlank))
      return
    }
    titles = Array(firstRows[..<headerIndex])
    let header = firstRows[headerIndex]
    let below = firstRows[(headerIndex + 1)...].drop(while: \.isBlank)
    if let unitRow = below.first, Self.isRowOfUnits(unitRow) {
      headings = (0..<max(header.cells.count, unitRow.cells.count)).map { column in
        ColumnHeading(header[column] + " " + unitRow[column])
      }
      rows = Array(below.dropFirst())
    } else {
      headings = header.headings
      rows = Array(below)
    }
  }

  /// Whether a row below the header gives its columns' units, as in `,(kg),(%)`.
  private static func isRowOfUnits(_ row: TableRow) -> Bool {
    row.isAllText && row.headings.contains { $0.words.count == 1 && $0.unit != nil }
  }

  /// Returns nil if the table has no header. A title may read like a header, so of several such
  /// rows above the data, the last is taken.
  private static func headerIndex(in rows: [TableRow]) -> Int? {
    func firstDataIndex(from start: Int) -> Int? {
      rows[start...].firstIndex { !$0.isComment && $0.looksLikeData }
    }
    // A header that names weights counts even below a row that looks like data, such as a goal.
    if let first = rows.prefix(headerSearchLimit).firstIndex(where: \.isWeightHeader),
      !rows[first].isComment
    {
      let aboveData = rows[..<(firstDataIndex(from: first) ?? rows.count)]
      return aboveData.lastIndex { $0.isWeightHeader && !$0.isComment }
    }

    let dataIndex = firstDataIndex(from: 0)
    let dataWidth = dataIndex.map { rows[$0].cells.count }
    let candidates = rows[..<(dataIndex ?? rows.count)].indices.filter { index in
      // A comment can be the header if it is as wide as the data, or starts like `#date;weight`.
      let row = rows[index]
      return !row.isComment || row.cells.count == dataWidth
        || (row.isWeightHeader && row[0].lowercased().hasPrefix("#d"))
    }
    return candidates.last { rows[$0].isWeightHeader }
      ?? candidates.last { rows[$0].isDateHeader }
      ?? candidates.last { isHeaderOfUnknownWords(rows[$0]) }
  }

  /// Whether a row has words in several cells, or in one cell that is not the first.
  private static func isHeaderOfUnknownWords(_ row: TableRow) -> Bool {
    row.isAllText && !row.isComment && !row.isBlank && row.cells.count > 1
      && (row.values.count > 1 || row[0].isEmpty)
  }
}
