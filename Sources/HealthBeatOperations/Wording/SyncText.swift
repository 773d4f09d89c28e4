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
    case .heldBack(let path, let deviceName):
      tr(
        "The weigh-ins from “{device}” seem to be another person’s, so “{file}” was held back. Two people need two sync folders.",
        deviceName, path)
    }
  }
}

extension SyncStatus {
  /// What went wrong in the last round, one line for each thing. Nil if nothing did.
  package var troubleText: String? {
    let lines = failure.map { [$0.explanation] } ?? warnings.map(\.message)
    return lines.isEmpty ? nil : lines.joined(separator: "\n")
  }
}
