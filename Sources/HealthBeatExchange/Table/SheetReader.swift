/// Finds the tables in the rows of one text file or one sheet of a workbook. Each new header begins
/// a new table. Give it the rows in order with `add`, and then call `finish`.
final class SheetReader {
  /// More lines of text than this in a row are not titles.
  private static let titleLimit = 20

  private let file: String
  /// It is nil for a workbook's sheet.
  private let delimiter: Delimiter?
  private let context: ImportContext

  /// The first rows of the next table. They are held until there are enough to guess its columns.
  private var sample = RowSample()
  /// The rows of a finished sample, which are now to be read like any others.
  private var rowsToReplay: ArraySlice<TableRow> = []
  /// The reader of the current table. It is nil while a sample is being gathered.
  private var tableReader: TableReader?
  /// Lines of text among the data. They are titles if a header follows, and otherwise bad rows.
  private var possibleTitles: [TableRow] = []
  private var wasLastRowBlank = false
  /// Whether the rest of the rows are known not to be weigh-ins.
  private var hasEnded = false
  private var finishedTables: [ParsedTable] = []

  init(file: String, delimiter: Delimiter? = nil, context: ImportContext) {
    self.file = file
    self.delimiter = delimiter
    self.context = context
  }

  /// Reads a whole text file, which must be in UTF-8.
  static func read(
    _ text: [UInt8], delimiter: Delimiter, file: String, context: ImportContext
  ) throws -> [ParsedTable] {
    let reader = SheetReader(file: file, delimiter: delimiter, context: context)
    var rows = DelimitedText(text, delimiter: delimiter)
    while !reader.hasEnded, let row = try rows.nextRow() {
      try reader.add(row)
      try context.progress.reportParsed(fractionOfText: rows.fractionRead)
    }
    return try reader.finish()
  }

  func add(_ row: TableRow) throws {
    try sampleOrRead(row)
    try replayRows()
  }

  func finish() throws -> [ParsedTable] {
    while !sample.rows.isEmpty {
      try beginTable()
      try replayRows()
    }
    try readPossibleTitlesAsRows()
    endTable()
    return finishedTables
  }

  private func replayRows() throws {
    while let row = rowsToReplay.popFirst() { try sampleOrRead(row) }
  }

  private func sampleOrRead(_ row: TableRow) throws {
    guard !hasEnded else { return }
    if let tableReader {
      try read(row, with: tableReader)
    } else {
      try addToSample(row)
    }
  }

  private func addToSample(_ row: TableRow) throws {
    // Blank rows must not fill the sample, so those at its start go, and a run of them becomes one.
    if row.isBlank, sample.rows.last?.isBlank ?? true { return }
    sample.append(row)
    if sample.isFull { try beginTable() }
  }

  /// Guesses the columns from the sample, and queues its rows to be read.
  private func beginTable() throws {
    let rows = sample.rows
    // The sample may reach into the next table, whose rows must not affect this one's guess.
    let firstData = rows.firstIndex(where: \.looksLikeData) ?? rows.count
    let firstHeader = rows.firstIndex(where: \.isDateHeader) ?? rows.count
    let laterRows = rows[max(firstData, firstHeader)...].dropFirst()
    let end = laterRows.firstIndex { !$0.isComment && $0.isUnmistakableHeader } ?? rows.count

    let wordCount = rows[..<end].filter(\.isAllText).reduce(0) { $0 + $1.cells.count }
    try context.limits.countHeadings(ImportLimits.headingsPerTable + wordCount)
    let table = PlainTable(file: file, firstRows: Array(rows[..<end]), delimiter: delimiter)
    let reader = TableReader(table, context: context)
    for title in table.titles {
      guard WrittenMoment(title[0]) != nil, title.looksLikeData else { continue }
      try reader.reject(title, because: title.isComment ? .commentedOut : .aboveHeader)
    }
    tableReader = reader
    rowsToReplay = table.rows + rows[end...] + rowsToReplay
    sample = RowSample()
    wasLastRowBlank = false
  }

  private func read(_ row: TableRow, with reader: TableReader) throws {
    let followsBlankRow = wasLastRowBlank
    wasLastRowBlank = row.isBlank
    guard !wasLastRowBlank else { return }
    if row.isComment { return try readComment(row, with: reader) }
    let hasDigitsInDate = row.unstripped(reader.dateIndex).utf8.contains(where: \.isDigit)

    if reader.table.rules.endsAtNextTitle, followsBlankRow, row.isAllText, row.values.count == 1 {
      hasEnded = true
    } else if hasDigitsInDate || !row.isAllText || possibleTitles.count > Self.titleLimit {
      try readPossibleTitlesAsRows()
      try reader.add(row)
    } else {
      try readWords(row, with: reader)
    }
  }

  /// Reads a row that has only words. It may be a header, or a title above one.
  private func readWords(_ row: TableRow, with reader: TableReader) throws {
    try context.limits.countHeadings(row.cells.count)
    if row.headings == reader.table.headings {
      // The same header again, as at the top of each page, continues the same table.
      possibleTitles = []
    } else if row.isUnmistakableHeader {
      endTable()
      sample = RowSample(rows: possibleTitles + [row])
      possibleTitles = []
    } else {
      possibleTitles.append(row)
    }
  }

  /// A row that starts with `#` is data after all if the mark is part of a cell before its date, as
  /// in the note `#holiday`. One that was data until the mark was put before it is reported.
  private func readComment(_ row: TableRow, with reader: TableReader) throws {
    guard row.looksLikeData, let dateIndex = reader.dateIndex else { return }
    if dateIndex > 0, row[dateIndex].utf8.contains(where: \.isDigit) {
      try reader.add(row)
    } else if WrittenMoment(row[0]) != nil || (row[0] == "#" && WrittenMoment(row[1]) != nil) {
      try reader.reject(row, because: .commentedOut)
    }
  }

  private func readPossibleTitlesAsRows() throws {
    guard !possibleTitles.isEmpty else { return }
    for row in possibleTitles { try tableReader?.add(row) }
    possibleTitles = []
  }

  private func endTable() {
    if let tableReader { finishedTables.append(tableReader.finish()) }
    tableReader = nil
  }
}
