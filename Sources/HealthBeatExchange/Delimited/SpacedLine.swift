/// Cuts a line into cells at its spaces. A date such as `2 Mar 2025 7:05 PM`, a weight such as
/// `12 st 11 lb` and a note each stay in one cell.
enum SpacedLine {
  /// A date must start within this many words of the start of the line.
  private static let latestDateStart = 5
  private static let mostWordsInDate = 6
  private static let mostWordsInTime = 4
  /// Words are not examined once a heading is this long in bytes. They all join it.
  private static let longestHeading = 40
  /// These words are never a whole heading. They begin one such as "Body fat" or "Goal weight".
  private static let headingPrefixes = ["body", "goal", "target"]

  static func cells(of line: String) -> [String] {
    let words = line.split(whereSeparator: \.isWhitespace).map { word in
      String(word.filter { $0 != "\"" })
    }
    guard words.count > 1, words.count <= ImportLimits.columns else { return [line] }
    guard let date = dateRange(in: words) else { return headings(in: line, words: words) }
    let dateCell = words[date].joined(separator: " ")
    return valueCells(words[..<date.lowerBound]) + [dateCell]
      + valueCells(words[date.upperBound...])
  }

  /// Finds the first and shortest run of words that is a date, and extends it over any time.
  private static func dateRange(in words: [String]) -> Range<Int>? {
    func isMoment(_ range: Range<Int>) -> Bool {
      range.upperBound <= words.count && WrittenMoment(words[range].joined(separator: " ")) != nil
    }
    for start in 0..<min(words.count, latestDateStart) {
      let possibleEnds = (start + 1)...(start + mostWordsInDate)
      guard let dateEnd = possibleEnds.first(where: { isMoment(start..<$0) }) else { continue }
      // One word, such as "at", may stand between the date and the time.
      let nextWords = words[dateEnd...].prefix(2)
      guard let time = nextWords.firstIndex(where: { WrittenTime(unmistakable: $0) != nil }) else {
        return start..<dateEnd
      }
      let timeEnd = ((time + 1)...(time + mostWordsInTime)).last { isMoment(start..<$0) }
      return start..<(timeEnd ?? dateEnd)
    }
    return nil
  }

  /// Gives each number a cell, with its unit. The first other word begins a note, which takes the
  /// rest of the words.
  private static func valueCells(_ words: ArraySlice<String>) -> [String] {
    var cells: [String] = []
    for (index, word) in zip(words.indices, words) {
      let extendedCell = cells.last.map { $0 + " " + word }
      if let extendedCell, word == "%" || (try? WrittenWeight(extendedCell)) != nil {
        cells[cells.count - 1] = extendedCell
      } else if word.first?.isNumber == true || word.isPlaceholder || HalfOfDay(word) != nil {
        cells.append(word)
      } else {
        return cells + [words[index...].joined(separator: " ")]
      }
    }
    return cells
  }

  /// Cuts a line that has no date, and so may be a header. If there are tabs or double spaces in
  /// it, only those separate the headings.
  private static func headings(in line: String, words: [String]) -> [String] {
    let hasDoubleSpace = zip(line, line.dropFirst()).contains { $0 == " " && $1 == " " }
    let hasWideGaps = hasDoubleSpace || line.contains("\t")
    var headings: [String] = []
    var rest = line[...]
    for word in words {
      let gap = rest.prefix(while: \.isWhitespace)
      rest = rest.dropFirst(gap.count).drop { !$0.isWhitespace }
      if let last = headings.last, (hasWideGaps && gap == " ") || continues(last, with: word) {
        headings[headings.count - 1] = last + " " + word
      } else {
        headings.append(word)
      }
    }
    return headings
  }

  /// Whether a word is part of the heading before it. "Date Time" is one heading, because the rows
  /// below keep a date and its time in one cell.
  private static func continues(_ headingText: String, with word: String) -> Bool {
    guard headingText.utf8.count < longestHeading else { return true }
    let heading = ColumnHeading(headingText)
    let next = ColumnHeading(word)
    let needsMore = headingText == "#" || headingPrefixes.contains(heading.key)
    let introducesUnit = "([%".contains(word.first ?? " ") || next.key == "in"
    let isTimeOfDate = heading.meaning == .date && next.meaning == .time
    let isUnitOfWeight =
      heading.meaning == .weight && heading.unit == nil && next.words.count == 1 && next.unit != nil
    return needsMore || introducesUnit || isTimeOfDate || isUnitOfWeight
  }
}
