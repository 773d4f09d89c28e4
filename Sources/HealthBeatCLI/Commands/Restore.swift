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
        Option("everyone", help: tr("Take FILE as a folder of backups, and restore each person")),
      ], isForHousehold: true
    ) { arguments, operations in
      if arguments.has("everyone") { return try restoreEveryone(arguments, operations.household) }
      try operations.household.requirePresent(operations.personID)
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
  let caution = try operations.caution(aboutRestoring: plan.origin)
  guard try mayGoAhead(arguments, despite: caution) else { return }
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
  let caution = try operations.caution(
    aboutRestoring: operations.backups.origin(of: arguments.operands[0]))
  guard try mayGoAhead(arguments, despite: caution) else { return }
  let report = try operations.recovery.recover(including: arguments.operands[0])
  try Terminal.print([report.headline] + report.details)
}

private func restoreEveryone(_ arguments: Arguments, _ household: Household) throws {
  guard !arguments.has("missing-only") else {
    throw Failure(
      badInput: tr("{option} cannot be combined with {other}.", "--everyone", "--missing-only"))
  }
  let plan = try household.planRestoreOfEveryone(from: arguments.operands[0])
  for part in plan.parts {
    try Terminal.print([part.name] + part.summary.split(separator: "\n").map { "  \($0)" })
  }
  if !plan.isEmpty, try mayGoAhead(arguments) {
    try household.restore(plan)
    try Terminal.print(plan.remarks.joined(separator: " "))
  }
  for part in plan.parts { _ = try part.plan.get() }
}

/// Returns false for a dry run. A person at a terminal is asked first, and a "no" throws. A script
/// goes ahead unasked, unless there is a caution.
private func mayGoAhead(_ arguments: Arguments, despite caution: OwnerCaution? = nil) throws -> Bool
{
  if let caution { Terminal.warn(caution.text) }
  if arguments.has("dry-run") { return false }
  if Terminal.canAsk || caution != nil { try Terminal.requireConsent(arguments) }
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
