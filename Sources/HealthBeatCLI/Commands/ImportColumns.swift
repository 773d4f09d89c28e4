import HealthBeatExchange
import HealthBeatModel
import Platform

// The import command's options for how files are read.

extension ReadingOptions {
  init(_ arguments: Arguments, ownKinds: [MeasurementKind]) throws {
    let weightColumn = arguments["weight-column"].map {
      ColumnChoice(.weight, column: $0, scope: .homeMadeTables)
    }
    let columns = try arguments.values("column") {
      try ColumnChoice(option: $0, ownKinds: ownKinds)
    }
    self.init(
      encoding: try arguments.value("encoding", TextEncoding.init(option:)),
      columns: [weightColumn].compactMap { $0 } + columns, ownKinds: ownKinds)
  }
}

extension ColumnChoice {
  /// Parses `ROLE=NAME` or `ROLE=NUMBER`.
  fileprivate init(option text: String, ownKinds: [MeasurementKind]) throws {
    let parts = text.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
    guard parts.count == 2 else {
      throw Failure(badInput: tr("Give a role and a column, such as {example}.", "weight=2"))
    }
    let roles = ColumnRole.all(ownKinds: ownKinds)
    guard let role = roles.first(where: { $0.keyword.lowercased() == parts[0].lowercased() }) else {
      let keywords = roles.map(\.keyword).joined(separator: ", ")
      throw Failure(badInput: tr("Choose one of: {words}.", keywords))
    }
    self.init(role, column: parts[1])
  }
}

extension TextEncoding {
  fileprivate init(option name: String) throws {
    guard let encoding = TextEncoding(named: name) else {
      throw Failure(
        badInput: tr(
          "That is not a known encoding. Give a name such as {examples}.",
          "UTF-8, windows-1252, windows-1251, Shift_JIS"))
    }
    self = encoding
  }
}

extension WrittenUnit {
  init(option text: String) throws {
    self =
      try WrittenUnit(spelling: text)
      ?? choose(text, from: ["kg": .kilograms, "lb": .pounds, "st": .stones, "g": .grams])
  }
}

extension ImportFiles {
  private static let longestColumnList = 20

  /// Throws if there are tables, but none in which both dates and values were found. The error
  /// lists the columns of the first, and says how to name them.
  func requireColumns() throws(Failure) {
    guard needsColumnsChosen, let outline = outlines.first else { return }
    let columns = outline.columns.prefix(Self.longestColumnList).map { column in
      let example = outline.firstRows.lazy.map { $0[column.number - 1] }.first { !$0.isEmpty }
      return "  "
        + [column.option, column.heading, example.map { "“\($0)”" } ?? ""].filter { !$0.isEmpty }
        .joined(separator: "  ")
    }
    let reason = tr("No weights were found. A table needs a column of dates and one of weights.")
    let lines =
      [tr("“{text}”: {reason}", outline.file, reason)] + columns
      + [
        tr(
          "Say which columns they are, for example with {options}.",
          "--column date=1 --column weight=2")
      ]
    throw Failure(badInput: lines.map(\.withoutControlCharacters).joined(separator: "\n"))
  }
}
