import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// Says what restoring a backup will do, and then does it.
@MainActor
final class RestoreDialog {
  private unowned let owner: MainWindow
  private let content = Box(vertical: true, spacing: 18)
  private let dialog: Dialog
  private var plan: RestorePlan?

  init(in owner: MainWindow) {
    self.owner = owner
    dialog = Dialog(
      in: owner.dialogs, title: tr("Restore"), confirm: tr("Restore"), width: 420, body: [content])
    dialog.confirmButton.onClick { [unowned self] in restore() }
  }

  func open(_ file: String) {
    owner.session.perform {
      try $0.backups.planRestore(from: file)
    } then: { [unowned self] result in
      switch result {
      case .failure(StoreError.damaged): owner.recovery.open(including: file)
      case .failure(let error): owner.report(error)
      case .success(let plan):
        self.plan = plan
        content.setChildren(describe(plan))
        dialog.confirmButton.isSensitive = !plan.isEmpty
        dialog.confirmButton.setStyle("suggested-action", plan.removed.isEmpty)
        dialog.confirmButton.setStyle("destructive-action", !plan.removed.isEmpty)
        dialog.open()
      }
    }
  }

  private func describe(_ plan: RestorePlan) -> [Widget] {
    guard !plan.isEmpty else {
      return [Label(tr("The diary is the same as the backup already."), wraps: true)]
    }
    let unit = owner.session.diary.unit
    let sections = plan.sections.map { section in
      let entries = section.entries
      let lines = entries.suffix(5).reversed().map {
        "\($0.moment.text) · \($0.weight.text(in: unit))"
      }
      return Box(
        section: section.title,
        Label(
          (lines + (entries.count > 5 ? ["…"] : [])).joined(separator: "\n"), styles: "numeric",
          wraps: true))
    }
    let remarks = plan.remarks + [tr("Undo takes it back.")]
    dialog.card.setAccessibleDescription(
      (plan.sections.map(\.title) + remarks).joined(separator: " "))
    return sections + [Label(remarks.joined(separator: " "), styles: "faint", wraps: true)]
  }

  private func restore() {
    guard let plan else { return }
    dialog.confirmButton.isSensitive = false
    owner.session.perform {
      try $0.backups.restore(plan)
    } then: { [unowned self] result in
      dialog.confirmButton.isSensitive = true
      if result.failure == nil { owner.dialogs.closeAll() }
      owner.announce(tr("Backup restored"), result)
    }
  }
}
