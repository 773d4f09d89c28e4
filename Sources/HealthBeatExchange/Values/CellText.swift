import HealthBeatModel
import Platform

extension String {
  /// The ways in which files write "no value", in lower case. `\N` comes from database dumps.
  private static let placeholderWords: Set = [
    "null", "na", "n/a", "n.a.", "#n/a", "#nv", "nan", "none", "nil", "\\n",
  ]
  /// Any short run of these also stands for no value.
  private static let placeholderMarks = "-–—−_?./"
  private static let longestPlaceholderBytes = 12
  private static let excerptLength = 60

  var isASCII: Bool { utf8.allSatisfy(\.isASCII) }

  /// Whether the text has a digit of any script, without which it is no date, time or number.
  var hasDigit: Bool {
    utf8.contains(where: \.isDigit)
      || (!isASCII
        && unicodeScalars.contains { !$0.isASCII && $0.properties.numericType == .decimal })
  }

  /// The text without white space at either end. It is the same as `trimmed`, but much quicker for
  /// the many cells that have none.
  var stripped: String {
    guard let first = utf8.first, let last = utf8.last else { return self }
    return first.isVisibleASCII && last.isVisibleASCII ? self : trimmed
  }

  /// Whether a stripped cell is empty or says "no value", as `--` and `N/A` do. A zero does not
  /// count.
  var isPlaceholder: Bool {
    guard let first = utf8.first else { return true }
    guard !first.isDigit, utf8.count <= Self.longestPlaceholderBytes else { return false }
    // The words all start with "n", so most notes and headings need no look-up.
    if first.isLetter {
      return first.lowercased == UInt8(ascii: "n") && Self.placeholderWords.contains(lowercased())
    }
    return unicodeScalars.allSatisfy(Self.placeholderMarks.unicodeScalars.contains)
      || Self.placeholderWords.contains(lowercased())
  }

  /// The text in the form in which words are compared: in lower case, without accents, and with
  /// ASCII digits, spaces and punctuation.
  var folded: String {
    if isASCII { return lowercased() }
    let plainScalars = lowercased().unicodeScalars.compactMap(TypedQuantity.plainForm)
    return String(UnicodeScalarView(plainScalars)).withoutAccents
  }

  /// The start of the text on one line, which is enough for a person to find it in the file.
  var excerpt: String {
    let start = String(unicodeScalars.prefix(Self.excerptLength))
    let isCut = start.utf8.count < utf8.count
    return start.withoutControlCharacters + (isCut ? "…" : "")
  }
}

/// Returns the words of a list that has white space between them, each in its `folded` form.
func wordSet(_ list: String) -> Set<String> {
  Set(list.split(whereSeparator: \.isWhitespace).map { String($0).folded })
}
