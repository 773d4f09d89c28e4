import Glibc
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var restore: Command {
    Command(
      name: "restore", operands: "FILE", operandCount: 1...1,
      summary: tr("Bring the diary back to a backup or a snapshot"),
      example: "restore ~/weight.sqlite --dry-run",
      options: [
        Option("dry-run", help: tr("Show what would happen, and change nothing")),
        Option("yes", help: tr("Do not ask first")),
      ]
    ) { arguments, operations in
      let file = arguments.operands[0]
      do {
        try restore(try operations.backups.planRestore(from: file), in: operations, arguments)
      } catch StoreError.damaged {
        try Terminal.print(
          tr(
            "The diary is damaged. It will be set aside, and the backup merged with all that can be recovered. No entry will be removed."
          ))
        guard try arguments.mayGoAhead() else { return }
        try Terminal.print(try operations.recovery.recover(including: file).lines)
      }
    }
  }

  private static func restore(
    _ plan: RestorePlan, in operations: DiaryOperations, _ arguments: Arguments
  ) throws {
    guard !plan.isEmpty else {
      return try Terminal.print(tr("The diary is the same as the backup already."))
    }
    try Terminal.print(plan.lines(unit: try operations.unit()))
    guard try arguments.mayGoAhead() else { return }
    let change = try Terminal.showingProgress(tr("Restoring…")) {
      try operations.backups.restore(plan, progress: $0)
    }
    if change != nil { try Terminal.print(tr("Restored. “health-beat undo” takes it back.")) }
  }
}

extension Arguments {
  /// False for a dry run. Only a person at a terminal is asked, and a refusal is a failure.
  fileprivate func mayGoAhead() throws -> Bool {
    guard !has("dry-run") else { return false }
    guard !has("yes"), isatty(STDIN_FILENO) == 1, isatty(STDOUT_FILENO) == 1 else { return true }
    try Output.standard { try $0.write(tr("Go ahead? [y/N]") + " ") }
    let answer = readLine()?.trimmed.lowercased() ?? ""
    let yes = trc("the letter for yes in [y/N]", "y")
    guard answer.hasPrefix("y") || answer.hasPrefix(yes) else { throw Failure(tr("Cancelled.")) }
    return true
  }
}

extension RestorePlan {
  fileprivate func lines(unit: WeightUnit) -> [String] {
    sections.flatMap { title, entries in
      let shown = entries.prefix(10).map { "  " + Terminal.line($0.id, $0.weighIn, unit: unit) }
      return [title] + shown + (entries.count > shown.count ? ["  …"] : [])
    } + remarks
  }
}
