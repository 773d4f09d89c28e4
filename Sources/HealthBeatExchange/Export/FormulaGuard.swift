/// Keeps a spreadsheet from running a note as a formula, by putting an apostrophe before it.
enum FormulaGuard {
  /// The characters that can start a formula, in their full-width forms too. The apostrophe is
  /// among them so that a note which really starts with one survives `unescape`.
  private static let formulaStarts = "=+-@\t\r\n'＝＋－＠".unicodeScalars

  static func escape(_ note: String) -> String {
    needsEscape(note.unicodeScalars) ? "'" + note : note
  }

  /// Removes the apostrophe that `escape` added, and leaves any other in place.
  static func unescape(_ cell: String) -> String {
    let rest = cell.unicodeScalars.dropFirst()
    return cell.unicodeScalars.first == "'" && needsEscape(rest) ? String(rest) : cell
  }

  /// Leading spaces do not count, because some spreadsheets trim them first.
  private static func needsEscape(_ text: some Sequence<Unicode.Scalar>) -> Bool {
    guard let first = text.first(where: { $0 != " " }) else { return false }
    return formulaStarts.contains(first)
  }
}
