import HealthBeatModel
import Platform

/// What was typed after a command's name.
struct Arguments {
  /// The words that are not options, such as a file's name.
  let operands: [String]
  /// The value of each option that was given, by its name without dashes. A flag's value is empty.
  let options: [String: String]
  /// The values of each repeatable option that was given, in their order.
  var repeatedOptions: [String: [String]] = [:]

  subscript(option: String) -> String? { options[option] }

  func has(_ option: String) -> Bool { options[option] != nil }

  /// Parses an option's value. Returns nil if the option was not given. If `parse` refuses the
  /// value, the error names the option.
  func value<Value>(_ option: String, _ parse: (String) throws -> Value) throws -> Value? {
    guard let text = options[option] else { return nil }
    return try explaining("--\(option) “\(text)”") { try parse(text) }
  }

  /// Parses each value of a repeatable option, as `value` does.
  func values<Value>(_ option: String, _ parse: (String) throws -> Value) throws -> [Value] {
    try (repeatedOptions[option] ?? []).map { text in
      try explaining("--\(option) “\(text)”") { try parse(text) }
    }
  }

  /// Parses an option whose value must be one of a few words.
  func choice<Value>(_ option: String, _ choices: KeyValuePairs<String, Value>) throws -> Value? {
    try value(option) { try choose($0, from: choices) }
  }

  func wholeNumber(_ option: String, in limits: ClosedRange<Int>) throws -> Int? {
    try value(option) { text in
      guard let number = Int(text), limits.contains(number) else {
        throw Failure(
          badInput: tr(
            "Give a whole number from {least} to {most}.", String(limits.lowerBound),
            String(limits.upperBound)))
      }
      return number
    }
  }

  /// Parses an option whose value is a date such as `2026-03-31`.
  func date(_ option: String) throws -> LocalDate? {
    try value(option) { text in
      guard let date = LocalDate(iso: text) else { throw InputError.notADate }
      return date
    }
  }
}

/// Runs `body`. If it refuses some input, the error's message gets `subject` in front of it, as in
/// `--at “soon”: That is not a date.`
func explaining<Value>(_ subject: String, _ body: () throws -> Value) throws -> Value {
  do {
    return try body()
  } catch let error as any ExplainedError where error.isBadInput {
    throw Failure(badInput: "\(subject): \(error.message)")
  }
}

/// Returns the value that a word stands for, whatever its case. The error lists the valid words.
func choose<Value>(_ word: String, from choices: KeyValuePairs<String, Value>) throws -> Value {
  guard let choice = choices.first(where: { $0.key == word.lowercased() }) else {
    throw Failure(
      badInput: tr("Choose one of: {words}.", choices.map(\.key).joined(separator: ", ")))
  }
  return choice.value
}
