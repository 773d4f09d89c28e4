/// A little of the files' text, which shows a person whether the right encoding was used.
package struct TextSample: Equatable, Sendable {
  /// How many characters of a long note are kept before its first one beyond ASCII.
  private static let leadInLength = 30

  /// Part of one note, on one line. It is nil if the files have no notes.
  package let note: String?
  /// The encoding in which the text was read. It is nil if no table or JSON file has characters
  /// beyond ASCII, so that naming another encoding would change nothing.
  package let encoding: TextEncoding?

  /// Prefers a note with characters beyond ASCII, since only those can come out wrong. Among such
  /// notes, it prefers one from a file whose encoding the person can change.
  init(of tables: [ParsedTable]) {
    let decodedTables = tables.filter { $0.encoding != nil }
    for table in decodedTables + tables.filter({ $0.encoding == nil }) {
      guard let note = table.rows.lazy.compactMap(\.note).first(where: { !$0.isASCII }) else {
        continue
      }
      self.note = Self.excerptBeyondASCII(of: note)
      encoding = table.encoding ?? decodedTables.first?.encoding
      return
    }
    note = tables.lazy.flatMap(\.rows).compactMap(\.note).first?.excerpt
    encoding = decodedTables.first?.encoding
  }

  private static func excerptBeyondASCII(of note: String) -> String {
    let asciiLength = note.unicodeScalars.prefix(while: \.isASCII).count
    guard asciiLength > leadInLength, note.excerpt != note else { return note.excerpt }
    return "…" + String(note.unicodeScalars.dropFirst(asciiLength - leadInLength)).excerpt
  }
}
