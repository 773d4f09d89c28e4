/// How well one delimiter cuts the start of a file into a table of weigh-ins.
struct DelimiterGuess {
  /// The characters that are tried beside the comma. The last is ASCII's unit separator.
  private static let otherCharacters = ";\t|^~:\u{1F}".utf8
  /// Reading stops after this many rows that are not blank, or after enough rows of data.
  private static let rowLimit = 300
  private static let enoughDataRows = 40

  let delimiter: Delimiter
  /// The line of the first header that names both a date and a weight.
  private var headerLine: Int?
  /// The rows that have a date and a number.
  private var dataRows: [TableRow] = []
  private var cellCount = 0
  /// How many cells were tried as headings.
  private var headingCount = 0

  /// Whether a header names both a date and a weight, or a row says that it is a weight.
  var namesWeights: Bool {
    headerLine != nil
      || dataRows.contains { $0.values.contains(where: MeasureNames.isWeight) }
  }

  /// Tries each delimiter on the start of a file in UTF-8, and returns the one that does best.
  static func best(for start: ArraySlice<UInt8>, limits: LimitCounter) throws -> DelimiterGuess {
    let text = Array(start)
    func trying(_ delimiter: Delimiter) throws -> DelimiterGuess {
      let guess = DelimiterGuess(trying: delimiter, on: text)
      try limits.countHeadings(guess.headingCount)
      return guess
    }
    let firstLine = text.prefix { !$0.isLineEnd }
    var best = try trying(.comma)
    for character in otherCharacters where text.contains(character) {
      // A first line that is a header over data is bettered only by cutting that same line.
      let isSettled = best.headerLine == 1 && !best.dataRows.isEmpty
      if isSettled, !firstLine.contains(character) { continue }
      let guess = try trying(.character(character))
      if guess.rank > best.rank { best = guess }
    }
    if best.usesTabsForAlignment { return try trying(.spaces) }
    if best.headerLine != nil, !best.dataRows.isEmpty { return best }
    // Spaces also occur within dates and notes, so they must do much better to be chosen.
    let spaces = try trying(.spaces)
    return spaces.dataRows.count > best.dataRows.count * 2 ? spaces : best
  }

  private init(trying delimiter: Delimiter, on start: [UInt8]) {
    self.delimiter = delimiter
    var text = DelimitedText(start, delimiter: delimiter)
    var rowCount = 0
    while rowCount < Self.rowLimit, dataRows.count < Self.enoughDataRows,
      let row = try? text.nextRow()
    {
      guard !row.isBlank else { continue }
      rowCount += 1
      cellCount += row.cells.count
      if row.looksLikeData {
        dataRows.append(row)
      } else if headerLine == nil {
        headingCount += row.cells.count
        if row.isWeightHeader { headerLine = row.line }
      }
    }
  }

  /// Higher is better, and the parts are compared in order. An early header counts for more than
  /// many rows, so that a table which is quoted within a long note is not taken for the real one.
  private var rank: (hasData: Int, earlyHeader: Int, dataRows: Int, cells: Int) {
    (dataRows.isEmpty ? 0 : 1, -(headerLine ?? .max), dataRows.count, cellCount)
  }

  /// Whether each row has just two values, with one tab between them in some rows and several in
  /// others. The extra tabs then line the values up, and do not stand for empty cells.
  private var usesTabsForAlignment: Bool {
    guard delimiter == .tab, dataRows.allSatisfy({ $0.values.count == 2 }) else { return false }
    let hasSingleTab = dataRows.contains { $0.cells.count == 2 }
    let hasSeveralTabs = dataRows.contains { $0.cells.count > 2 && $0[1].isEmpty }
    return hasSingleTab && hasSeveralTabs
  }
}
