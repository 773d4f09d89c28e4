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
