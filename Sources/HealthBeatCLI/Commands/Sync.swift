import HealthBeatExchange
import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var sync: Command {
    Command(
      name: "sync", summary: tr("Run one round with the sync folder"), example: "sync",
      options: [.json]
    ) { arguments, operations in
      guard let round = try operations.sync.sync() else {
        throw Failure(tr("Sync is off. Choose a folder with “health-beat set sync-folder FOLDER”."))
      }
      for warning in round.warnings { Terminal.warn(warning) }
      let devices = operations.sync.syncStatus().otherDevices.map(\.name)
      try Terminal.print(arguments.has("json") ? round.json(devices).description : round.summary)
    }
  }
}

extension SyncRound {
  fileprivate var summary: String {
    guard !arrivals.isEmpty else { return tr("Synced. Nothing new has arrived.") }
    return tr(
      "Synced. Entries added: {added}, changed: {changed}, removed: {removed}. Settings changed: {settings}.",
      arrivals.added.text, arrivals.changed.text, arrivals.removed.text, arrivals.settings.text)
  }

  fileprivate func json(_ devices: [String]) -> JSON {
    .object([
      "added": JSON(arrivals.added), "changed": JSON(arrivals.changed),
      "removed": JSON(arrivals.removed), "settings": JSON(arrivals.settings), "sent": JSON(hasSent),
      "devices": .array(devices.map { JSON($0) }), "warnings": .array(warnings.map { JSON($0) }),
    ])
  }
}
