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
    return try Terminal.print([reason, plan.keptRecordsRemark].compactMap { $0 })
  }
  try Terminal.print(plan.lines(unit: try operations.unit()))
  let caution = try operations.caution(aboutRestoring: plan.origin)
  guard try mayGoAhead(arguments, despite: caution) else { return }
  let change = try Terminal.showingProgress(tr("Restoring…")) { progress in
    try operations.backups.restore(plan, progress: progress)
  }
  if change != nil {
    try Terminal.print(tr("Restored. “{command}” takes it back.", operations.command("undo")))
  }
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
  private static let mostListed = 10

  fileprivate func lines(unit: WeightUnit) -> [String] {
    let entryLines = lines(of: entries, titles: entryTitles) { entry in
      Terminal.line(entry.id, entry.weighIn, unit: unit)
    }
    return entryLines + lines(of: records, titles: records.titles, line: Terminal.line)
      + remarks
  }

  private func lines<Item>(
    of changes: ItemChanges<Item>, titles: ChangeTitles, line: (Item) -> String
  ) -> [String] {
    func list<Element>(_ title: String, _ elements: [Element], lines: (Element) -> [String])
      -> [String]
    {
      guard !elements.isEmpty else { return [] }
      let ellipsis = elements.count > Self.mostListed ? ["…"] : []
      let listed = elements.prefix(Self.mostListed).flatMap(lines) + ellipsis
      return [title] + listed.map { "  " + $0 }
    }

    let removed = list(titles.removed, changes.removed) { [line($0)] }
    let changed = list(titles.changed, changes.changed) { edit in
      [tr("Afterwards: {new}", line(edit.new)), tr("Now: {old}", line(edit.old))]
    }
    return removed + changed + list(titles.added, changes.added) { [line($0)] }
  }
}
