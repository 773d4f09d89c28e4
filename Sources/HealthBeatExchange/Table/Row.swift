/// One row of a table, from text or from a workbook.
struct Row {
  let line: Int
  /// As they are in the file, with any spaces around them.
  var cells: [String]

  /// A cell without spaces around it. Cells that the row lacks are empty.
  subscript(column: Int?) -> String { verbatim(column).stripped }

  func verbatim(_ column: Int?) -> String {
    guard let column, column < cells.count else { return "" }
    return cells[column]
  }

  /// The cells that hold something.
  var values: [String] { cells.map(\.stripped).filter { !$0.isPlaceholder } }
  var isBlank: Bool { cells.allSatisfy(\.stripped.isPlaceholder) }

  /// Begins with `#`, and not with a spreadsheet's `#REF!` or `####`.
  var isComment: Bool {
    let first = self[0].utf8
    guard first.first == UInt8(ascii: "#") else { return false }
    let isError = first.allSatisfy { (65...90).contains($0) || "#/0!?".utf8.contains($0) }
    return !isError || first.count == 1 || values.count == 1
  }

  /// Words alone, with no date, time or quantity among them.
  var isAllText: Bool {
    !values.contains {
      WrittenMoment($0) != nil || WrittenTime(unmistakable: $0) != nil
        || (try? WrittenWeight($0)) != nil
    }
  }

  var headings: [Heading] { cells.map(Heading.init) }

  /// Whether the row could head a table of dated values.
  var namesDates: Bool { values.count >= 2 && isAllText && headings.contains(where: \.isWhen) }
  var namesWeights: Bool { namesDates && headings.contains(where: \.mentionsWeight) }

  /// Among data it takes more to be a header, as a note may say "rest day".
  var beginsTable: Bool {
    namesDates
      && headings.contains { $0.isWhen && ($0.words.count == 1 || $0.words.contains("date")) }
  }

  /// Whether the row has a date or a time, and a number beside it.
  var looksLikeData: Bool {
    var (hasWhen, hasNumber) = (false, false)
    for value in values {
      if !hasWhen,
        WrittenMoment(value) ?? WrittenMoment(number: value) != nil
          || WrittenTime(unmistakable: value) != nil
      {
        hasWhen = true
      } else if !hasNumber {
        hasNumber = (try? WrittenWeight(value)) != nil
      }
    }
    return hasWhen && hasNumber
  }
}
