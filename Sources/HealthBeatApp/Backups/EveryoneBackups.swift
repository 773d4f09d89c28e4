import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// Backs everyone up into one folder, and restores everyone from one after saying what will change.
@MainActor
final class EveryoneBackups: Owner {
  let lifetime = Lifetime()
  private let household: OpenHousehold
  private let dialogs: DialogStack
  private let feedback: Feedback
  private let list = BoxedList(accessibleName: tr("People"))
  private let remarkLabel = Label(remark: "")
  private let dialog: Dialog
  private var plan: HouseholdRestorePlan?

  init(household: OpenHousehold, dialogs: DialogStack, feedback: Feedback) {
    self.household = household
    self.dialogs = dialogs
    self.feedback = feedback
    dialog = Dialog(
      in: dialogs, title: tr("Restore Everyone"), confirm: tr("Restore"), width: 460,
      body: [list, remarkLabel])
    dialog.confirmButton.onClick(owner: self) { $0.restore() }
  }

  /// Asks for a folder, and makes a new one for today's backups within it.
  func backUp() {
    dialogs.top?.card.choose(.folder, title: tr("Back Up Everyone"), owner: self) {
      backups, parent in
      backups.backUp(to: "\(parent)/\(tr("Weight Diaries")) \(SystemClock.today)")
    }
  }

  func chooseFolderToRestore() {
    dialogs.top?.card.choose(.folder, title: tr("Restore Everyone"), owner: self) {
      backups, folder in
      backups.household.perform(owner: backups) {
        try $0.planRestoreOfEveryone(from: folder)
      } then: { backups, result in
        switch result {
        case .success(let plan): backups.show(plan)
        case .failure(let error): backups.feedback.showFailure(error)
        }
      }
    }
  }

  private func backUp(to folder: String) {
    household.perform(owner: self) {
      try $0.backUpEveryone(to: folder).count
    } then: { backups, result in
      backups.finish(result) { count in
        trn(
          "Backed up {count} person to “{folder}”", "Backed up {count} people to “{folder}”", count,
          Files.name(of: folder))
      }
    }
  }

  private func show(_ plan: HouseholdRestorePlan) {
    self.plan = plan
    let rows = plan.parts.map { part in
      let row = ActionRow(part.name, subtitle: part.summary)
      let avatar = Avatar(.medium)
      avatar.show(name: part.name, colour: part.colour)
      row.addPrefix(avatar.label)
      return row
    }
    list.setRows(rows)
    remarkLabel.text =
      plan.isEmpty ? tr("Restoring it would change nothing.") : plan.remarks.joined(separator: " ")
    dialog.card.setAccessibleDescription(remarkLabel.text)
    dialog.confirmButton.isSensitive = !plan.isEmpty
    dialog.confirmButton.setStyle("suggested-action", !plan.removesEntries)
    dialog.confirmButton.setStyle("destructive-action", plan.removesEntries)
    dialog.open()
  }

  private func restore() {
    guard let plan else { return }
    dialog.confirmButton.isSensitive = false
    household.perform(owner: self) {
      try $0.restore(plan)
    } then: { backups, result in
      backups.finish(result) { tr("Everyone’s backups are restored") }
    }
  }

  private func finish<Value>(_ result: Result<Value, any Error>, message: (Value) -> String) {
    switch result {
    case .success(let value):
      dialogs.closeAll()
      feedback.toasts.show(message(value))
    case .failure(let error):
      feedback.showFailure(error)
    }
  }
}
