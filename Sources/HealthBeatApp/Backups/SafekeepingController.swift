import GTKSupport
import HealthBeatModel
import HealthBeatStore
import Platform

/// Connects the warning banner and the dialogs for backups, sync and recovery. Each dialog is built
/// when it is first needed.
@MainActor
final class SafekeepingController: Owner {
  let lifetime = Lifetime()
  /// Emitted when the user wants to see an entry that has an edit set aside.
  let entryRequested = Signal<EntryRequest>()

  private let session: Session
  private let sync: SyncScheduler?
  private let dialogs: DialogStack
  private let feedback: Feedback
  private let undo: UndoController
  private let bannerSlot: Box
  private let banner: WarningBanner

  private lazy var backupsDialog = makeBackupsDialog()
  private lazy var restoreDialog = makeRestoreDialog()
  private lazy var recoveryDialog = RecoveryDialog(
    session: session, dialogs: dialogs, feedback: feedback)
  private lazy var joinDialog = sync.map { sync in
    JoinDialog(session: session, sync: sync, dialogs: dialogs, feedback: feedback)
  }

  /// `sync` is nil for a diary that must never be synced.
  init(
    session: Session, sync: SyncScheduler?, bannerSlot: Box, dialogs: DialogStack,
    feedback: Feedback, undo: UndoController
  ) {
    self.session = session
    self.sync = sync
    self.dialogs = dialogs
    self.feedback = feedback
    self.undo = undo
    self.bannerSlot = bannerSlot
    banner = WarningBanner(in: bannerSlot, session: session, sync: sync)
    banner.remedyRequested.connect(owner: self) { controller, warning in
      controller.offerRemedy(for: warning)
    }
    banner.update()
  }

  func openBackups() { backupsDialog.open() }

  private func offerRemedy(for warning: Warning) {
    switch warning {
    case .damaged: recoveryDialog.open()
    case .unreadable: break
    case .backupFailed, .syncTrouble: backupsDialog.open()
    case .removedBySync(let removal):
      restoreDialog.open(RestoreRequest(path: removal.snapshotPath, isMissingOnly: true))
    case .heldBack(_, let folder): joinDialog?.open(folder)
    case .syncFolderLost: chooseSyncFolder()
    case .editSetAside(let entry):
      sync?.dismissConflictNotice(for: entry.id)
      entryRequested.emit(.showDetails(.weighIn(entry)))
    }
  }

  private func chooseSyncFolder() {
    bannerSlot.choose(.folder, title: tr("Choose Sync Folder"), owner: self) { controller, path in
      controller.joinDialog?.open(path)
    }
  }

  private func makeBackupsDialog() -> BackupsDialog {
    let dialog = BackupsDialog(session: session, sync: sync, dialogs: dialogs, feedback: feedback)
    dialog.restoreRequested.connect(owner: self) { controller, request in
      controller.restoreDialog.open(request)
    }
    dialog.syncRows?.joinRequested.connect(owner: self) { controller, path in
      controller.joinDialog?.open(path)
    }
    return dialog
  }

  private func makeRestoreDialog() -> RestoreDialog {
    let dialog = RestoreDialog(session: session, dialogs: dialogs, feedback: feedback, undo: undo)
    dialog.recoveryRequested.connect(owner: self) { controller, path in
      controller.recoveryDialog.open(including: path)
    }
    dialog.restored.connect(owner: self) { controller, path in
      guard let sync = controller.sync, sync.notices.removal?.snapshotPath == path else { return }
      sync.dismissRemovalNotice()
    }
    return dialog
  }
}
