/// The first rows of a table, sorted into titles, header and data. The table's app and the roles of
/// its columns are worked out from these.
struct TableStart {
  /// A header that names weights is looked for in this many rows.
  private static let headerSearchLimit = 300

  /// The titles and comments above the header, or above the data if there is no header.
  let titles: [TableRow]
  /// It is empty if the table has no header.
  let headings: [ColumnHeading]
  /// The rows below the header.
  let rows: [TableRow]

  init(_ firstRows: [TableRow]) {
    guard let headerIndex = Self.headerIndex(in: firstRows) else {
      let dataIndex = firstRows.firstIndex { !$0.isComment && !$0.isAllText } ?? 0
      titles = Array(firstRows[..<dataIndex])
      headings = []
      rows = Array(firstRows[dataIndex...].drop(while: \.isBlank))
      return
    }
    titles = Array(firstRows[..<headerIndex])
    let header = firstRows[headerIndex].headings
    let below = firstRows[(headerIndex + 1)...].drop(while: \.isBlank)
    if let unitRow = below.first, Self.isRowOfUnits(unitRow) {
      headings = (0..<max(header.count, unitRow.cells.count)).map { column in
        let name = column < header.count ? header[column].text : ""
        return ColumnHeading(name + " " + unitRow[column])
      }
      rows = Array(below.dropFirst())
    } else {
      headings = header
      rows = Array(below)
    }
  }

  /// Returns an empty heading for a column that has none.
  func heading(ofColumn index: Int) -> ColumnHeading {
    index < headings.count ? headings[index] : ColumnHeading("")
  }

  /// Whether the header has all these headings, each given as lower-case words such as `body fat`.
  func hasHeadings(_ keys: String...) -> Bool { Set(headings.map(\.key)).isSuperset(of: keys) }

  /// Returns the index of the first column with a heading, given as lower-case words.
  func column(headed key: String) -> Int? { headings.firstIndex { $0.key == key } }

  /// Returns the indices of the columns whose headings have a meaning.
  func columns(meaning: ColumnHeading.Meaning) -> [Int] {
    headings.indices.filter { headings[$0].meaning == meaning }
  }

  /// `prefix` must be in lower case.
  func hasTitle(startingWith prefix: String) -> Bool {
    titles.contains { $0[0].lowercased().hasPrefix(prefix) }
  }

  /// The unit that a title such as `#Units: kg` gives.
  var unitInTitle: WrittenUnit? {
    let lines = titles.lazy.map { ColumnHeading($0.cells.joined(separator: " ")) }
    return lines.first { $0.words.count == 2 && ColumnHeading($0.words[0]).meaning == .unit }?.unit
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
