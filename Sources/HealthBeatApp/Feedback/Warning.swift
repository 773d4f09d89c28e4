import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// Something about the diary, its backups or its sync that the user has to know.
enum Warning: Equatable {
  case damaged
  /// The diary cannot be read, for a cause that recovering it would not mend.
  case unreadable(message: String)
  case backupFailed(message: String)
  case removedBySync(SyncNotices.Removal)
  case heldBack(deviceNames: [String], folder: String)
  /// The Flatpak can no longer reach the sync folder, and the user has to choose it again.
  case syncFolderLost
  case syncTrouble
  case editSetAside(TimelineItem)

  /// Returns the most serious warning, or nil if all is well.
  static func mostSerious(
    readError: (any Error)?, saveWarnings: [SaveWarning], sync: SyncStatus?, notices: SyncNotices,
    diary: Diary
  ) -> Warning? {
    if let readError {
      return readError.isDamage ? .damaged : .unreadable(message: readError.explanation)
    }
    if let removal = notices.removal { return .removedBySync(removal) }
    if let item = notices.firstConflict(in: diary) { return .editSetAside(item) }
    if let warning = saveWarnings.first { return .backupFailed(message: warning.message) }
    guard let sync, let folder = sync.folder else { return nil }
    if case .accessLost = sync.failure as? ChosenFolderError { return .syncFolderLost }
    if !sync.heldBackDeviceNames.isEmpty {
      return .heldBack(deviceNames: sync.heldBackDeviceNames, folder: folder)
    }
    return sync.troubleText == nil ? nil : .syncTrouble
  }

  @MainActor static func mostSerious(of session: Session, sync: SyncScheduler?) -> Warning? {
    mostSerious(
      readError: session.readError, saveWarnings: session.saveWarnings, sync: sync?.status,
      notices: sync?.notices ?? SyncNotices(), diary: session.diary)
  }

  var message: String {
    switch self {
    case .damaged: tr("The diary is damaged or missing.")
    case .unreadable(let message), .backupFailed(let message): message
    case .removedBySync(let removal) where removal.recordCount > 0:
      trn(
        "Another computer has removed {count} item from the diary.",
        "Another computer has removed {count} items from the diary.",
        removal.entryCount + removal.recordCount)
    case .removedBySync(let removal):
      trn(
        "Another computer has removed {count} weigh-in.",
        "Another computer has removed {count} weigh-ins.", removal.entryCount)
    case .heldBack(let deviceNames, _): heldBackText(deviceNames: deviceNames)
    case .syncFolderLost: tr("Health Beat has lost its access to the sync folder.")
    case .syncTrouble: tr("Sync needs your attention.")
    case .editSetAside(.weighIn(let entry)):
      tr(
        "The weigh-in of {date} was changed on two computers. One edit was set aside.",
        entry.date.text)
    case .editSetAside(.event(let event)):
      tr(
        "The event of {date} was changed on two computers. One edit was set aside.",
        event.value.date.text)
    case .editSetAside(let measurement):
      tr(
        "A measurement of {date} was changed on two computers. One edit was set aside.",
        measurement.date.text)
    }
  }

  /// The title of the button that leads to a remedy. Nil if there is none.
  var buttonTitle: String? {
    switch self {
    case .damaged: tr("Recover…")
    case .unreadable: nil
    case .backupFailed, .syncTrouble: tr("Details")
    case .removedBySync: tr("Bring Back…")
    case .heldBack: tr("Review…")
    case .syncFolderLost: tr("Choose Again…")
    case .editSetAside: tr("Show")
    }
  }

  /// Whether this tells of something that is over, so that the user can put it away.
  var isDismissible: Bool {
    switch self {
    case .removedBySync, .editSetAside: true
    default: false
    }
  }
}

extension SyncNotices {
  /// Returns the first of the items with an edit set aside that is still in the diary.
  fileprivate func firstConflict(in diary: Diary) -> TimelineItem? {
    if let entry = conflictIDs.lazy.compactMap(diary.history.entry).first { return .weighIn(entry) }
    for id in recordConflictIDs {
      if let event = diary.records.events.last(where: { $0.id == id }) { return .event(event) }
      if let measurement = diary.records.measurements.last(where: { $0.id == id }) {
        return .measurements([measurement])
      }
    }
    return nil
  }
}
