import CGLib
import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

extension Command {
  static var sync: Command {
    Command(
      name: "sync", summary: tr("Run one round with the sync folder"), example: "sync",
      options: [
        Option("accept", help: tr("Also merge files that were held back as another person’s")),
        .json,
      ]
    ) { arguments, operations in
      guard let round = try operations.sync.run(acceptingHeldBack: arguments.has("accept")) else {
        throw Failure(tr("Sync is off. Choose a folder with “health-beat set sync-folder FOLDER”."))
      }
      for warning in round.warningLines { Terminal.warn(warning) }
      if arguments.has("json") {
        let devices = operations.sync.status().otherDevices
        try Terminal.print(round.json(devices: devices).description)
      } else {
        try Terminal.print([round.summary] + round.snapshotLines + round.conflictLines)
      }
    }
  }
}

extension SyncRound {
  fileprivate var summary: String {
    guard !effect.isEmpty else { return tr("Synced. Nothing new has arrived.") }
    return tr(
      "Synced. Entries added: {added}, changed: {changed}, removed: {removed}. Settings changed: {settings}.",
      effect.added.count.text, effect.changed.count.text, effect.removed.count.text,
      effect.settings.count.text)
  }

  fileprivate var warningLines: [String] {
    let wayToAccept = tr("If they are yours, merge them with “health-beat sync --accept”.")
    return warnings.map { warning in
      warning.heldBackDeviceName == nil ? warning.message : "\(warning.message) \(wayToAccept)"
    }
  }

  /// Says why a snapshot was taken, and how to go back to it.
  fileprivate var snapshotLines: [String] {
    guard let snapshot else { return [] }
    guard removedMany else {
      return [
        tr("A new computer has joined. To go back to the diary as it was before:"),
        "  health-beat restore \(shellQuoted(snapshot.path))",
      ]
    }
    return [
      trn(
        "Another computer has removed {count} entry. To bring it back:",
        "Another computer has removed {count} entries. To bring them back:", effect.removed.count),
      "  health-beat restore --missing-only \(shellQuoted(snapshot.path))",
    ]
  }

  fileprivate var conflictLines: [String] {
    let conflicts = effect.conflicts
    guard !conflicts.isEmpty else { return [] }
    let mostEntriesListed = 10
    let heading = trn(
      "{count} entry was changed on two computers, and one edit was set aside. “health-beat conflicts” shows it.",
      "{count} entries were changed on two computers, and edits were set aside. “health-beat conflicts” shows them.",
      conflicts.count)
    let listed = conflicts.prefix(mostEntriesListed).map { "  \($0.entry.id)  \($0.entry.date)" }
    return [heading] + listed
  }

  fileprivate func json(devices: [OtherDevice]) -> JSON {
    .object([
      "added": JSON(effect.added.count),
      "changed": JSON(effect.changed.count),
      "removed": JSON(effect.removed.count),
      "settings": JSON(effect.settings.count),
      "sent": JSON(hasSent),
      "devices": .array(devices.map { JSON($0.name) }),
      "warnings": .array(warningLines.map { JSON($0) }),
      "heldBack": .array(warnings.compactMap(\.heldBackDeviceName).map { JSON($0) }),
      "setAside": .array(effect.conflicts.map { JSON($0.entry.id.description) }),
      "snapshot": JSON(snapshot?.path),
    ])
  }
}

/// Returns the text as one word for a shell.
private func shellQuoted(_ text: String) -> String { String(taking: g_shell_quote(text)) ?? text }
