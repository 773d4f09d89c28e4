/// Keeps a spreadsheet from running a note as a formula, by putting an apostrophe before it.
enum FormulaGuard {
  static func escape(_ note: String) -> String {
    needsEscape(note.unicodeScalars) ? "'" + note : note
  }

  static func unescape(_ cell: String) -> String {
    let rest = cell.unicodeScalars.dropFirst()
    return cell.unicodeScalars.first == "'" && needsEscape(rest) ? String(rest) : cell
  }

  /// Some spreadsheets trim spaces first, and some take the full-width signs as well.
  private static func needsEscape(_ text: some Sequence<Unicode.Scalar>) -> Bool {
    text.first { $0 != " " }.map("=+-@\t\r\n'＝＋－＠".unicodeScalars.contains) ?? false
  }
}
