import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatExchange

/// Options for a computer in Berlin, on the last day of 2025.
func options(_ change: (inout ImportOptions) -> Void = { _ in }) throws -> ImportOptions {
  var options = ImportOptions(
    zone: try #require(Zone(named: "Europe/Berlin")), today: day("2025-12-31"))
  options.usualUnit = .kilograms
  options.usualDateOrder = .dayFirst
  change(&options)
  return options
}

func preview(
  _ text: String, against history: History = History(), columns: [ColumnChoice] = [],
  _ change: (inout ImportOptions) -> Void = { _ in }
) throws -> ImportPreview {
  try files(text, columns: columns).preview(options(change), against: history)
}

func files(_ text: String, columns: [ColumnChoice] = []) throws -> ImportFiles {
  try ImportFiles(bytes: Array(text.utf8), name: "file", options: ReadingOptions(columns: columns))
}

/// Why a file is refused.
func refusal(_ text: String) -> ImportProblem? {
  #expect(throws: FileProblem.self) { try preview(text) }?.problem
}

extension ImportPreview {
  /// Each row like `2025-03-02 07:05:00 +01:00 81.4 kg`.
  var lines: [String] {
    rows.map(\.weighIn).map {
      [
        $0.moment.date.description, $0.moment.time?.description, $0.moment.utcOffset?.description,
        $0.weight.formatted(in: $0.weight.unit),
      ]
      .compactMap { $0 }.joined(separator: " ")
    }
  }

  var isSettled: Bool {
    questions.unit?.isOpen != true && questions.dateOrder?.isOpen != true
      && questions.weightColumn?.isOpen != true && questions.firstYear?.isOpen != true
  }
}

/// What the readers made of a text, before any duplicates are looked for. Each row is like
/// `Sam 03-02 07:05 81.4 kg 21.5% waist 90 cm “note”`, and each problem like `line 3`.
func reading(
  _ text: String, columns: [ColumnChoice] = [], _ change: (inout ImportOptions) -> Void = { _ in }
) throws -> [String] {
  let options = try options(change)
  let decisions = ImportDecisions(
    for: try files(text, columns: columns).tables, options: options, history: History())
  var lines: [String] = []
  for (table, decision) in zip(decisions.tables, decisions.byTable) {
    var problemLines = table.problems.map(\.line)
    for row in table.rows {
      let date = try #require(row.moment.date.date(in: decision.dateOrder, thisYear: 2025))
      let moment = row.moment.local(on: date, in: options.zone)
      let values = row.values(defaultUnit: decision.unit, at: moment)
      problemLines += values.problems.map { _ in row.line }
      guard values.weight != nil || !values.measurements.isEmpty else { continue }
      var parts = [
        row.person, String(moment.date.description.dropFirst(date.year == 2025 ? 5 : 0)),
      ]
      parts.append(moment.time.map { String($0.description.prefix(5)) })
      parts.append(values.weight.map { $0.formatted(in: $0.unit) })
      parts.append(values.bodyFat.map { decimalText(thousandths: $0.thousandths) + "%" })
      parts += values.measurements.map {
        "\($0.kind.name) \(decimalText(thousandths: $0.thousandths)) \($0.unit.symbol)"
      }
      parts.append(row.note.map { "“\($0)”" })
      lines.append(parts.compactMap { $0 }.joined(separator: " "))
    }
    lines += problemLines.sorted().map { "line \($0)" }
  }
  return lines
}
