import GTKSupport
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// The rows of backups.ui that choose the sync folder, and show how sync is going.
@MainActor
final class SyncRows: Owner {
  let lifetime = Lifetime()
  /// Emitted with a folder that the user wants to sync with.
  let joinRequested = Signal<String>()
  /// Emitted with the folder whose held-back weigh-ins the user wants to look at.
  let reviewRequested = Signal<String>()
  /// Emitted if sync could not be turned off.
  let failed = Signal<any Error>()

  private let sync: SyncScheduler
  private let folderRow: ActionRow
  private let lastSyncRow: ActionRow
  private let heldBackRow: ActionRow
  private let errorLabel: Label
  private let chooseButton: Button
  private let stopButton: Button

  init(sync: SyncScheduler, in interface: Interface) {
    self.sync = sync
    folderRow = interface["sync-folder-row"]
    lastSyncRow = interface["last-sync-row"]
    heldBackRow = interface["held-back-row"]
    errorLabel = interface["sync-error"]
    chooseButton = interface["choose-sync-folder"]
    stopButton = interface["stop-sync"]
    let syncNowButton: Button = interface["sync-now"]
    let reviewButton: Button = interface["review"]
    chooseButton.setAccessibleName(tr("Choose Sync Folder"))

    chooseButton.onClick(owner: self) { $0.chooseFolder() }
    stopButton.onClick(owner: self) { $0.stop() }
    syncNowButton.onClick(owner: self) { $0.sync.syncNow() }
    reviewButton.onClick(owner: self) { rows in
      if let folder = rows.sync.status?.folder { rows.reviewRequested.emit(folder) }
    }
    sync.statusUpdated.connect(owner: self) { $0.update() }
    update()
  }

  private func chooseFolder() {
    folderRow.choose(.folder, title: tr("Choose Sync Folder"), owner: self) { rows, path in
      rows.joinRequested.emit(path)
    }
  }

  private func stop() {
    chooseButton.focus()  // The button that has the focus is about to be hidden.
    sync.setFolder(nil, owner: self) { rows, error in
      if let error { rows.failed.emit(error) }
    }
  }

  private func update() {
    let status = sync.status
    let folder = status?.folder
    folderRow.subtitle = folder.map(Files.name(of:)) ?? tr("Sync is off")
    folderRow.tooltip = folder ?? ""
    stopButton.isVisible = folder != nil

    let deviceNames = status?.otherDevices.map(\.name) ?? []
    let devicesText =
      deviceNames.isEmpty
      ? tr("No other computer yet") : tr("With {names}", deviceNames.joined(separator: ", "))
    lastSyncRow.subtitle = status?.lastSync.map { "\($0.text)\n\(devicesText)" } ?? tr("Not yet")
    if status?.ownFolder == nil { lastSyncRow.subtitle = tr("This person is kept out of sync") }
    lastSyncRow.isVisible = folder != nil

    let heldBackNames = status?.heldBackDeviceNames ?? []
    heldBackRow.subtitle = heldBackText(deviceNames: heldBackNames)
    heldBackRow.isVisible = !heldBackNames.isEmpty
    errorLabel.show(status?.troubleText)
  }
}
