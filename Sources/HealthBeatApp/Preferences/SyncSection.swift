import GTKSupport
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// The part of Preferences that chooses the sync folder, and shows how sync is going.
@MainActor
final class SyncSection: Owner {
  let lifetime = Lifetime()
  let box: Box
  /// Emitted after a folder is chosen or sync is stopped, with the error if that failed.
  let folderChangeFinished = Signal<(any Error)?>()

  private let sync: SyncScheduler
  private let folderRow: ActionRow
  private let lastSyncRow: ActionRow
  private let errorLabel = Label(styles: "error", wraps: true)
  private let chooseButton = Button(tr("Choose…"))
  private let syncNowButton = Button(tr("Sync Now"))
  private let stopButton = Button(tr("Stop Syncing"))

  init(sync: SyncScheduler) {
    self.sync = sync
    folderRow = ActionRow("", suffix: chooseButton)
    lastSyncRow = ActionRow("", suffix: syncNowButton)
    let list = BoxedList(accessibleName: tr("Sync"))
    list.setRows([folderRow, lastSyncRow])
    let remark = tr(
      "Choose the same folder on each computer: one that Syncthing, Nextcloud or the like already carries. The files in it are not encrypted."
    )
    box = Box(section: tr("Sync"), remark: remark, list, errorLabel, stopButton)
    chooseButton.setAccessibleName(tr("Choose Sync Folder"))

    chooseButton.onClick(owner: self) { $0.chooseFolder() }
    syncNowButton.onClick(owner: self) { $0.sync.syncNow() }
    stopButton.onClick(owner: self) { section in
      section.chooseButton.focus()  // The button that has the focus is about to be hidden.
      section.setFolder(nil)
    }
    sync.statusUpdated.connect(owner: self) { section in
      if section.box.isMapped { section.update() }
    }
    box.onMap(owner: self) { $0.update() }
    update()
  }

  private func chooseFolder() {
    box.choose(.folder, title: tr("Choose Sync Folder"), owner: self) { section, path in
      section.setFolder(path)
    }
  }

  private func setFolder(_ path: String?) {
    sync.setFolder(path, owner: self) { section, error in section.folderChangeFinished.emit(error) }
  }

  private func update() {
    let status = sync.status
    let folder = status?.folder
    folderRow.show(tr("Folder"), subtitle: folder.map(Files.name(of:)) ?? tr("Sync is off"))
    folderRow.tooltip = folder ?? ""

    let deviceNames = status?.otherDevices.map(\.name) ?? []
    let devicesText =
      deviceNames.isEmpty
      ? tr("No other computer yet") : tr("With {names}", deviceNames.joined(separator: ", "))
    let lastSyncText = status?.lastSync.map { "\($0.text)\n\(devicesText)" }
    lastSyncRow.show(tr("Last sync"), subtitle: lastSyncText ?? tr("Not yet"))
    lastSyncRow.isVisible = folder != nil
    stopButton.isVisible = folder != nil
    errorLabel.show(status?.troubleText)
  }
}
