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
        Option("missing-only", help: tr("Only bring back what the diary lacks")),
        Option("dry-run", help: tr("Show what would happen, and change nothing")),
        Option("yes", help: tr("Do not ask first")),
      ]
    ) { arguments, operations in
      do {
        try restoreBackup(arguments, operations)
      } catch StoreError.damaged {
        try recoverWithBackup(arguments, operations)
      }
    }
  }
}

private func restoreBackup(_ arguments: Arguments, _ operations: DiaryOperations) throws {
  let wholePlan = try operations.backups.planRestore(from: arguments.operands[0])
  let plan = arguments.has("missing-only") ? wholePlan.missingOnly : wholePlan
  guard !plan.isEmpty else {
    let reason =
      wholePlan.isEmpty
      ? tr("The diary is the same as the backup already.")
      : tr("The diary lacks nothing that the backup has.")
    return try Terminal.print(reason)
  }
  try Terminal.print(plan.lines(unit: try operations.unit()))
  guard try mayGoAhead(arguments) else { return }
  let change = try Terminal.showingProgress(tr("Restoring…")) { progress in
    try operations.backups.restore(plan, progress: progress)
  }
  if change != nil { try Terminal.print(tr("Restored. “health-beat undo” takes it back.")) }
}

private func recoverWithBackup(_ arguments: Arguments, _ operations: DiaryOperations) throws {
  try Terminal.print(
    tr(
      "The diary is damaged. It will be set aside, and the backup merged with all that can be recovered. No entry will be removed."
    ))
  guard try mayGoAhead(arguments) else { return }
  let report = try operations.recovery.recover(including: arguments.operands[0])
  try Terminal.print([report.headline] + report.details)
}

/// Returns false for a dry run. A person at a terminal is asked first, and a "no" throws.
private func mayGoAhead(_ arguments: Arguments) throws -> Bool {
  if arguments.has("dry-run") { return false }
  let isAtTerminal = isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1
  if arguments.has("yes") || !isAtTerminal { return true }
  try Output.standard { try $0.write(tr("Go ahead? [y/N]") + " ") }
  let answer = readLine()?.trimmed.lowercased() ?? ""
  let translatedYes = trc("the letter for yes in [y/N]", "y")
  guard answer.hasPrefix("y") || answer.hasPrefix(translatedYes) else {
    throw Failure(tr("Cancelled."))
  }
  return true
}

extension RestorePlan {
  fileprivate func lines(unit: WeightUnit) -> [String] {
    let mostEntriesListed = 10
    let lists = sections.flatMap { section in
      let listed = section.entries.prefix(mostEntriesListed).map { entry in
        "  " + Terminal.line(entry.id, entry.weighIn, unit: unit)
      }
      let ellipsis = section.entries.count > listed.count ? ["  …"] : []
      return [section.title] + listed + ellipsis
    }
    return lists + remarks
  }
}
