import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

/// `health-beat COMMAND`. docs/commands.md is its reference.
package enum CommandLineTool {
  static var commands: [Command] {
    [
      .add, .list, .edit, .delete, .undo, .redo,
      .stats, .trend, .set, .get, .import, .export, .graph, .report,
      .backup, .restore, .snapshots, .recover, .sync,
    ]
  }

  /// Runs the words after the program's name.
  package static func run(_ words: [String]) throws {
    try perform(words.first ?? "--help", Array(words.dropFirst()))
  }

  /// Prints an error, and returns the exit status for it.
  package static func report(_ error: any Error) -> Int32 {
    Terminal.warn(error.explanation)
    return (error as? any ExplainedError)?.isBadInput == true ? 2 : 1
  }

  private static func perform(_ name: String, _ words: [String]) throws {
    switch name {
    case "--version": return try Terminal.print("health-beat \(Product.version)")
    case "help" where !words.isEmpty: return try perform(words[0], ["--help"])
    case "--help", "-h", "help": return try printHelp()
    default: break
    }
    guard let command = commands.first(where: { $0.name == name }) else {
      throw Failure(
        badInput: tr("There is no command “{name}”.", name) + " "
          + tr("See “{command}”.", "health-beat --help"))
    }
    let arguments = try OptionParser(for: command).parse(words)
    try DiaryOperations().warningOfFailedBackup { try command.run(arguments, $0) }
  }

  private static func printHelp() throws {
    let width = commands.reduce(0) { max($0, $1.name.count) } + 2
    try Terminal.print(
      [
        tr("Usage:"), "  health-beat [--add | --open FILE… | --demo]",
        "  health-beat COMMAND [OPTION…]", "",
        tr("A private weight diary. Without a command, it opens its window."), "",
        "  --add   " + tr("Open the window at a new weigh-in"),
        "  --open  " + tr("Open the window at the import of some files"),
        "  --demo  " + tr("Open the window on a throwaway diary of made-up weigh-ins"), "",
        tr("Commands:"),
      ]
        + commands.map {
          "  \($0.name)\(String(repeating: " ", count: width - $0.name.count))\($0.summary)"
        }
        + ["", tr("“health-beat COMMAND --help” shows a command’s options and an example.")])
  }
}

extension DiaryOperations {
  /// The diary, after a check of the whole file. A command has no later chance to tell of damage.
  func verifiedDiary() throws -> Diary {
    try verify()
    return try diary()
  }

  func unit() throws -> WeightUnit { try settings().unit ?? Conventions.current.weightUnit }
}
