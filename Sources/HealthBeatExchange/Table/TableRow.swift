/// One row of a table, from a text file or from a workbook's sheet.
struct TableRow {
  private static let longestNumericBytes = 200

  /// The row's line in its file or sheet, counting from 1.
  let line: Int
  /// The cells as they are in the file, with any spaces around them.
  var cells: [String]

  /// A cell without the spaces around it. It is empty if `column` is nil or past the row's end.
  subscript(column: Int?) -> String { unstripped(column).stripped }

  /// Returns a cell with its spaces. It is empty if `column` is nil or past the row's end.
  func unstripped(_ column: Int?) -> String {
    guard let column, column < cells.count else { return "" }
    return cells[column]
  }

  /// The cells that hold something, and not just a placeholder such as `--`.
  var values: [String] { cells.map(\.stripped).filter { !$0.isPlaceholder } }

  var isBlank: Bool { cells.allSatisfy(\.stripped.isPlaceholder) }

  /// Whether the row starts with `#`. A spreadsheet's error in the first of several cells, such as
  /// `#REF!` or `####`, does not make the row a comment.
  var isComment: Bool {
    let first = self[0].utf8
    guard first.first == UInt8(ascii: "#") else { return false }
    let looksLikeError =
      first.count > 1 && first.allSatisfy { $0.isUppercase || "#/0!?".utf8.contains($0) }
    return !looksLikeError || values.count == 1
  }

  /// Whether the row has no date, time or number in it.
  var isAllText: Bool {
    !numericValues.contains { value in
      (try? WrittenWeight(value)) != nil || WrittenMoment(value) != nil
        || WrittenTime(unmistakable: value) != nil
    }
  }

  /// Whether the row has a date or a time, and also a number.
  var looksLikeData: Bool {
    var hasDateOrTime = false
    var hasNumber = false
    let values = numericValues
    guard values.count >= 2 else { return false }
    for value in values {
      if !hasDateOrTime, Self.isDateOrTime(value) {
        hasDateOrTime = true
      } else if !hasNumber {
        hasNumber = (try? WrittenWeight(value)) != nil
      }
      if hasDateOrTime, hasNumber { return true }
    }
    return false
  }

  private static func isDateOrTime(_ text: String) -> Bool {
    // A number as short as a weight is neither, which spares trying each spelling on it.
    if text.utf8.count <= 4, CellNumber(plain: text) != nil { return false }
    return WrittenMoment(text) != nil || WrittenMoment(number: text) != nil
      || WrittenTime(unmistakable: text) != nil || WrittenDate.isPlainlyWithoutYear(text)
  }

  /// The cells that could be a date, a time or a number, because they are short and have a digit.
  private var numericValues: [String] {
    cells.filter { $0.utf8.count <= Self.longestNumericBytes && $0.hasDigit }.map(\.stripped)
  }

  // MARK: The row as a header

  var headings: [ColumnHeading] { cells.map(ColumnHeading.init) }

  /// The headings, if the row could be a header with a column of dates or times.
  private var dateHeadings: [ColumnHeading]? {
    guard cells.count >= 2, isAllText, values.count >= 2 else { return nil }
    let headings = headings
    return headings.contains { $0.isDateOrTime || $0.has(.week) } ? headings : nil
  }

  var isDateHeader: Bool { dateHeadings != nil }

  /// Whether the row could be a header with columns of both dates and weights.
  var isWeightHeader: Bool { dateHeadings?.contains(where: \.mentionsWeight) == true }

  /// Whether the row is a header even if it stands among rows of data. That takes a heading which
  /// plainly names dates, because a row with only the note "rest day" must not begin a new table.
  var isUnmistakableHeader: Bool {
    dateHeadings?.contains { $0.isDateOrTime && ($0.words.count == 1 || $0.has(.date)) } == true
  }
}
