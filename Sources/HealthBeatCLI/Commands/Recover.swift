import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var recover: Command {
    Command(
      name: "recover", summary: tr("Rebuild a damaged diary from its snapshots and sync files"),
      example: "recover", options: [.json]
    ) { arguments, operations in
      let report = try operations.recovery.recover()
      if arguments.has("json") {
        try Terminal.print(report.json.description)
      } else {
        try Terminal.print([report.headline] + report.details)
      }
    }
  }
}

extension RecoveryReport {
  fileprivate var json: JSON {
    let wholeUntilText = wholeUntil.map { "\($0.date)T\($0.time?.description ?? "00:00:00")" }
    return .object([
      "entries": JSON(entryCount),
      "records": JSON(recordCount),
      "unreadable": JSON(unreadableCount),
      "wholeUntil": JSON(wholeUntilText),
      "snapshot": JSON(snapshot?.path),
      "passedOver": .array(snapshotsPassedOver.map { JSON($0.path) }),
      "keptAs": JSON(damagedFilePath),
    ])
  }
}
