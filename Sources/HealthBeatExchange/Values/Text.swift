import HealthBeatModel
import Platform

extension String {
  /// Without white space at either end. Quick for the many cells that have none.
  var stripped: String {
    guard let first = utf8.first, let last = utf8.last else { return self }
    return (33..<127).contains(first) && (33..<127).contains(last) ? self : trimmed
  }

  /// Whether a stripped cell is one of the ways to write "no value", zero aside.
  var isPlaceholder: Bool {
    guard let first = utf8.first else { return true }
    guard !first.isDigit, utf8.count <= 12 else { return false }
    return allSatisfy("-–—−_?./".contains) || Self.placeholders.contains(lowercased())
  }

  private static let placeholders: Set = [
    "null", "na", "n/a", "n.a.", "#n/a", "#nv", "nan", "none", "nil", "\\n",
  ]

  /// In lower case, without accents, and with plain digits, spaces and punctuation.
  var folded: String {
    if utf8.allSatisfy({ $0 < 128 }) { return lowercased() }
    var result = ""
    for scalar in lowercased().unicodeScalars.compactMap(TypedQuantity.plainForm)
    where scalar.properties.generalCategory != .nonspacingMark {
      result.unicodeScalars.append(Self.plainLetters[scalar] ?? scalar)
    }
    return result
  }

  private static let plainLetters: [Unicode.Scalar: Unicode.Scalar] = {
    let families = [
      "aàáâãäåăą", "cçćč", "dď", "eèéêëęě", "gğ", "iìíîïı", "lł", "nñńň", "oòóôõöøő", "rř",
      "sśšșş", "tťțţ", "uùúûüůű", "yý", "zźżž", "-‐‑–—",
    ].map { Array($0.unicodeScalars) }
    return Dictionary(
      uniqueKeysWithValues: families.flatMap { family in family.dropFirst().map { ($0, family[0]) }
      })
  }()
}

/// The words of a list that is written with spaces between them.
func wordSet(_ list: String) -> Set<String> {
  Set(list.split(whereSeparator: \.isWhitespace).map(String.init))
}
