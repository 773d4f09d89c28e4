/// Cuts a line into cells at its spaces. A date such as `2 Mar 2025 7:05 PM`, a weight such as
/// `12 st 11 lb` and a note each stay in one cell.
enum SpacedLine {
  /// A date must start within this many words of the start of the line.
  private static let latestDateStart = 5
  private static let mostWordsInDate = 6
  private static let mostWordsWithoutYear = 3
  private static let mostWordsInTime = 4
  /// Words are not examined once a heading is this long in bytes. They all join it.
  private static let longestHeading = 40
  /// These words are never a whole heading. They begin one such as "Body fat" or "Goal weight".
  private static let headingPrefixes = ["body", "goal", "target"]

  /// What an item of a Markdown list may start with.
  private static let bullets: Set<String> = ["-", "*", "+", "•", "[", "]", "[x]", "[X]"]
  /// What may stand between the date and the weight in such an item.
  private static let connectors: Set<String> = ["-", "–", "—", ":", "=", "->", "=>", "→", "|"]

  static func cells(of line: String) -> [String] {
    let line = line.isASCII ? line : withoutWidePunctuation(line)
    var words = line.split(whereSeparator: \.isWhitespace).map { word in
      word.utf8.contains(.quote) ? String(word.filter { $0 != "\"" }) : String(word)
    }
    guard words.count > 1, words.count <= ImportLimits.columns else { return [line] }
    guard var date = dateRange(in: words) else { return headings(in: line, words: words) }

    let isListItem = date.lowerBound > 0 && words[..<date.lowerBound].allSatisfy(isBullet)
    if isListItem || isBullet(words[0]) {
      if date.upperBound < words.count, connectors.contains(words[date.upperBound]) {
        words.remove(at: date.upperBound)
      }
      if isListItem { date = 0..<date.upperBound }
    }
    let dateCell = words[date].drop(while: isBullet).joined(separator: " ")
    return valueCells(words[..<date.lowerBound]) + [dateCell]
      + valueCells(words[date.upperBound...])
  }

  /// Whether a word is a list's mark, or its number such as `1)`.
  private static func isBullet(_ word: String) -> Bool {
    bullets.contains(word) || (word.hasSuffix(")") && Int(word.dropLast()) != nil)
  }

  /// Chinese and Japanese put a wide comma or colon where others put a space.
  private static func withoutWidePunctuation(_ line: String) -> String {
    var text = String(line.map { "，、；".contains($0) ? " " : $0 })
    if let colon = text.firstIndex(of: "："), WrittenMoment(String(text[..<colon])) != nil {
      text.replaceSubrange(colon...colon, with: " ")
    }
    return text
  }

  /// Finds the first and shortest run of words that is a date, and extends it over any time.
  private static func dateRange(in words: [String]) -> Range<Int>? {
    func isMoment(_ range: Range<Int>) -> Bool {
      range.upperBound <= words.count && WrittenMoment(words[range].joined(separator: " ")) != nil
    }
    func isTime(_ word: String) -> Bool {
      WrittenTime(unmistakable: word) ?? WrittenTime(dotted: word) != nil
    }
    let hasDigits = words.prefix(latestDateStart + mostWordsInDate).map(\.hasDigit)
    guard let firstNumber = hasDigits.firstIndex(of: true) else { return nil }
    for start in 0..<min(words.count, latestDateStart) {
      guard hasDigits[start] || couldStartDate(words[start]) else { continue }
      let possibleEnds = ((start + 1)...(start + mostWordsInDate)).filter { $0 > firstNumber }
      guard let dateEnd = possibleEnds.first(where: { isMoment(start..<$0) }) else { continue }
      // One word, such as "at", may stand between the date and the time.
      let nextWords = words[dateEnd...].prefix(2)
      guard let time = nextWords.firstIndex(where: isTime) else {
        return start..<dateEnd
      }
      let timeEnd = ((time + 1)...(time + mostWordsInTime)).last { isMoment(start..<$0) }
      return start..<(timeEnd ?? dateEnd)
    }
    let start = words.prefix(while: isBullet).count
    let endWithoutYear = (start..<min(words.count, start + mostWordsWithoutYear)).first { last in
      WrittenDate.isPlainlyWithoutYear(words[start...last].joined(separator: " "))
    }
    return endWithoutYear.map { start..<($0 + 1) }
  }

  /// Whether a word without digits is a weekday, a month or the like, or only punctuation.
  private static func couldStartDate(_ word: String) -> Bool {
    word.folded.split { !$0.isLetter }.allSatisfy { DateWords.isDateWord(String($0)) }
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
      } else if (try? WrittenWeight(word)) != nil {
        cells.append(word)
      } else if cells.isEmpty, isLabel(word, before: words[index...].dropFirst().first) {
        continue
      } else {
        return cells + [words[index...].joined(separator: " ")]
      }
    }
    return cells
  }

  /// Whether a word only says that the next is a weight, as in `2025-03-02 Weight: 81.4`.
  private static func isLabel(_ word: String, before next: String?) -> Bool {
    next?.first?.isNumber == true && MeasureNames.isWeight(word)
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
