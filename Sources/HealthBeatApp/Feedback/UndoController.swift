import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// Runs Undo and Redo, and shows the toasts that offer to undo a change.
@MainActor
final class UndoController: Owner {
  let lifetime = Lifetime()
  /// Emitted with the entry that an undo or a redo has added, changed or removed.
  let entryAffected = Signal<EntryID>()
  private let session: Session
  private let feedback: Feedback

  init(session: Session, feedback: Feedback) {
    self.session = session
    self.feedback = feedback
  }

  /// Undoes a change, by default this computer's last.
  func undo(_ change: ChangeID? = nil) {
    reverse(messageIfNone: tr("There is nothing to undo.")) { try $0.undo(change) }
  }

  func redo() {
    reverse(messageIfNone: tr("There is nothing to redo.")) { try $0.redo() }
  }

  /// Deletes an entry without asking, and offers to undo that.
  func delete(_ entry: Entry) {
    session.perform(owner: self) {
      try $0.delete(entry.id).change
    } then: { controller, result in
      let diary = controller.session.diary
      let date = entry.date.dayAndMonthText
      let message =
        diary.settings.calmMode.showsReadings
        ? tr("Deleted {weight}, {date}", entry.weight.text(in: diary.unit), date)
        : tr("Deleted the weigh-in of {date}", date)
      controller.offerUndo(of: result, message: message)
    }
  }

  /// Deletes entries as one change, and offers to undo that.
  func delete(_ entries: [Entry]) {
    if entries.count == 1 { return delete(entries[0]) }
    session.perform(owner: self) {
      try $0.delete(all: entries.map(\.id))
    } then: { controller, result in
      let count = (try? result.get().value) ?? 0
      let message = trn("Deleted {count} weigh-in", "Deleted {count} weigh-ins", count)
      controller.offerUndo(of: result.map(\.change), message: message)
    }
  }

  /// Shows `message` in a toast, with an Undo button if anything was changed. If the change failed,
  /// it shows the error instead.
  func offerUndo(of result: Result<ChangeID?, any Error>, message: String) {
    switch result {
    case .success(let change?):
      feedback.toasts.show(message, button: tr("Undo"), owner: self) { $0.undo(change) }
    case .success(nil):
      feedback.toasts.show(message)
    case .failure(let error):
      feedback.showFailure(error)
    }
  }

  private func reverse(
    messageIfNone: String, _ job: @escaping @Sendable (DiaryOperations) throws -> Reversal?
  ) {
    session.perform(owner: self, job) { controller, result in
      switch result {
      case .success(let reversal):
        controller.feedback.toasts.show(reversal?.message ?? messageIfNone)
        if let entry = reversal?.entry, [.add, .edit, .delete].contains(reversal?.kind) {
          controller.entryAffected.emit(entry.id)
        }
      case .failure(let error):
        controller.feedback.showFailure(error)
      }
    }
  }
}
