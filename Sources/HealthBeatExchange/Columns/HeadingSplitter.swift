import HealthBeatModel

/// Cuts a heading into words, also where nothing stands between them: `bodyFat`, `weightkg`,
/// `Zielgewicht` and `體脂肪量`.
enum HeadingSplitter {
  /// Chinese, Japanese and Korean, which put no spaces in a heading, begin at this code point.
  private static let firstEastAsianScalar: UInt32 = 0x2E80
  private static let longestEastAsianWord = 4

  /// Returns the words as they are written.
  static func words(of text: String) -> [String] {
    runsOfLetters(in: text).flatMap { run in
      run.unicodeScalars.contains(where: isEastAsian) ? splitEastAsian(run) : splitEnding(of: run)
    }
  }

  /// A run also ends where the script changes, and before a capital that follows a small letter.
  /// `kG` stays whole.
  private static func runsOfLetters(in text: String) -> [String] {
    var runs: [String] = []
    var previous: Unicode.Scalar?
    for scalar in text.unicodeScalars.lazy.compactMap(TypedQuantity.plainForm) {
      let properties = scalar.properties
      guard properties.isAlphabetic || properties.isGraphemeExtend else {
        previous = nil
        continue
      }
      let continuesRun = previous.map { previous in
        isEastAsian(previous) == isEastAsian(scalar)
          && !(properties.isUppercase && previous.properties.isLowercase && previous != "k")
      }
      if continuesRun != true { runs.append("") }
      runs[runs.count - 1].unicodeScalars.append(scalar)
      previous = scalar
    }
    return runs
  }

  private static func splitEnding(of run: String) -> [String] {
    let word = run.folded
    guard !isKnown(word) else { return [run] }
    for ending in HeadingWords.weightEndings + HeadingWords.joinedEndings
    where word.utf8.reversed().starts(with: ending.utf8.reversed()) {
      let start = splitEnding(of: String(word.dropLast(ending.count)))
      if HeadingWords.weightEndings.contains(ending) || start.allSatisfy(isKnown) {
        return start + [ending]
      }
    }
    return [run]
  }

  /// Takes the longest known word at each place. What lies between known words stays together.
  private static func splitEastAsian(_ run: String) -> [String] {
    var words: [String] = []
    var unknown = ""
    var rest = run[...]
    while !rest.isEmpty {
      let starts = (1...longestEastAsianWord).reversed().lazy.map { String(rest.prefix($0)) }
      if let word = starts.first(where: isKnown) {
        words += [unknown, word]
        unknown = ""
        rest = rest.dropFirst(word.count)
      } else {
        unknown.append(rest.removeFirst())
      }
    }
    return (words + [unknown]).filter { !$0.isEmpty }
  }

  /// Whether a word in its folded form has a topic, or is a unit of weight.
  static func isKnown(_ word: String) -> Bool {
    HeadingWords.topics[word] != nil || WrittenUnit(spelling: word) != nil
  }

  private static func isEastAsian(_ scalar: Unicode.Scalar) -> Bool {
    scalar.value >= firstEastAsianScalar
  }
}
