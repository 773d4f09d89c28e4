import HealthBeatModel
import Platform

/// Writes a diary's entries as CSV. Scripts depend on the columns, so they never change.
enum CSVExport {
  private static let header = "Date,Time,UTC offset,Weight,Unit,Body fat (%),Note,Id"
  /// Semicolons and tabs are among these, because some spreadsheets split cells at them too.
  private static let charactersToQuote = ",;\"\t\r\n"

  static func write(_ diary: Diary, to output: Output) throws(FileError) {
    try output.write(header + "\n")
    for entry in diary.history { try output.write(line(for: entry) + "\n") }
  }

  private static func line(for entry: Entry) -> String {
    let fields = [
      entry.date.description,
      entry.moment.time?.description,
      entry.moment.utcOffset?.description,
      decimalText(thousandths: entry.weight.thousandths, decimals: 1),
      entry.weight.unit.rawValue,
      entry.weighIn.bodyFat.map { decimalText(thousandths: $0.thousandths, decimals: 1) },
      entry.weighIn.note.map { quotedIfNeeded(FormulaGuard.escape($0)) },
      entry.id.description,
    ]
    return fields.map { $0 ?? "" }.joined(separator: ",")
  }

  static func quotedIfNeeded(_ field: String) -> String {
    guard field.utf8.contains(where: charactersToQuote.utf8.contains) else { return field }
    // Splitting scalars and not characters also finds a quote that has an accent after it.
    let pieces = field.unicodeScalars.split(separator: "\"", omittingEmptySubsequences: false)
    return "\"" + pieces.map(String.init).joined(separator: "\"\"") + "\""
  }
}
