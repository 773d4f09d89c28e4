import HealthBeatModel

// What the workbook formats share.

extension Row {
  /// Workbooks leave out empty cells.
  mutating func put(_ text: String, at column: Int) {
    guard !text.isEmpty, (cells.count..<max(cells.count, Limits.columns)).contains(column) else {
      return
    }
    cells += repeatElement("", count: column - cells.count) + [text]
  }
}

extension String {
  mutating func appendWithinLimit(_ piece: String) throws(Problem) {
    guard utf8.count + piece.utf8.count <= Limits.lineBytes else { throw .lineTooLong }
    self += piece
  }
}

/// `21.5%` for 0.215.
func percentText(ofFraction number: Double) -> String {
  abs(number) < 1e9 ? decimalText(thousandths: roundedThousandths(number * 100)) + "%" : "\(number)"
}
