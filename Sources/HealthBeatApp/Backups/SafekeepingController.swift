import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

/// Connects the warning banner and the dialogs for backups, sync and recovery. Each dialog is built
/// when it is first needed.
@MainActor
final class SafekeepingController: Owner {
  let lifetime = Lifetime()
  /// Emitted when the user wants to see an entry that has an edit set aside.
  let entryRequested = Signal<EntryRequest>()
  let personRequested = Signal<PersonRequest>()

  private let person: Person
  private let household: OpenHousehold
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
  private lazy var everyoneBackups = EveryoneBackups(
    household: household, dialogs: dialogs, feedback: feedback)
  private var joinDialogs: [PersonID: JoinDialog] = [:]

  init(
    of person: Person, in household: OpenHousehold, bannerSlot: Box, dialogs: DialogStack,
    feedback: Feedback, undo: UndoController
  ) {
    self.person = person
    self.household = household
    session = household.diary(of: person).session
    sync = household.diary(of: person).sync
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

  func openBackups() {
    backupsDialog.open(for: household.hasSeveralPeople ? household.person(person.id) : nil)
  }

  private func offerRemedy(for warning: Warning) {
    switch warning {
    case .damaged: recoveryDialog.open()
    case .unreadable: break
    case .backupFailed, .syncTrouble: openBackups()
    case .removedBySync(let removal):
      restoreDialog.open(RestoreRequest(path: removal.snapshotPath, isMissingOnly: true))
    case .heldBack(_, let folder): joinDialog(for: person)?.open(folder)
    case .syncFolderLost: chooseSyncFolder()
    case .editSetAside(let item):
      sync?.dismissConflictNotice(for: item.id)
      entryRequested.emit(.showDetails(item))
    }
  }

  private func chooseSyncFolder() {
    bannerSlot.choose(.folder, title: tr("Choose Sync Folder"), owner: self) { controller, path in
      controller.join(path)
    }
  }

  /// A folder is chosen for everyone. Only the diary that syncs at its top can meet another person's
  /// files there, so that is the one to preview, whoever is in view.
  private func join(_ folder: String) {
    let personAtTop = household.people.first { $0.syncsAtTop && $0.isSynced }
    joinDialog(for: personAtTop ?? person)?.open(folder)
  }

  /// Returns nil for a diary that must never be synced.
  private func joinDialog(for person: Person) -> JoinDialog? {
    if let dialog = joinDialogs[person.id] { return dialog }
    let diary = household.diary(of: person)
    guard let sync = diary.sync else { return nil }
    let dialog = JoinDialog(
      session: diary.session, sync: sync, dialogs: dialogs, feedback: feedback)
    dialog.newPersonRequested.connect(owner: self) { controller, found in
      controller.personRequested.emit(
        .add(.syncFolder(found.folder, besides: person.id, found.profile)))
    }
    joinDialogs[person.id] = dialog
    return dialog
  }

  private func makeBackupsDialog() -> BackupsDialog {
    let dialog = BackupsDialog(session: session, sync: sync, dialogs: dialogs, feedback: feedback)
    dialog.restoreRequested.connect(owner: self) { controller, request in
      controller.restoreDialog.open(request)
    }
    dialog.backupOfEveryoneRequested.connect(owner: self) { $0.everyoneBackups.backUp() }
    dialog.restoreOfEveryoneRequested.connect(owner: self) {
      $0.everyoneBackups.chooseFolderToRestore()
    }
    dialog.syncRows?.reviewRequested.connect(owner: self) { controller, path in
      controller.joinDialog(for: controller.person)?.open(path)
    }
    dialog.syncRows?.joinRequested.connect(owner: self) { controller, path in
      controller.join(path)
    }
    return dialog
  }

  private func makeRestoreDialog() -> RestoreDialog {
    let dialog = RestoreDialog(session: session, dialogs: dialogs, feedback: feedback, undo: undo)
    dialog.recoveryRequested.connect(owner: self) { controller, path in
      controller.recoveryDialog.open(including: path)
    }
    dialog.newPersonRequested.connect(owner: self) { $0.personRequested.emit(.add($1)) }
    dialog.restoreOfEveryoneRequested.connect(owner: self) {
      $0.everyoneBackups.chooseFolderToRestore()
    }
    dialog.restored.connect(owner: self) { controller, path in
      guard let sync = controller.sync, sync.notices.removal?.snapshotPath == path else { return }
      sync.dismissRemovalNotice()
    }
    return dialog
  }
}
