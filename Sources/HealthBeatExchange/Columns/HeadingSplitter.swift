import HealthBeatModel

/// Cuts a heading into words, also where nothing stands between them: `bodyFat`, `weightkg`,
/// `Zielgewicht` and `體脂肪量`.
enum HeadingSplitter {
  private static let longestEastAsianWord = 4
  private static let endings = HeadingWords.weightEndings + HeadingWords.joinedEndings

  /// Returns the words as they are written.
  static func words(of text: String) -> [String] {
    runsOfLetters(in: text).flatMap { run in
      run.unicodeScalars.first.map(Letter.init) == .eastAsian
        ? splitEastAsian(run) : splitEnding(of: run)
    }
  }

  /// A run also ends where the script changes, and before a capital that follows a small letter.
  /// `kG` stays whole.
  private static func runsOfLetters(in text: String) -> [String] {
    var runs: [String] = []
    var previous = Letter.none
    for scalar in text.unicodeScalars.lazy.compactMap(TypedQuantity.plainForm) {
      let letter = Letter(scalar)
      defer { previous = scalar == "k" ? .other : letter }
      guard letter != .none else { continue }
      let startsRun =
        previous == .none || (previous == .eastAsian) != (letter == .eastAsian)
        || (previous == .small && letter == .capital)
      if startsRun { runs.append("") }
      runs[runs.count - 1].unicodeScalars.append(scalar)
    }
    return runs
  }

  private static func splitEnding(of run: String) -> [String] {
    let word = run.folded
    for ending in endings
    where word.utf8.reversed().starts(with: ending.utf8.reversed()) && !isKnown(word) {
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

}

/// What kind of letter a character is, as far as that shows where a word ends.
private enum Letter {
  case none, small, capital, eastAsian, other

  /// Chinese, Japanese and Korean, which put no spaces in a heading, begin at this code point.
  private static let firstEastAsianScalar: UInt32 = 0x2E80

  init(_ scalar: Unicode.Scalar) {
    if scalar.isASCII {
      let byte = UInt8(ascii: scalar)
      self = byte.isLowercase ? .small : byte.isUppercase ? .capital : .none
      return
    }
    let properties = scalar.properties
    if !properties.isAlphabetic, !properties.isGraphemeExtend {
      self = .none
    } else if scalar.value >= Self.firstEastAsianScalar {
      self = .eastAsian
    } else {
      self = properties.isLowercase ? .small : properties.isUppercase ? .capital : .other
    }
  }
}
