import CGLib
import Glibc
import HealthBeatModel
import Platform

/// Text to look for in notes. Case and accents do not count, and any run of white space matches any
/// other.
package struct NoteQuery: Equatable, Sendable {
  /// An excerpt starts this many words before the match.
  private static let leadingWordCount = 2

  private let folded: String

  /// Returns nil if the text is blank.
  package init?(_ text: String) {
    var folder = TextFolder()
    folded = String(decoding: folder.fold(text), as: UTF8.self)
    if folded.isEmpty { return nil }
  }

  /// The note from just before the first match, so that the match shows in a short line.
  package func excerpt(of note: String) -> String {
    var folder = TextFolder()
    let text = folder.fold(note) + [0]
    guard let offset = firstOffset(in: text) else { return note }
    let skippedCount = text[..<offset].count { $0 == TextFolder.space } - Self.leadingWordCount
    guard skippedCount > 0 else { return note }
    let words = note.split(maxSplits: skippedCount, whereSeparator: \.isWhitespace)
    return "…" + (words.last ?? "")
  }

  /// `text` is folded, and ends with a zero as a C string does.
  fileprivate func firstOffset(in text: [UInt8], from start: Int = 0) -> Int? {
    text.withUnsafeBytes { bytes in
      guard let base = bytes.bindMemory(to: CChar.self).baseAddress,
        let match = strstr(base + start, folded)
      else { return nil }
      return UnsafePointer(match) - base
    }
  }
}

/// The notes of some entries, prepared so that they can be searched at every keystroke.
package struct NoteIndex: Sendable {
  private struct IndexedNote {
    /// The position of the note's entry among all the entries.
    let position: Int
    /// The offset in `text` just past the note.
    let end: Int
  }

  /// Every folded note, each followed by a line break. No query has one, so no match spans two notes.
  private var text: [UInt8] = []
  private var notes: [IndexedNote] = []

  package init(_ entries: some RandomAccessCollection<Entry>) {
    self.init(notes: entries.lazy.map(\.weighIn.note))
  }

  /// `allNotes` has a note, or nil, for each position.
  package init(notes allNotes: some Sequence<String?>) {
    var folder = TextFolder()
    for (position, note) in allNotes.enumerated() {
      guard let note else { continue }
      text += folder.fold(note)
      text.append(UInt8(ascii: "\n"))
      notes.append(IndexedNote(position: position, end: text.count))
    }
    text.append(0)
  }

  /// The positions of the entries whose note has the query, in order and counted from 0.
  package func positions(matching query: NoteQuery) -> [Int] {
    var positions: [Int] = []
    var nextMatch = query.firstOffset(in: text)
    for note in notes {
      guard let match = nextMatch else { break }
      guard match < note.end else { continue }
      positions.append(note.position)
      nextMatch = query.firstOffset(in: text, from: note.end)
    }
    return positions
  }
}

/// Turns text into the form in which it is compared: UTF-8 in lower case, without accents, and with
/// single spaces between its words.
struct TextFolder {
  static let space = UInt8(ascii: " ")

  /// Typographic quotes, which most keyboards lack, match the plain ones.
  private static let plainQuotes: [Unicode.Scalar: String] = [
    "‘": "'", "’": "'", "“": "\"", "”": "\"", "„": "\"",
  ]

  /// Folding a scalar outside ASCII is slow, and a diary has few different ones.
  private var foldedScalars: [Unicode.Scalar: [UInt8]] = [:]

  mutating func fold(_ text: String) -> [UInt8] {
    var folded: [UInt8] = []
    folded.reserveCapacity(text.utf8.count)
    for scalar in text.unicodeScalars {
      if scalar.isASCII {
        Self.append(UInt8(ascii: scalar), to: &folded)
      } else {
        for byte in fold(scalar) { Self.append(byte, to: &folded) }
      }
    }
    if folded.last == Self.space { folded.removeLast() }
    return folded
  }

  private static func append(_ byte: UInt8, to folded: inout [UInt8]) {
    if byte > space {
      folded.append(UInt8(bitPattern: g_ascii_tolower(CChar(bitPattern: byte))))
    } else if let last = folded.last, last != space {
      folded.append(space)
    }
  }

  private mutating func fold(_ scalar: Unicode.Scalar) -> [UInt8] {
    if let known = foldedScalars[scalar] { return known }
    let text = scalar.properties.isWhitespace ? " " : Self.plainQuotes[scalar] ?? String(scalar)
    // Decomposing parts a letter from its accents, in scripts that have no ASCII spelling too.
    let decomposed = String(taking: g_utf8_normalize(text, -1, G_NORMALIZE_ALL)) ?? text
    let caseless = String(taking: g_utf8_casefold(decomposed, -1)) ?? decomposed
    let folded = Array(caseless.withoutAccents.utf8)
    foldedScalars[scalar] = folded
    return folded
  }
}
