import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// Says what restoring a backup will change, and restores it when the user agrees.
@MainActor
final class RestoreDialog: Owner {
  /// Each section lists at most this many entries.
  private static let listedEntryCount = 5

  let lifetime = Lifetime()
  /// Emitted with the backup's path if the diary is damaged, and so must be recovered instead.
  let recoveryRequested = Signal<String>()

  private let session: Session
  private let dialogs: DialogStack
  private let feedback: Feedback
  private let undo: UndoController
  private let content = Box(vertical: true, spacing: 18)
  private let dialog: Dialog
  private var plan: RestorePlan?

  init(session: Session, dialogs: DialogStack, feedback: Feedback, undo: UndoController) {
    self.session = session
    self.dialogs = dialogs
    self.feedback = feedback
    self.undo = undo
    dialog = Dialog(
      in: dialogs, title: tr("Restore"), confirm: tr("Restore"), width: 420, body: [content])
    dialog.confirmButton.onClick(owner: self) { $0.restore() }
  }

  func open(_ path: String) {
    session.perform(owner: self) {
      try $0.backups.planRestore(from: path)
    } then: { restore, result in
      switch result {
      case .success(let plan): restore.show(plan)
      case .failure(StoreError.damaged): restore.recoveryRequested.emit(path)
      case .failure(let error): restore.feedback.showFailure(error)
      }
    }
  }

  private func show(_ plan: RestorePlan) {
    self.plan = plan
    if plan.isEmpty {
      content.setChildren([Label(tr("The diary is the same as the backup already."), wraps: true)])
    } else {
      let sections = plan.sections.map { makeSection(title: $0.title, entries: $0.entries) }
      let remarks = plan.remarks + [tr("Undo takes it back.")]
      content.setChildren(sections + [Label(remark: remarks.joined(separator: " "))])
      let spoken = plan.sections.map(\.title) + remarks
      dialog.card.setAccessibleDescription(spoken.joined(separator: " "))
    }
    let removesEntries = !plan.removed.isEmpty
    dialog.confirmButton.isSensitive = !plan.isEmpty
    dialog.confirmButton.setStyle("suggested-action", !removesEntries)
    dialog.confirmButton.setStyle("destructive-action", removesEntries)
    dialog.open()
  }

  /// Lists the newest of the entries, which are given oldest first.
  private func makeSection(title: String, entries: [Entry]) -> Widget {
    var lines = entries.suffix(Self.listedEntryCount).reversed().map {
      "\($0.moment.text) · \($0.weight.text(in: session.diary.unit))"
    }
    if entries.count > Self.listedEntryCount { lines.append("…") }
    return Box(section: title, Label(lines.joined(separator: "\n"), styles: "numeric", wraps: true))
  }

  private func restore() {
    guard let plan else { return }
    dialog.confirmButton.isSensitive = false
    session.perform(owner: self) {
      try $0.backups.restore(plan)
    } then: { restore, result in
      restore.dialog.confirmButton.isSensitive = true
      if result.failure == nil { restore.dialogs.closeAll() }
      restore.undo.offerUndo(of: result, message: tr("Backup restored"))
    }
  }
}
