import GTKSupport
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// Lists the snapshots, and backs up to or restores from a file.
@MainActor
final class BackupsDialog {
  private unowned let owner: MainWindow
  private let list = RowList(named: tr("Snapshots"))
  private let none = Label(
    tr("There are no snapshots yet."), styles: "faint", "card", "panel", wraps: true)
  private let dialog: Dialog
  private let backUpButton = Button(tr("Back Up to a File…"))
  private lazy var restoring = RestoreDialog(in: owner)

  init(in owner: MainWindow) {
    self.owner = owner
    let restoreButton = Button(tr("Restore from a File…"))
    dialog = Dialog(
      in: owner.dialogs, title: tr("Backups"), width: 480,
      body: [
        Columns([backUpButton, restoreButton]).box,
        Box(
          section: tr("Snapshots"),
          remark: tr(
            "One is taken on each day that you make a change, and before every import and restore."),
          list, none),
      ])
    backUpButton.onClick { [unowned self] in backUp() }
    restoreButton.onClick { [unowned self] in
      self.owner.window.choose(.file, title: tr("Restore")) { [unowned self] in
        restoring.open($0[0])
      }
    }
  }

  func open() {
    owner.session.perform {
      try $0.backups.snapshots()
    } then: { [unowned self] result in
      let snapshots = (try? result.get()) ?? []
      list.setRows(snapshots.map(row))
      none.isVisible = snapshots.isEmpty
      dialog.open(focusing: backUpButton)
      dialog.showFailure(result.failure ?? owner.session.backupFailure.map { Failure($0) })
    }
  }

  private func row(for snapshot: Snapshot) -> Widget {
    let restore = Button(tr("Restore…"))
    restore.setAccessibleName(tr("Restore the snapshot of {date}", snapshot.moment.text))
    restore.onClick { [unowned self] in restoring.open(snapshot.path) }
    let count = trn("{count} entry", "{count} entries", snapshot.entryCount)
    return ActionRow(
      snapshot.moment.text, subtitle: "\(count) · \(snapshot.reason.text)", suffix: restore)
  }

  private func backUp() {
    let name = "\(tr("Weight Diary")) \(owner.session.today).sqlite"
    owner.window.choose(.newFile(name: name), title: tr("Back Up")) { [unowned self] paths in
      owner.session.perform {
        try $0.backups.backUp(to: paths[0])
      } then: { [unowned self] result in
        guard case .success(let count) = result else { return dialog.showFailure(result.failure) }
        dialog.close()
        owner.toasts.show(
          trn(
            "Backed up {count} entry to “{file}”.", "Backed up {count} entries to “{file}”.", count,
            Files.name(of: paths[0])))
      }
    }
  }
}
