import HealthBeatModel
import HealthBeatStore
import HealthBeatWording
import Platform

extension SyncWarning {
  package var message: String {
    switch self {
    case .damaged(let path):
      tr(
        "“{file}” is incomplete or damaged, and was passed over. It will be read once it is whole.",
        path)
    case .newerVersion(let path): newerFileMessage(path)
    case .unreadable(let error): error.message
    case .placeholder(let path):
      tr(
        "“{file}” is only a placeholder, which Nextcloud has not downloaded. In Nextcloud, make the folder always available locally.",
        path)
    case .unaccompanied(let path):
      tr(
        "“{file}” has measurements and events from a new computer whose weigh-ins have not arrived. It will be read once they have.",
        path)
    case .heldBack(let path, let deviceName):
      tr(
        "The weigh-ins from “{device}” seem to be another person’s, so “{file}” was held back.",
        deviceName, path)
    }
  }
}

extension SyncStatus {
  /// What went wrong in the last round, one line for each thing, or nil if nothing did. Files that
  /// are held back are left out, and so is damage to the diary, as each has a remedy of its own.
  package var troubleText: String? {
    if let failure { return failure.isDamage ? nil : failure.explanation }
    let lines = warnings.filter { $0.heldBackDeviceName == nil }.map(\.message)
    return lines.isEmpty ? nil : lines.joined(separator: "\n")
  }
}

/// Says whose weigh-ins sync has held back.
package func heldBackText(deviceNames: [String]) -> String {
  tr(
    "The weigh-ins from “{device}” seem to be another person’s, and were not merged.",
    deviceNames.joined(separator: ", "))
}

extension JoinPreview {
  package var headline: String {
    effect.added.isEmpty
      ? tr("No new weigh-ins")
      : trn("{count} new weigh-in", "{count} new weigh-ins", effect.added.count)
  }

  /// Says which computers the weigh-ins are from, and which dates they span.
  package var sourceText: String {
    let names = deviceNames.isEmpty ? nil : tr("From {names}", deviceNames.joined(separator: ", "))
    let span = History(effect.added).days.map { "\($0.lowerBound.text) – \($0.upperBound.text)" }
    return [names, span].compactMap { $0 }.joined(separator: "\n")
  }

  /// Nil unless the weights seem to be another person's.
  package var cautionText: String? {
    guard seemsToBeAnotherPerson else { return nil }
    return tr(
      "These weights seem to be another person’s. Merging would mix the two diaries, on every computer."
    )
  }

  /// Sentences about what else merging does.
  package var remarks: [String] {
    var remarks: [String] = []
    if outgoingCount > 0 {
      remarks.append(
        trn(
          "{count} weigh-in of yours will go to the other computers.",
          "{count} weigh-ins of yours will go to the other computers.", outgoingCount))
    }
    if outgoingRecordCount > 0 {
      remarks.append(
        trn(
          "{count} measurement or event of yours will go to the other computers.",
          "{count} measurements and events of yours will go to the other computers.",
          outgoingRecordCount))
    }
    if outgoingCount + outgoingRecordCount > 0 { remarks.append(tr("A backup is made first.")) }
    if unreadableFileCount > 0 {
      remarks.append(
        trn(
          "{count} file cannot be read yet, and is not counted here.",
          "{count} files cannot be read yet, and are not counted here.", unreadableFileCount))
    }
    return remarks
  }
}
