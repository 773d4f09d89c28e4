import HealthBeatOperations
import HealthBeatStore
import Platform

/// A word after `health-beat`, with its help and what it does.
struct Command {
  struct Option {
    let name: String
    /// What the help calls the option's value. A flag has none.
    let value: String?
    let help: String

    init(_ name: String, _ value: String? = nil, help: String) {
      (self.name, self.value, self.help) = (name, value, help)
    }
  }

  let name: String
  /// As the help shows them, such as `ID` or `[FILE]`.
  var operands = ""
  var operandCount = 0...0
  let summary: String
  /// What follows `health-beat`.
  let example: String
  var options: [Option] = []
  let run: (Arguments, DiaryOperations) throws -> Void
}

// The options that several commands share.
extension Command.Option {
  static var json: Self { Self("json", help: tr("Print JSON")) }

  static var period: [Self] {
    [
      Self("from", "DATE", help: tr("The first day, as YYYY-MM-DD")),
      Self("to", "DATE", help: tr("The last day, as YYYY-MM-DD")),
    ]
  }

  static var entryFields: [Self] {
    [
      Self("at", "WHEN", help: tr("An ISO 8601 date, with or without time and offset")),
      Self("note", "TEXT", help: tr("A note")),
      Self("body-fat", "PERCENT", help: tr("Body fat in percent")),
    ]
  }
}
