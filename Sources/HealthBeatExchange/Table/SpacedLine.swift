/// Cuts a line at its spaces, yet keeps `2 Mar 2025 7:05 PM`, `12 st 11 lb` and a note whole.
enum SpacedLine {
  static func cells(of line: String) -> [String] {
    let words = line.split(whereSeparator: \.isWhitespace).map {
      String($0.filter { $0 != "\"" })
    }
    guard words.count > 1, words.count <= Limits.columns else { return [line] }
    guard let date = dateRange(in: words) else { return names(in: line, words: words) }
    return values(words[..<date.lowerBound]) + [words[date].joined(separator: " ")]
      + values(words[date.upperBound...])
  }

  /// The shortest run of words that is a date, with any time after it.
  private static func dateRange(in words: [String]) -> Range<Int>? {
    func isMoment(_ range: Range<Int>) -> Bool {
      range.upperBound <= words.count && WrittenMoment(words[range].joined(separator: " ")) != nil
    }
    for start in 0..<min(words.count, 5) {
      guard let end = (start + 1...start + 6).first(where: { isMoment(start..<$0) }) else {
        continue
      }
      let clock = words[end...].prefix(2).firstIndex { WrittenTime(unmistakable: $0) != nil }
      let longer = clock.flatMap { clock in (clock + 1...clock + 4).last { isMoment(start..<$0) } }
      return start..<(longer ?? end)
    }
    return nil
  }

  private static func values(_ words: ArraySlice<String>) -> [String] {
    var cells: [String] = []
    for (index, word) in zip(words.indices, words) {
      let joined = cells.last.map { $0 + " " + word }
      if let joined, word == "%" || (try? WrittenWeight(joined)) != nil {
        cells[cells.count - 1] = joined
      } else if word.first?.isNumber == true || word.isPlaceholder || HalfOfDay(word) != nil {
        cells.append(word)
      } else {
        return cells + [words[index...].joined(separator: " ")]
      }
    }
    return cells
  }

  /// A header's cells. Where wide gaps stand between them, single spaces are part of a name.
  private static func names(in line: String, words: [String]) -> [String] {
    var names: [String] = []

    let hasWideGaps =
      line.contains("\t") || zip(line, line.dropFirst()).contains { $0 == " " && $1 == " " }
    var rest = line[...]
    for word in words {
      let gap = rest.prefix(while: \.isWhitespace)
      rest = rest.dropFirst(gap.count).drop { !$0.isWhitespace }
      if let last = names.last, (hasWideGaps && gap == " ") || belongTogether(last, word) {
        names[names.count - 1] = last + " " + word
      } else {
        names.append(word)
      }
    }
    return names
  }

  /// Data rows keep a date and its time in one cell, so their names go together too.
  private static func belongTogether(_ name: String, _ next: String) -> Bool {
    guard name.utf8.count < 40 else { return true }
    let (first, second) = (Heading(name), Heading(next))
    return name == "#" || "([%".contains(next.first ?? " ") || second.key == "in"
      || ["body", "goal", "target"].contains(first.key)
      || (first.role == .date && second.role == .time)
      || (first.role == .weight && first.unit == nil && second.words.count == 1
        && second.unit != nil)
  }
}
