import Glibc
import HealthBeatExchange
import HealthBeatModel
import HealthBeatWording
import Platform

/// What the commands print.
enum Terminal {
  static func print(_ lines: String...) throws { try print(lines) }

  static func print(_ lines: some Sequence<String>) throws {
    try Output.standard { output in
      for line in lines { try output.write(line + "\n") }
    }
  }

  static func print(array items: some Sequence<JSON>) throws {
    try Output.standard { output in
      try output.write(array: items)
      try output.write("\n")
    }
  }

  static func print(_ id: EntryID, _ weighIn: WeighIn, unit: WeightUnit, asJSON: Bool) throws {
    try print(asJSON ? JSON(id, weighIn).description : line(id, weighIn, unit: unit))
  }

  /// Prints rows with their columns lined up.
  static func print(table rows: [[String]]) throws {
    let widths = (0..<(rows.first?.count ?? 0)).map { column in
      rows.reduce(0) { max($0, $1[column].count) }
    }
    try print(
      rows.lazy.map { row in
        zip(row, widths).map { $0 + String(repeating: " ", count: $1 - $0.count) }
          .joined(separator: "  ").trimmed
      })
  }

  static func warn(_ message: String) { writeToStandardError("health-beat: \(message)\n") }

  /// An entry on one line.
  static func line(_ id: EntryID, _ weighIn: WeighIn, unit: WeightUnit) -> String {
    let fields = [
      id.description, weighIn.moment.date.description,
      weighIn.moment.time.map { String($0.description.prefix(5)) } ?? "     ",
      weighIn.weight.text(in: unit), weighIn.bodyFat?.text, weighIn.note.map(plain),
    ]
    return fields.compactMap { $0 }.joined(separator: "  ")
  }

  /// Text that cannot move a terminal's cursor or change its colours.
  static func plain(_ text: String) -> String {
    let scalars = text.unicodeScalars.map { $0.properties.generalCategory == .control ? " " : $0 }
    return String(String.UnicodeScalarView(scalars))
  }

  /// Runs long work, showing how far it is when standard error is a terminal.
  static func showingProgress<Value>(
    _ title: String, _ work: (WorkProgress) throws -> Value
  ) rethrows -> Value {
    guard isatty(STDERR_FILENO) == 1 else { return try work(WorkProgress()) }
    defer { writeToStandardError("\r\u{1B}[K") }
    return try work(WorkProgress { writeToStandardError("\r\(title) \(Int($0 * 100))%\u{1B}[K") })
  }
}
