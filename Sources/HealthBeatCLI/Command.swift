import HealthBeatOperations

/// A word after `health-beat`, with its help and what it does.
struct Command {
  struct Option {
    /// The name without its two dashes.
    let name: String
    /// What the help calls the option's value, such as `DATE`. It is nil for a flag.
    let valueName: String?
    let help: String

    init(_ name: String, _ valueName: String? = nil, help: String) {
      self.name = name
      self.valueName = valueName
      self.help = help
    }

    var isFlag: Bool { valueName == nil }
  }

  let name: String
  /// The words that are not options, as the help shows them: `ID` or `[FILE]`, for example.
  var operands = ""
  /// How many operands the command accepts.
  var operandCount = 0...0
  /// One line for the help.
  let summary: String
  /// A use of the command for the help, without the leading `health-beat`.
  let example: String
  var options: [Option] = []
  let run: (Arguments, DiaryOperations) throws -> Void
}
