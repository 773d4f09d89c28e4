/// Finds the tables in the rows of one text file or one sheet of a workbook. Each new header begins
/// a new table. Give it the rows in order with `add`, and then call `finish`.
final class SheetReader {
  /// A table's columns are guessed from this many of its rows, or from fewer if they are very long.
  private static let sampleRowLimit = 1000
  private static let sampleByteLimit = 8 * ImportLimits.megabyte
  /// More lines of text than this in a row are not titles.
  private static let titleLimit = 20

  private let file: String
  /// It is nil for a workbook's sheet.
  private let delimiter: Delimiter?
  private let limits: LimitCounter

  /// The first rows of the next table. They are held until there are enough to guess its columns.
  private var sample: [TableRow] = []
  private var sampleBytes = 0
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

  init(file: String, delimiter: Delimiter? = nil, limits: LimitCounter) {
    self.file = file
    self.delimiter = delimiter
    self.limits = limits
  }

  /// Reads a whole text file, which must be in UTF-8.
  static func read(
    _ text: [UInt8], delimiter: Delimiter, file: String, context: ImportContext
  ) throws -> [ParsedTable] {
    let reader = SheetReader(file: file, delimiter: delimiter, limits: context.limits)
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
    while !sample.isEmpty {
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
    if row.isBlank, sample.last?.isBlank ?? true { return }
    sample.append(row)
    for cell in row.cells { sampleBytes += cell.utf8.count + MemoryLayout<String>.size }
    if sample.count >= Self.sampleRowLimit || sampleBytes > Self.sampleByteLimit {
      try beginTable()
    }
  }

  /// Guesses the columns from the sample, and queues its rows to be read.
  private func beginTable() throws {
    // The sample may reach into the next table, whose rows must not affect this one's guess.
    let firstData = sample.firstIndex(where: \.looksLikeData) ?? sample.count
    let firstHeader = sample.firstIndex(where: \.isDateHeader) ?? sample.count
    let laterRows = sample[max(firstData, firstHeader)...].dropFirst()
    let end = laterRows.firstIndex { !$0.isComment && $0.isUnmistakableHeader } ?? sample.count

    let start = TableStart(Array(sample[..<end]))
    let reader = TableReader(start, file: file, delimiter: delimiter, limits: limits)
    for title in start.titles {
      let isWeighIn = !title.isComment && title.looksLikeData && WrittenMoment(title[0]) != nil
      if isWeighIn { try reader.reject(title, because: .aboveHeader) }
    }
    tableReader = reader
    rowsToReplay = start.rows + sample[end...] + rowsToReplay
    sample = []
    sampleBytes = 0
    wasLastRowBlank = false
  }

  private func read(_ row: TableRow, with reader: TableReader) throws {
    let followsBlankRow = wasLastRowBlank
    wasLastRowBlank = row.isBlank
    guard !wasLastRowBlank, !row.isComment else { return }
    let hasDigitsInDate = row.unstripped(reader.roles.date).utf8.contains(where: \.isDigit)

    if reader.rules.endsAtNextTitle, followsBlankRow, row.isAllText, row.values.count == 1 {
      hasEnded = true
    } else if hasDigitsInDate || !row.isAllText || possibleTitles.count > Self.titleLimit {
      try readPossibleTitlesAsRows()
      try reader.add(row)
    } else if row.headings == reader.headings {
      // The same header again, as at the top of each page, continues the same table.
      possibleTitles = []
    } else if row.isUnmistakableHeader {
      try limits.countOtherRow()
      endTable()
      sample = possibleTitles + [row]
      possibleTitles = []
    } else {
      possibleTitles.append(row)
    }
  }

  private func readPossibleTitlesAsRows() throws {
    guard !possibleTitles.isEmpty else { return }
    for row in possibleTitles { try tableReader?.add(row) }
    possibleTitles = []
  }

  private func endTable() {
    if let tableReader { finishedTables.append(tableReader.table) }
    tableReader = nil
  }
}
