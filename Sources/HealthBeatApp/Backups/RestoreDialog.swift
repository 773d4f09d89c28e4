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

  private let session: Session
  private let dialogs: DialogStack
  private let feedback: Feedback
  private let undo: UndoController
  private let nameLabel = Label(styles: "title-3", wraps: true)
  private let remarkLabel = Label(remark: "")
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
      body: [heading, changesView.box])
    dialog.confirmButton.onClick(owner: self) { $0.restore() }
  }

  func open(_ request: RestoreRequest) {
    session.perform(owner: self) { operations in
      let plan = try operations.backups.planRestore(from: request.path)
      return request.isMissingOnly ? plan.missingOnly : plan
    } then: { restore, result in
      switch result {
      case .success(let plan): restore.show(plan)
      case .failure(StoreError.damaged): restore.recoveryRequested.emit(request.path)
      case .failure(let error): restore.feedback.showFailure(error)
      }
    }
  }

  private func show(_ plan: RestorePlan) {
    self.plan = plan
    let sections = ChangeSection.all(in: plan, diary: session.diary)
    nameLabel.text = plan.backupName
    remarkLabel.text = remarks(on: plan).joined(separator: " ")
    changesView.show(sections)
    let spoken = [nameLabel.text] + sections.map(\.title) + [remarkLabel.text]
    dialog.card.setAccessibleDescription(spoken.joined(separator: ". "))

    let removesEntries = !plan.removed.isEmpty
    dialog.confirmButton.isSensitive = !plan.isEmpty
    dialog.confirmButton.setStyle("suggested-action", !removesEntries)
    dialog.confirmButton.setStyle("destructive-action", removesEntries)
    dialog.open()
  }

  private func remarks(on plan: RestorePlan) -> [String] {
    guard !plan.isEmpty else { return [tr("Restoring it would change nothing.")] }
    let syncRemarks = plan.isSynced ? [tr("The same will happen on every synced device.")] : []
    return [tr("Undo takes it back.")] + syncRemarks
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
