import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

/// Runs `health-beat COMMAND`. docs/reference/commands.md is the reference for the commands.
package enum CommandLineTool {
  /// The exit status when a file or the disk failed.
  private static let failureStatus: Int32 = 1
  /// The exit status when what was typed, or a file to import, was wrong or ambiguous.
  private static let badInputStatus: Int32 = 2

  /// Every command, in the order in which the help lists them.
  static var commands: [Command] {
    [
      .add, .list, .edit, .delete, .undo, .redo, .measure, .event,
      .stats, .trend, .set, .get, .import, .export, .graph, .report,
      .backup, .restore, .snapshots, .recover, .sync, .conflicts, .person, .move, .scale,
    ]
  }

  /// Runs the command that the first word names. `words` are those after the program's name.
  package static func run(_ words: [String]) throws {
    let words = movingPersonAfterCommand(words)
    try perform(words.first ?? "--help", Array(words.dropFirst()))
  }

  /// `--person` may also come before a command's name, or between its two words.
  private static func movingPersonAfterCommand(_ words: [String]) -> [String] {
    let option = "--\(Command.Option.person.name)"
    guard
      let start = words.prefix(2).firstIndex(where: { $0 == option || $0.hasPrefix(option + "=") })
    else { return words }
    let range = start..<min(words.count, start + (words[start] == option ? 2 : 1))
    var rest = words
    rest.removeSubrange(range)
    let hasSubcommands = commands.first { $0.name == rest.first }?.subcommands.isEmpty == false
    rest.insert(contentsOf: words[range], at: min(rest.count, hasSubcommands ? 2 : 1))
    return rest
  }

  /// Prints an error, and returns the exit status for it.
  package static func report(_ error: any Error) -> Int32 {
    Terminal.warn(error.explanation)
    let isBadInput = (error as? any ExplainedError)?.isBadInput ?? false
    return isBadInput ? badInputStatus : failureStatus
  }

  private static func perform(_ name: String, _ words: [String]) throws {
    switch name {
    case "--version": return try Terminal.print("health-beat \(Product.version)")
    case "help" where !words.isEmpty: return try perform(words[0], words.dropFirst() + ["--help"])
    case "--help", "-h", "help": return try printHelp()
    default: break
    }
    try perform(command(named: name, among: commands, help: "health-beat --help"), words)
  }

  private static func perform(_ command: Command, _ words: [String]) throws {
    guard command.subcommands.isEmpty else { return try performSubcommand(of: command, words) }
    var command = command
    command.options.append(.person)
    let arguments = try OptionParser(for: command).parse(words)
    let household = Household()
    let person = try arguments["person"].map { try household.person(named: $0).id } ?? .first
    if !command.isForHousehold { try household.requirePresent(person) }
    let operations = household.operations(for: person)
    // A failed backup does not fail the command whose change it follows.
    defer { for warning in operations.saveWarnings { Terminal.warn(warning.message) } }
    try command.run(arguments, operations)
  }

  private static func performSubcommand(of group: Command, _ words: [String]) throws {
    let help = "health-beat \(group.name) --help"
    guard let word = words.first else {
      let names = group.subcommands.map(\.name).joined(separator: ", ")
      throw Failure(
        badInput: tr("Choose one of: {words}.", names) + " " + tr("See “{command}”.", help))
    }
    guard !["--help", "-h", "help"].contains(word) else { return try printHelp(of: group) }
    let name = "\(group.name) \(word)"
    try perform(
      command(named: name, among: group.subcommands, help: help), Array(words.dropFirst()))
  }

  private static func command(named name: String, among commands: [Command], help: String) throws
    -> Command
  {
    guard let command = commands.first(where: { $0.name == name }) else {
      throw Failure(
        badInput: tr("There is no command “{name}”.", name) + " " + tr("See “{command}”.", help))
    }
    return command
  }

  private static func summaries(of commands: [Command]) -> [String] {
    let nameWidth = commands.map(\.name.count).max() ?? 0
    return commands.map { "  \($0.name.padded(toWidth: nameWidth))  \($0.summary)" }
  }

  private static func printHelp(of group: Command) throws {
    let usage = [tr("Usage:"), "  health-beat \(group.name) COMMAND [OPTION…]", ""]
    let commands = [group.summary, "", tr("Commands:")] + summaries(of: group.subcommands)
    try Terminal.print(usage + commands + ["", tr("Example:"), "  health-beat \(group.example)"])
  }

  private static func printHelp() throws {
    let introduction = [
      tr("Usage:"),
      "  health-beat [--add | --open FILE… | --demo]",
      "  health-beat COMMAND [--person NAME] [OPTION…]",
      "",
      tr("A private weight diary. Without a command, it opens its window."),
      "",
      "  --add   " + tr("Open the window at a new weigh-in"),
      "  --open  " + tr("Open the window at the import of some files"),
      "  --demo  " + tr("Open the window on a throwaway diary of made-up weigh-ins"),
      "",
      tr("Commands:"),
    ]
    let ending = ["", tr("“health-beat COMMAND --help” shows a command’s options and an example.")]
    try Terminal.print(introduction + summaries(of: commands) + ending)
  }
}

extension DiaryOperations {
  func unit() throws -> WeightUnit { try settings().unit ?? Conventions.current.weightUnit }
}
