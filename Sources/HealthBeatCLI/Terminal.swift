import Glibc
import HealthBeatExchange
import HealthBeatModel
import HealthBeatWording
import Platform

/// Prints the results of commands to standard output, and their warnings to standard error.
enum Terminal {
  /// The escape sequence that erases from the cursor to the end of its line.
  static let eraseRestOfLine = "\u{1B}[K"
  static let columnGap = "  "

  static func print(_ lines: String...) throws { try print(lines) }

  static func print(_ lines: some Sequence<String>) throws {
    try Output.standard { output in
      for line in lines { try output.write(line + "\n") }
    }
  }

  /// Prints a JSON array, with each item on a line of its own.
  static func print(array items: some Sequence<JSON>) throws {
    try Output.standard { output in
      try output.write(array: items)
      try output.write("\n")
    }
  }

  /// Prints one entry, as a JSON object or as a line of text.
  static func print(_ id: EntryID, _ weighIn: WeighIn, unit: WeightUnit, asJSON: Bool) throws {
    try print(asJSON ? JSON(id, weighIn).description : line(id, weighIn, unit: unit))
  }

  /// Prints rows with their columns lined up. Every row must have as many cells as the first.
  static func print(table rows: [[String]]) throws {
    let columnCount = rows.first?.count ?? 0
    let widths = (0..<columnCount).map { column in rows.map { $0[column].terminalWidth }.max() ?? 0
    }
    let lines = rows.lazy.map { row in
      let cells = zip(row, widths).map { cell, width in cell.padded(toWidth: width) }
      return cells.joined(separator: columnGap).trimmed
    }
    try print(lines)
  }

  /// Whether a person is there to answer a question.
  static var canAsk: Bool { isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 }

  /// Throws unless `--yes` was given, or a person at the terminal agrees.
  static func requireConsent(_ arguments: Arguments) throws {
    if arguments.has("yes") { return }
    guard canAsk else { throw Failure(badInput: tr("Nothing was changed. Add --yes to go ahead.")) }
    try Output.standard { try $0.write(tr("Go ahead? [y/N]") + " ") }
    let answer = readLine()?.trimmed.lowercased() ?? ""
    let translatedYes = trc("the letter for yes in [y/N]", "y")
    guard answer.hasPrefix("y") || answer.hasPrefix(translatedYes) else {
      throw Failure(tr("Cancelled."))
    }
  }

  static func warn(_ message: String) { writeToStandardError("health-beat: \(message)\n") }

  /// Returns an entry as one line of text: its id, date, time, weight, body fat and note.
  static func line(_ id: some CustomStringConvertible, _ weighIn: WeighIn, unit: WeightUnit)
    -> String
  {
    let values = [
      weighIn.weight.text(in: unit), weighIn.bodyFat?.text, weighIn.note?.withoutControlCharacters,
    ]
    let fields = [id.description] + columns(of: weighIn.moment) + values.compactMap { $0 }
    return fields.joined(separator: columnGap)
  }

  /// Returns a date, and a time or as many spaces.
  static func columns(of moment: Moment) -> [String] {
    let timeWidth = "hh:mm".count
    let time = String(moment.time?.description.prefix(timeWidth) ?? "")
    return [moment.date.description, time.padded(toWidth: timeWidth)]
  }

  /// Runs long work. If standard error is a terminal, it shows the title and a percentage
  /// meanwhile.
  static func showingProgress<Value>(
    _ title: String, _ work: (WorkProgress) throws -> Value
  ) rethrows -> Value {
    guard isatty(STDERR_FILENO) == 1 else { return try work(WorkProgress()) }
    defer { writeToStandardError("\r\(eraseRestOfLine)") }
    let progress = WorkProgress { fraction in
      writeToStandardError("\r\(title) \(Int(fraction * 100))%\(eraseRestOfLine)")
    }
    return try work(progress)
  }
}

extension String {
  /// Returns the text with spaces after it, to make it `width` columns wide.
  func padded(toWidth width: Int) -> String {
    self + String(repeating: " ", count: max(0, width - terminalWidth))
  }
}
