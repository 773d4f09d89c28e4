/// Turns what a person typed into the text that a record keeps.
package enum RecordText {
  /// One character can have endless combining marks, so a limit applies to bytes too.
  private static let mostBytesPerCharacter = 40

  /// The text on one line, with single spaces between its words. Returns nil for blank text.
  package static func line(from text: String, limit: Int) throws(RecordError) -> String? {
    guard text.utf8.count <= limit * mostBytesPerCharacter else { throw .tooLong(limit: limit) }
    let words = text.split { $0.isWhitespace || $0 == "\0" }
    let line = words.joined(separator: " ")
    guard line.count <= limit else { throw .tooLong(limit: limit) }
    return line.isEmpty ? nil : line
  }

  /// The text as a weigh-in's note would keep it. Returns nil for blank text.
  static func note(from text: String) throws(RecordError) -> String? {
    do {
      return try WeighIn.note(from: text)
    } catch {
      throw .input(error)
    }
  }
}
