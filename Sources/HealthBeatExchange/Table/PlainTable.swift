/// The start of a table, in the one form that every source is brought into. Its columns are given
/// their roles from this, and then a `TableReader` is fed the rows.
struct PlainTable {
  /// The file's path, followed by the name of the archive's member or the workbook's sheet.
  let file: String
  /// The line on which the table starts, which tells it from others in its file.
  var line = 1
  /// The titles and comments above the header, or above the data if there is no header.
  var titles: [TableRow] = []
  /// It is empty if the table has no header.
  var headings: [ColumnHeading]
  /// The first rows below the header. They are only looked at, and must be fed to the reader too.
  var rows: [TableRow] = []
  /// It is nil unless the table was cut from lines of text.
  var delimiter: Delimiter?

  /// The name of the app that wrote the table. It is nil for a home-made one.
  var app: String?
  var rules = CellRules()
  /// The roles that are known without guessing, by the column's index.
  var roles: [Int: ColumnRole] = [:]
  /// The units that the headings do not state, or state wrongly, by the column's index.
  var units: [Int: CellUnit] = [:]

  var id: TableOutline.ID { TableOutline.ID(file: file, line: line) }

  /// The first rows, without those that are blank or comments.
  var dataRows: [TableRow] {
    let plainRows = rows.filter { !$0.isComment && !$0.isBlank }
    return plainRows.isEmpty ? rows.filter(\.looksLikeData) : plainRows
  }

  /// Every column, with its first values and whatever is known of its role and unit.
  var columns: [Column] {
    let rows = dataRows
    let count = rows.reduce(headings.count) { max($0, $1.cells.count) }
    return (0..<count).map { index in
      let heading = index < headings.count ? headings[index] : .empty
      var column = Column(index: index, heading: heading, rows: rows)
      column.role = roles[index]
      if let unit = units[index] { column.unit = unit }
      return column
    }
  }

  /// Whether the header has all these headings, each given as lower-case words such as `body fat`.
  func hasHeadings(_ keys: String...) -> Bool { keys.allSatisfy { column(headed: $0) != nil } }

  /// Returns the index of the first column with a heading, given as lower-case words. Once it is in
  /// capitals, `startDate` is one word, so the spaces do not count.
  func column(headed key: String) -> Int? {
    let letters = key.utf8.lazy.filter { $0 != .space }
    return headings.firstIndex { $0.key.utf8.lazy.filter { $0 != .space }.elementsEqual(letters) }
  }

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
    return lines.first { line in
      line.has(.unit) && line.unit != nil && line.words.count == (line.has(.weight) ? 3 : 2)
    }?.unit
  }
}

extension PlainTable {
  /// A table from a source that knows what each of its columns holds. A heading may name a unit.
  init(file: String, app: String, columns: [(heading: String, role: ColumnRole)]) {
    self.init(file: file, headings: columns.map { ColumnHeading($0.heading) }, app: app)
    roles = Dictionary(uniqueKeysWithValues: zip(columns.indices, columns.map(\.role)))
  }
}
