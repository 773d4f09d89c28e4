import CGLib

extension String {
  /// How many columns of a terminal it takes. A Chinese or Japanese character takes two.
  package var terminalWidth: Int {
    count + count { $0.unicodeScalars.contains { g_unichar_iswide($0.value) != 0 } }
  }

  /// The text without white space at either end.
  package var trimmed: String {
    guard let last = lastIndex(where: { !$0.isWhitespace }) else { return "" }
    return String(self[...last].drop(while: \.isWhitespace))
  }

  /// The text with its Latin letters and its dashes spelled in ASCII, so that `Größe` becomes
  /// `Grosse`. Other scripts keep their letters, and lose only accents that are separate scalars.
  package var withoutAccents: String {
    var result = ""
    for scalar in unicodeScalars {
      switch scalar.properties.generalCategory {
      case .nonspacingMark:
        continue
      case .lowercaseLetter, .uppercaseLetter, .dashPunctuation:
        result += Self.asciiSpelling(of: scalar) ?? String(scalar)
      default:
        result.unicodeScalars.append(scalar)
      }
    }
    return result
  }

  /// The text with a space in place of each control character. It stays on one line, and cannot
  /// move a terminal's cursor or change its colours.
  package var withoutControlCharacters: String {
    let scalars = unicodeScalars.map { $0.properties.generalCategory == .control ? " " : $0 }
    return String(UnicodeScalarView(scalars))
  }

  /// Returns nil if GLib knows no spelling. The C locale makes the result the same for every user.
  private static func asciiSpelling(of scalar: Unicode.Scalar) -> String? {
    let spelling = String(taking: g_str_to_ascii(String(scalar), "C"))
    return spelling == "?" ? nil : spelling
  }
}
