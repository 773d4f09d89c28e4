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
  /// Emitted with the item that an undo or a redo has added, changed or removed.
  let itemAffected = Signal<TimelineItem.ID>()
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

  /// Deletes items as one change without asking, and offers to undo that.
  func delete(_ items: [TimelineItem]) {
    session.perform(owner: self) {
      try $0.delete(all: items.compactMap(\.entry?.id), records: items.flatMap(\.recordIDs)).change
    } then: { controller, result in
      let message = items.deletionMessage(in: controller.session.diary)
      controller.offerUndo(of: result, message: message)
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
        let id = reversal?.itemID(in: controller.session.diary.records)
        if let id { controller.itemAffected.emit(id) }
      case .failure(let error):
        controller.feedback.showFailure(error)
      }
    }
  }
}

extension Reversal {
  /// The first item that was added, edited or deleted. Nil for any other kind of change, and for a
  /// record that is gone.
  fileprivate func itemID(in records: Records) -> TimelineItem.ID? {
    guard [.add, .edit, .delete, .moveIn, .moveOut].contains(kind) else { return nil }
    if let entry { return .entry(entry.id) }
    let measurement = record.flatMap(Measurement.init)
    let event = record.flatMap(DiaryEvent.init)
    let id =
      records.events.last { $0.value == event }?.id
      ?? records.measurements.last { $0.value == measurement }?.id
    return id.map(TimelineItem.ID.record)
  }
}
