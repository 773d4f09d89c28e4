import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// A backup that the user wants to restore.
struct RestoreRequest: Sendable {
  let path: String
  /// Whether to bring back only what the diary lacks, and to remove or change nothing.
  var isMissingOnly = false
}

/// Says what restoring a backup will change, and restores it when the user agrees.
@MainActor
final class RestoreDialog: Owner {
  let lifetime = Lifetime()
  /// Emitted with the backup's path if the diary is damaged, and so must be recovered instead.
  let recoveryRequested = Signal<String>()
  /// Emitted with the backup's path once it has been restored.
  let restored = Signal<String>()
  /// Emitted if the user would rather have the backup as a new person.
  let newPersonRequested = Signal<NewPersonSource>()
  let restoreOfEveryoneRequested = Signal<Void>()

  private let session: Session
  private let dialogs: DialogStack
  private let feedback: Feedback
  private let undo: UndoController
  private let nameLabel = Label(styles: "title-3", wraps: true)
  private let remarkLabel = Label(remark: "")
  private let cautionLabel = Label(styles: "caution", wraps: true)
  private let newPersonButton = Button(tr("Add as a New Person…"))
  private let everyoneButton = Button(tr("Restore Everyone…"))
  private let changesView = ChangesView()
  private let dialog: Dialog
  private var plan: RestorePlan?

  init(session: Session, dialogs: DialogStack, feedback: Feedback, undo: UndoController) {
    self.session = session
    self.dialogs = dialogs
    self.feedback = feedback
    self.undo = undo
    let heading = Box(column: [nameLabel, remarkLabel], spacing: 3)
    dialog = Dialog(
      in: dialogs, title: tr("Restore"), confirm: tr("Restore"), width: 480,
      body: [heading, cautionLabel, newPersonButton, changesView.box, everyoneButton])
    dialog.confirmButton.onClick(owner: self) { $0.restore() }
    everyoneButton.onClick(owner: self) { $0.restoreOfEveryoneRequested.emit() }
    newPersonButton.onClick(owner: self) { restore in
      guard let plan = restore.plan else { return }
      restore.newPersonRequested.emit(.backup(path: plan.path, plan.origin.profile))
    }
  }

  func open(_ request: RestoreRequest) {
    session.perform(owner: self) { operations in
      let plan = try operations.backups.planRestore(from: request.path)
      return (
        plan: request.isMissingOnly ? plan.missingOnly : plan,
        caution: try operations.caution(aboutRestoring: plan.origin),
        isAlone: !operations.household.hasEverGrown
      )
    } then: { restore, result in
      switch result {
      case .success(let found):
        restore.show(found.plan, caution: found.caution, isAlone: found.isAlone)
      case .failure(StoreError.damaged): restore.recoveryRequested.emit(request.path)
      case .failure(let error): restore.feedback.showFailure(error)
      }
    }
  }

  private func show(_ plan: RestorePlan, caution: OwnerCaution?, isAlone: Bool) {
    self.plan = plan
    cautionLabel.show(caution?.text)
    newPersonButton.isVisible = caution?.isOfStranger == true
    // On a new computer, only this button leads from one of a household's backups to the others.
    let isOfHousehold = plan.origin.profile.name != nil || Backups.isFirstAmongEveryone(plan.path)
    everyoneButton.isVisible = isAlone && isOfHousehold
    let sections = ChangeSection.all(in: plan, diary: session.diary)
    nameLabel.text = plan.backupName
    remarkLabel.text = remarks(on: plan).joined(separator: " ")
    changesView.show(sections)
    let spoken =
      [nameLabel.text, caution?.text].compactMap { $0 } + sections.map(\.title) + [remarkLabel.text]
    dialog.card.setAccessibleDescription(spoken.joined(separator: ". "))

    let isRisky = plan.removesAnything || caution != nil
    dialog.confirmButton.isSensitive = !plan.isEmpty
    dialog.confirmButton.setStyle("suggested-action", !isRisky)
    dialog.confirmButton.setStyle("destructive-action", isRisky)
    dialog.open()
  }

  private func remarks(on plan: RestorePlan) -> [String] {
    let recordRemarks = [plan.keptRecordsRemark].compactMap { $0 }
    guard !plan.isEmpty else { return [tr("Restoring it would change nothing.")] + recordRemarks }
    let syncRemarks = plan.isSynced ? [tr("The same will happen on every synced device.")] : []
    return [tr("Undo takes it back.")] + recordRemarks + syncRemarks
  }

  private func restore() {
    guard let plan else { return }
    dialog.confirmButton.isSensitive = false
    session.perform(owner: self) {
      try $0.backups.restore(plan)
    } then: { restore, result in
      restore.dialog.confirmButton.isSensitive = true
      if result.failure == nil {
        restore.dialogs.closeAll()
        restore.restored.emit(plan.path)
      }
      restore.undo.offerUndo(of: result, message: tr("Backup restored"))
    }
  }
}
