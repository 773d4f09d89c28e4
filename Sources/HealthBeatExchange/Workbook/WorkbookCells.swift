import HealthBeatModel

// What the readers of Excel and OpenDocument workbooks share.

extension TableRow {
  /// Adds a cell to the right of those that the row has. Workbooks leave empty cells out, so any
  /// gap is filled with them. A cell that is out of order or past the limit of columns is dropped.
  mutating func addCell(_ text: String, at column: Int) {
    guard !text.isEmpty, column >= cells.count, column < ImportLimits.columns else { return }
    cells += repeatElement("", count: column - cells.count)
    cells.append(text)
  }
}

extension ParsedTable {
  /// The same table, knowing its sheet, whose name may be a year or a person's.
  func onSheet(_ name: String, of workbook: String) -> ParsedTable {
    var table = self
    table.sheet = name
    table.wholeFile = workbook
    table.statedYear = statedYear ?? year(statedIn: name)
    return table
  }
}

extension String {
  /// Appends a piece of a cell's text, or throws if the cell would then be longer than the limit.
  mutating func appendWithinLimit(_ piece: String) throws(ImportProblem) {
    guard utf8.count + piece.utf8.count <= ImportLimits.lineBytes else { throw .lineTooLong }
    self += piece
  }
}

/// Returns the text of a cell that is formatted as a percentage: `21.5%` for 0.215.
func percentText(ofFraction number: Double) -> String {
  let largestRoundable = 1e9
  guard abs(number) < largestRoundable else { return "\(number)" }
  return decimalText(thousandths: roundedThousandths(number * 100)) + "%"
}
