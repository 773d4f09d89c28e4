import Platform

/// Reads the files on the SD card of a Tanita scale. They have no header. Each line is `{` and then
/// pairs of a code and its value, and becomes a row with a column for each code that we know.
enum Tanita {
  private static let columns: [(code: String, heading: String, role: ColumnRole)] = [
    ("DT", "Date", .date),
    ("Ti", "Time", .time),
    ("Wk", "Weight (kg)", .weight),
    ("FW", "Body fat (%)", .bodyFat),
    ("mW", "Muscle mass (kg)", ColumnRole(builtIn: "muscle-mass")),
    ("bW", "Bone mass (kg)", ColumnRole(builtIn: "bone-mass")),
    ("IF", "Visceral fat", ColumnRole(builtIn: "visceral-fat")),
    ("ww", "Water (%)", ColumnRole(builtIn: "water")),
  ]

  /// Whether the start of a text has such a line, with any delimiter that a spreadsheet may have
  /// saved it with.
  static func delimiter(ofTextStarting start: ArraySlice<UInt8>) -> Delimiter? {
    guard start.contains(text: "{0"), start.contains(text: "Wk") else { return nil }
    return [Delimiter.comma, .character(UInt8(ascii: ";")), .tab].first { delimiter in
      var rows = DelimitedText(Array(start), delimiter: delimiter)
      while let row = try? rows.nextRow() {
        if row[0] == "{0", value(of: "Wk", in: row) != nil { return true }
      }
      return false
    }
  }

  static func read(
    _ text: [UInt8], delimiter: Delimiter, file: String, context: ImportContext
  ) throws -> ParsedTable {
    var table = PlainTable(
      file: file, app: "Tanita", columns: columns.map { ($0.heading, $0.role) })
    table.rules.dateOrder = .dayFirst
    let reader = TableReader(table, context: context)
    var rows = DelimitedText(text, delimiter: delimiter)
    while let row = try rows.nextRow() {
      let cells = columns.map { value(of: $0.code, in: row) }
      if value(of: "Wk", in: row) != nil {
        try reader.add(TableRow(line: row.line, cells: cells.map { $0 ?? "" }))
      } else if !row.isBlank {
        try reader.reject(row, because: .noWeightInRow)
      }
      try context.progress.reportParsed(fractionOfText: rows.fractionRead)
    }
    return reader.finish()
  }

  private static func value(of code: String, in row: TableRow) -> String? {
    stride(from: 0, to: row.cells.count - 1, by: 2).first { row[$0] == code }.map { row[$0 + 1] }
  }
}
