import GTKSupport
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// Lists the snapshots, backs the diary up to a file, and lets the user pick a backup to restore.
@MainActor
final class BackupsDialog: Owner {
  let lifetime = Lifetime()
  /// Emitted with the path of the snapshot or the file that the user wants to restore.
  let restoreRequested = Signal<String>()

  private let session: Session
  private let feedback: Feedback
  private let backUpButton = Button(tr("Back Up to a File…"))
  private let restoreButton = Button(tr("Restore from a File…"))
  private let snapshotList = BoxedList(accessibleName: tr("Snapshots"))
  private let emptyLabel = Label(
    tr("There are no snapshots yet."), styles: "faint", "card", "panel", wraps: true)
  private let dialog: Dialog

  init(session: Session, dialogs: DialogStack, feedback: Feedback) {
    self.session = session
    self.feedback = feedback
    let remark = tr(
      "One is taken on each day that you make a change, and before every import and restore.")
    dialog = Dialog(
      in: dialogs, title: tr("Backups"), width: 480,
      body: [
        Box(foldingColumns: [backUpButton, restoreButton]),
        Box(section: tr("Snapshots"), remark: remark, snapshotList, emptyLabel),
      ])
    backUpButton.onClick(owner: self) { $0.chooseDestination() }
    restoreButton.onClick(owner: self) { $0.chooseFileToRestore() }
  }

  func open() {
    session.perform(owner: self) {
      try $0.backups.snapshots()
    } then: { backups, result in
      backups.show(result)
    }
  }

  private func show(_ result: Result<[Snapshot], any Error>) {
    let snapshots = (try? result.get()) ?? []
    snapshotList.setRows(snapshots.map(makeRow))
    emptyLabel.isVisible = snapshots.isEmpty
    dialog.open(focusing: backUpButton)
    dialog.showFailure(result.failure ?? session.saveWarnings.first.map { Failure($0.message) })
  }

  private func makeRow(for snapshot: Snapshot) -> Widget {
    let button = Button(tr("Restore…"))
    button.setAccessibleName(tr("Restore the snapshot of {date}", snapshot.moment.text))
    button.onClick(owner: self) { $0.restoreRequested.emit(snapshot.path) }
    let count = trn("{count} entry", "{count} entries", snapshot.entryCount)
    return ActionRow(
      snapshot.moment.text, subtitle: "\(count) · \(snapshot.reason.text)", suffix: button)
  }

  private func chooseFileToRestore() {
    dialog.card.choose(.file, title: tr("Restore"), owner: self) { backups, path in
      backups.restoreRequested.emit(path)
    }
  }

  private func chooseDestination() {
    let choice = FileChoice.newFile(suggestedName: "\(tr("Weight Diary")) \(session.today).sqlite")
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
            "Backed up {count} entry to “{file}”.", "Backed up {count} entries to “{file}”.", count,
            Files.name(of: path)))
      case .failure(let error):
        backups.dialog.showFailure(error)
      }
    }
  }
}
