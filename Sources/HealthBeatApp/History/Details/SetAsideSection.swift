import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// Lists the changes to an item that sync set aside, and offers to take each of them up.
@MainActor
final class SetAsideSection: Owner {
  let lifetime = Lifetime()
  let box: Box
  /// Emitted after a change was taken up, with the error if that failed.
  let finished = Signal<(any Error)?>()

  private let session: Session
  private let list = BoxedList(accessibleName: tr("Changed on Two Computers"))
  private var itemID: TimelineItem.ID?

  init(session: Session) {
    self.session = session
    box = Box(
      section: tr("Changed on Two Computers"),
      remark: tr("Two changes were made while the computers were apart. This one was set aside."),
      list)
  }

  /// A weigh-in's changes include those to its measurements.
  func load(for item: TimelineItem) {
    itemID = item.id
    let measurements = item.measurements(in: session.diary.records)
    let recordIDs = item.entry == nil ? item.recordIDs : measurements.map(\.id)
    session.perform(owner: self) { operations in
      let ofEntry = try item.entry.map { try operations.revisionsSetAside(for: $0.id) } ?? []
      return (ofEntry, try recordIDs.flatMap { try operations.revisionsSetAside(for: $0) })
    } then: { section, result in
      guard section.itemID == item.id else { return }
      let (ofEntry, ofRecords) = (try? result.get()) ?? ([], [])
      let rows = ofEntry.map(section.makeRow(for:)) + ofRecords.map(section.makeRow(for:))
      section.list.setRows(rows)
      section.box.isVisible = !rows.isEmpty
    }
  }

  private func makeRow(for revision: Revision) -> Widget {
    let button = makeButton(isDeletion: revision.isDeletion) { try $0.takeUp(revision) }
    guard let weighIn = revision.weighIn else { return ActionRow(tr("Deleted"), suffix: button) }
    guard session.diary.settings.calmMode.showsReadings else {
      return ActionRow(weighIn.moment.text, subtitle: weighIn.note ?? "", suffix: button)
    }
    let bodyFat = weighIn.bodyFat.map { tr("Body fat {value}", $0.text) }
    let lines = [weighIn.moment.text, bodyFat, weighIn.note].compactMap { $0 }
    return ActionRow(
      weighIn.weight.text(in: session.diary.unit), subtitle: lines.joined(separator: "\n"),
      suffix: button)
  }

  private func makeRow(for revision: RecordRevision) -> Widget {
    let button = makeButton(isDeletion: revision.isDeletion) { try $0.takeUp(revision) }
    let record = revision.item.content
    let measurement = Measurement(record)
    let event = DiaryEvent(record)
    let summary =
      measurement?.summary(in: session.diary.settings.calmMode) ?? event?.summary
      ?? RecordMeaning(record).summary
    if revision.isDeletion { return ActionRow(tr("Deleted"), subtitle: summary, suffix: button) }
    let moment = measurement?.moment ?? event?.moment
    return ActionRow(summary, subtitle: moment?.text ?? "", suffix: button)
  }

  private func makeButton(
    isDeletion: Bool, takeUp: @escaping @Sendable (DiaryOperations) throws -> Void
  ) -> Button {
    let button = Button(isDeletion ? tr("Delete") : tr("Restore"))
    button.onClick(owner: self) { section in
      section.session.perform(owner: section, takeUp) { section, result in
        section.finished.emit(result.failure)
      }
    }
    return button
  }
}
