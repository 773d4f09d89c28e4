import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

extension Command {
  static var snapshots: Command {
    Command(
      name: "snapshots", summary: tr("List the automatic backups, newest first"),
      example: "snapshots", options: [.json]
    ) { arguments, operations in
      let snapshots = try operations.backups.snapshots()
      if arguments.has("json") {
        try Terminal.print(array: snapshots.map(\.json))
      } else if snapshots.isEmpty {
        try Terminal.print(tr("There are no snapshots yet."))
      } else {
        try Terminal.print(table: snapshots.map(\.row))
      }
    }
  }
}

extension Snapshot {
  fileprivate var row: [String] {
    [moment.text, reason.text, trn("{count} entry", "{count} entries", entryCount), path]
  }

  fileprivate var json: JSON {
    .object([
      "date": JSON(moment.date), "time": JSON(moment.time?.description),
      "reason": JSON(reason.rawValue), "entries": JSON(entryCount), "file": JSON(path),
    ])
  }
}
