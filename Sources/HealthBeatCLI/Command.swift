import HealthBeatOperations

/// A word after `health-beat`, with its help and what it does.
struct Command {
  struct Option {
    /// The name without its two dashes.
    let name: String
    /// What the help calls the option's value, such as `DATE`. It is nil for a flag.
    let valueName: String?
    /// Whether every value counts if it is given several times, and not just the last.
    let isRepeatable: Bool
    let help: String

    init(_ name: String, _ valueName: String? = nil, isRepeatable: Bool = false, help: String) {
      self.name = name
      self.valueName = valueName
      self.isRepeatable = isRepeatable
      self.help = help
    }

    var isFlag: Bool { valueName == nil }
  }

  /// What is typed after `health-beat`, such as `list` or `measure list`.
  var name: String
  /// The words that are not options, as the help shows them: `ID` or `[FILE]`, for example.
  var operands = ""
  /// How many operands the command accepts.
  var operandCount = 0...0
  /// One line for the help.
  let summary: String
  /// A use of the command for the help, without the leading `health-beat`.
  let example: String
  var options: [Option] = []
  /// Whether it works without `--person` although the first person has been removed.
  var isForHousehold = false
  /// The commands that follow this one's name, as `add` follows `measure`.
  var subcommands: [Command] = []
  let run: (Arguments, DiaryOperations) throws -> Void
}

extension Command {
  /// A word that does nothing by itself. Each subcommand's name is the one word that follows it.
  init(name: String, summary: String, example: String, subcommands: [Command]) {
    let qualified = subcommands.map { subcommand in
      var qualified = subcommand
      qualified.name = "\(name) \(subcommand.name)"
      return qualified
    }
    self.init(name: name, summary: summary, example: example, subcommands: qualified) { _, _ in }
  }
}
