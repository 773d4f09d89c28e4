/// What text is being laid out for.
package enum TextPurpose: Sendable {
  /// For a label, a chart or a report. White space may be rearranged.
  case reading
  /// For an editor, whose text may be saved again. Tabs and line breaks stay as they were typed.
  case editing
}

extension String {
  /// Returns a copy that Pango lays out quickly and that Cairo can write to a PDF. Every text goes
  /// through this on its way to the screen or to paper. Ordinary text comes back unchanged.
  ///
  /// - Noncharacters, which Cairo refuses, and control characters become U+FFFD (�).
  /// - Controls that override the direction of writing are left out, because they would also
  ///   reverse the words around the text.
  /// - A run of accents, joiners or variation selectors is cut short.
  /// - A very long paragraph is split, because Pango's time grows with the square of its length.
  /// - For reading, a very long word is split too. A tab becomes a space, and so does each line
  ///   break after the first few hundred.
  /// - Text several times as long as the longest note that can be typed ends in an ellipsis.
  package func safeForLayout(_ purpose: TextPurpose = .reading) -> String {
    var builder = SafeTextBuilder(purpose: purpose)
    for scalar in unicodeScalars {
      guard builder.hasRoom else { return builder.text + "…" }
      builder.append(scalar)
    }
    return builder.text
  }

  /// Returns the first characters of the text as one line that is safe to lay out.
  package func oneLineExcerpt(length: Int) -> String {
    // One character can have any number of code points, so those need a limit of their own.
    let mostCodePoints = 3 * length
    let start = String(safeForLayout().prefix(length).unicodeScalars.prefix(mostCodePoints))
    return start.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }
}

/// Collects the result of `safeForLayout`. All its lengths are counted in code points.
private struct SafeTextBuilder {
  private static let longestText = 40_000
  /// This is enough for the tallest Tibetan syllable and for the tags of a flag emoji.
  private static let longestRunOfMarks = 12
  private static let mostLineBreaksForReading = 300
  private static let longestWordForReading = 1000
  /// A typed note of plain letters is never this long, so none is split.
  private static let longestParagraph = 12_000
  /// How far a paragraph may run over its limit, so that it is split at a space if one comes.
  private static let paragraphOverrun = 100

  private let purpose: TextPurpose
  private(set) var text = ""
  private var length = 0
  private var paragraphLength = 0
  private var wordLength = 0
  private var lineBreakCount = 0
  private var marksInARow = 0

  init(purpose: TextPurpose) { self.purpose = purpose }

  var hasRoom: Bool { length < Self.longestText }

  mutating func append(_ scalar: Unicode.Scalar) {
    switch ScalarKind(of: scalar) {
    case .ordinary: appendOrdinary(scalar)
    case .unprintable: appendOrdinary("\u{FFFD}")
    case .tab: appendOrdinary(purpose == .editing ? scalar : " ")
    case .lineBreak: appendLineBreak(scalar)
    case .mark: appendMark(scalar)
    case .directionOverride: break
    }
  }

  private mutating func appendOrdinary(_ scalar: Unicode.Scalar) {
    marksInARow = 0
    if scalar == " " {
      if paragraphLength >= Self.longestParagraph { return endParagraph(with: "\n") }
      write(scalar)
      wordLength = 0
    } else {
      let isLongWord = purpose == .reading && wordLength >= Self.longestWordForReading
      let hasOverrun = paragraphLength >= Self.longestParagraph + Self.paragraphOverrun
      if isLongWord || hasOverrun { endParagraph(with: "\n") }
      write(scalar)
    }
  }

  private mutating func appendLineBreak(_ scalar: Unicode.Scalar) {
    if purpose == .reading, lineBreakCount >= Self.mostLineBreaksForReading {
      return appendOrdinary(" ")
    }
    marksInARow = 0
    endParagraph(with: scalar)
  }

  private mutating func appendMark(_ scalar: Unicode.Scalar) {
    guard marksInARow < Self.longestRunOfMarks else { return }
    marksInARow += 1
    write(scalar)
  }

  private mutating func endParagraph(with lineBreak: Unicode.Scalar) {
    write(lineBreak)
    paragraphLength = 0
    wordLength = 0
    lineBreakCount += 1
  }

  private mutating func write(_ scalar: Unicode.Scalar) {
    text.unicodeScalars.append(scalar)
    length += 1
    paragraphLength += 1
    wordLength += 1
  }
}

/// The kinds of code point that layout treats differently.
private enum ScalarKind {
  case ordinary
  case tab
  case lineBreak
  /// Something that attaches to the letter before it, or that has no width of its own.
  case mark
  /// The start or the end of a bidirectional embedding, override or isolate.
  case directionOverride
  /// A control character or a noncharacter.
  case unprintable

  init(of scalar: Unicode.Scalar) {
    switch scalar {
    case " "..."~": self = .ordinary
    case "\t": self = .tab
    case "\n", "\r", "\u{2028}", "\u{2029}": self = .lineBreak
    case "\u{202A}"..."\u{202E}", "\u{2066}"..."\u{2069}": self = .directionOverride
    default:
      switch scalar.properties.generalCategory {
      case .control: self = .unprintable
      case .nonspacingMark, .spacingMark, .enclosingMark, .format: self = .mark
      default: self = scalar.properties.isNoncharacterCodePoint ? .unprintable : .ordinary
      }
    }
  }
}
