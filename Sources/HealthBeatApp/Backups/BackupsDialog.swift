import GTKSupport
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// The one place for keeping the diary safe: sync, the backup folder, and backing up and restoring.
@MainActor
final class BackupsDialog: Owner {
  let lifetime = Lifetime()
  /// Emitted with the automatic backup or the file that the user wants to restore.
  let restoreRequested = Signal<RestoreRequest>()
  let backupOfEveryoneRequested = Signal<Void>()
  let restoreOfEveryoneRequested = Signal<Void>()
  /// Nil for a diary that must never be synced.
  let syncRows: SyncRows?

  private let session: Session
  private let feedback: Feedback
  private let folderRow: ActionRow
  private let chooseFolderButton: Button
  private let stopCopyingButton: Button
  private let errorLabel: Label
  /// The rows that act on the diary in view alone.
  private let personalRows: [ActionRow]
  private let everyoneGroup: RowGroup
  private let automaticGroup: RowGroup
  private var automaticRows: [ActionRow] = []
  private let dialog: Dialog

  init(session: Session, sync: SyncScheduler?, dialogs: DialogStack, feedback: Feedback) {
    let interface = Interface("backups")
    self.session = session
    self.feedback = feedback
    syncRows = sync.map { SyncRows(sync: $0, in: interface) }
    folderRow = interface["backup-folder-row"]
    chooseFolderButton = interface["choose-backup-folder"]
    stopCopyingButton = interface["stop-copying"]
    errorLabel = interface["backup-error"]
    personalRows = [interface["back-up-row"], interface["restore-row"]]
    everyoneGroup = interface["everyone-group"]
    automaticGroup = interface["automatic-group"]
    let body: Box = interface["body"]
    dialog = Dialog(in: dialogs, title: tr("Backups and Sync"), width: 500, body: [body])

    let syncGroup: RowGroup = interface["sync-group"]
    let backUpButton: Button = interface["back-up"]
    let restoreButton: Button = interface["restore-file"]
    syncGroup.isVisible = sync != nil
    chooseFolderButton.setAccessibleName(tr("Choose Backup Folder"))
    backUpButton.setAccessibleName(tr("Back Up to a File…"))
    restoreButton.setAccessibleName(tr("Restore from a File…"))
    chooseFolderButton.onClick(owner: self) { $0.chooseFolder() }
    stopCopyingButton.onClick(owner: self) { backups in
      backups.chooseFolderButton.focus()  // The button that has the focus is about to be hidden.
      backups.setFolder(nil)
    }
    backUpButton.onClick(owner: self) { $0.chooseDestination() }
    restoreButton.onClick(owner: self) { $0.chooseFileToRestore() }
    let backUpEveryoneButton: Button = interface["back-up-everyone"]
    let restoreEveryoneButton: Button = interface["restore-everyone"]
    backUpEveryoneButton.setAccessibleName(tr("Back Up Everyone…"))
    restoreEveryoneButton.setAccessibleName(tr("Restore Everyone…"))
    backUpEveryoneButton.onClick(owner: self) { $0.backupOfEveryoneRequested.emit() }
    restoreEveryoneButton.onClick(owner: self) { $0.restoreOfEveryoneRequested.emit() }
    syncRows?.failed.connect(owner: self) { backups, error in backups.dialog.showFailure(error) }
  }

  /// `person` is whose diary is in view, or nil for someone who is alone.
  func open(for person: Person?) {
    everyoneGroup.isVisible = person != nil
    for row in personalRows { row.subtitle = person.map { tr("Only {name}", $0.label) } ?? "" }
    reload(after: { _ in })
  }

  // MARK: Automatic backups

  /// Runs a job, and then shows the dialog with the backups as they are afterwards.
  private func reload(after job: @escaping @Sendable (Backups) throws -> Void) {
    session.perform(owner: self) { operations in
      try job(operations.backups)
      return try operations.backups.snapshots()
    } then: { backups, result in
      if let snapshots = try? result.get() { backups.list(snapshots) }
      backups.showFolder()
      backups.dialog.open()
      backups.dialog.showFailure(result.failure)
    }
  }

  private func showFolder() {
    let folder = session.backupFolder
    folderRow.subtitle = folder.map(Files.name(of:)) ?? tr("Only beside the diary")
    folderRow.tooltip = folder ?? ""
    stopCopyingButton.isVisible = folder != nil
    errorLabel.show(session.saveWarnings.first?.message)
  }

  private func list(_ snapshots: [Snapshot]) {
    for row in automaticRows { automaticGroup.remove(row) }
    automaticRows = snapshots.map(makeRow)
    for row in automaticRows { automaticGroup.append(row) }
    automaticGroup.isVisible = !snapshots.isEmpty
  }

  private func makeRow(for snapshot: Snapshot) -> ActionRow {
    let button = Button(tr("Restore…"))
    button.setAccessibleName(tr("Restore the backup of {date}", snapshot.moment.text))
    button.onClick(owner: self) { $0.restoreRequested.emit(RestoreRequest(path: snapshot.path)) }
    let count = trn("{count} weigh-in", "{count} weigh-ins", snapshot.entryCount)
    return ActionRow(
      snapshot.moment.text, subtitle: "\(count) · \(snapshot.reason.text)", suffix: button)
  }

  private func chooseFolder() {
    dialog.card.choose(.folder, title: tr("Choose Backup Folder"), owner: self) { backups, path in
      backups.setFolder(path)
    }
  }

  private func setFolder(_ path: String?) { reload { try $0.setFolder(path) } }

  // MARK: The user's own backups

  private func chooseFileToRestore() {
    dialog.card.choose(.file, title: tr("Restore"), owner: self) { backups, path in
      backups.restoreRequested.emit(RestoreRequest(path: path))
    }
  }

  private func chooseDestination() {
    let choice = FileChoice.newFile(
      suggestedName: session.suggestedFileName(tr("Weight Diary"), suffix: "sqlite"))
    dialog.card.choose(choice, title: tr("Back Up"), owner: self) { backups, path in
      backups.backUp(to: path)
    }
  }

  private func backUp(to path: String) {
    session.perform(owner: self) {
      try $0.backups.backUp(to: path)
    } then: { backups, result in
      switch result {
      case .success(let count):
        backups.dialog.close()
        backups.feedback.toasts.show(
          trn(
            "Backed up {count} weigh-in to “{file}”", "Backed up {count} weigh-ins to “{file}”",
            count, Files.name(of: path)))
      case .failure(let error):
        backups.dialog.showFailure(error)
      }
    }
  }
}
