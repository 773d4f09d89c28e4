import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// Shows one entry with the figures of its calendar month. If sync set aside a conflicting change to
/// the entry, this also offers to restore that change.
@MainActor
final class DetailsDialog: Owner, DialogDelegate {
  /// Delete ignores clicks for the desktop's double-click time after opening, and this much longer.
  private static let doubleClickMarginSeconds = 0.1

  let lifetime = Lifetime()
  let entryRequested = Signal<EntryRequest>()

  private let session: Session
  private let weightLabel: Label
  private let momentLabel: Label
  private let factsLabel: Label
  private let arrows: ArrowButtons
  private let remarkLabel = Label(styles: "heading", wraps: true)
  private let whyLabel = Label(styles: "faint", wraps: true)
  private let remarkCard: Box
  private let noteLabel = Label(styles: "card", "panel", wraps: true)
  private let monthView = MonthFiguresView()
  private let setAsideList = BoxedList(accessibleName: tr("Changed on Two Computers"))
  private let setAsideSection: Box
  private let deleteButton = Button(tr("Delete"), styles: "flat")
  private let editButton = Button(tr("Edit"))
  private let dialog: Dialog
  /// Nil once the entry has been deleted.
  private var entry: Entry?
  private var uptimeAtOpening = 0.0

  init(session: Session, dialogs: DialogStack) {
    let interface = Interface("details-heading")
    self.session = session
    weightLabel = interface["weight"]
    momentLabel = interface["moment"]
    factsLabel = interface["facts"]
    arrows = ArrowButtons(previous: interface["previous"], next: interface["next"])
    remarkCard = Box(column: [remarkLabel, whyLabel], spacing: 3, styles: "card", "panel")
    setAsideSection = Box(
      section: tr("Changed on Two Computers"),
      remark: tr("Two changes were made while the computers were apart. This one was set aside."),
      setAsideList)
    dialog = Dialog(
      in: dialogs, title: tr("Weigh-In"), width: 420,
      body: [
        interface["heading"],
        noteLabel,
        remarkCard,
        monthView.box,
        setAsideSection,
        Box(foldingColumns: [deleteButton, editButton]),
      ])
    dialog.delegate = self
    connectSignals()
  }

  func open(_ entry: Entry) {
    self.entry = entry
    uptimeAtOpening = SystemClock.uptime
    setAsideSection.isVisible = false
    update()
    if self.entry != nil { dialog.open(focusing: editButton) }
  }

  func dialogDidReturnToTop() { update() }

  private func connectSignals() {
    editButton.onClick(owner: self) { $0.request(EntryRequest.edit) }
    deleteButton.onClick(owner: self) { details in
      // The second half of a double click on a row may land on this button.
      let secondsOpen = SystemClock.uptime - details.uptimeAtOpening
      guard secondsOpen > Appearance.doubleClickSeconds + Self.doubleClickMarginSeconds else {
        return
      }
      details.request(EntryRequest.delete)
    }
    arrows.stepped.connect(owner: self) { details, offset in details.step(by: offset) }
    dialog.card.onKey(phase: .capture, owner: self) { details, keystroke in
      details.step(with: keystroke)
    }
    dialog.card.onKey(owner: self) { details, keystroke in
      guard keystroke.key == .delete else { return false }
      details.request(EntryRequest.delete)
      return true
    }
    // An update may close this dialog, and with it any in front, so it waits until this is on top.
    session.diaryChanged.connect(owner: self) { details in
      if details.dialog.isOnTop { details.update() }
    }
  }

  private func request(_ makeRequest: (Entry) -> EntryRequest) {
    if let entry { entryRequested.emit(makeRequest(entry)) }
  }

  /// Shows the entry as it is in the diary now, or closes the dialog if it is no longer there.
  private func update() {
    let diary = session.diary
    entry = entry.flatMap { diary.history.entry($0.id) }
    guard let entry, let month = MonthText(entry.date.calendarMonth, of: diary)
    else {
      return dialog.close()
    }
    let text = DetailsText(entry, in: diary)
    weightLabel.show(text.weight)
    momentLabel.text = text.moment
    // Without a weight, the date is what the details lead with.
    momentLabel.setStyle("faint", text.weight != nil)
    momentLabel.setStyle("title-4", text.weight == nil)
    factsLabel.show(text.facts)
    noteLabel.show(entry.weighIn.note)
    remarkCard.isVisible = text.remark != nil
    remarkLabel.text = text.remark?.statement ?? ""
    whyLabel.text = text.remark?.why ?? ""
    monthView.show(month, calmMode: diary.settings.calmMode)
    arrows.update(hasPrevious: neighbour(at: -1) != nil, hasNext: neighbour(at: 1) != nil)
    dialog.card.setAccessibleDescription(text.spokenText)
    loadRevisionsSetAside(for: entry.id)
  }

  // MARK: Previous and next

  /// The entry before this one for an offset of -1, and the one after it for 1.
  private func neighbour(at offset: Int) -> Entry? {
    let history = session.diary.history
    guard let entry, let index = history.index(of: entry.id) else { return nil }
    return history.indices.contains(index + offset) ? history[index + offset] : nil
  }

  private func step(by offset: Int) {
    guard let neighbour = neighbour(at: offset) else { return }
    // Entries differ in height, and the arrows must stay under the pointer.
    dialog.keepTopInPlace()
    entry = neighbour
    if setAsideSection.containsFocus { editButton.focus() }
    setAsideSection.isVisible = false
    update()
    dialog.card.announce(DetailsText(neighbour, in: session.diary).spokenText)
  }

  /// Returns whether the keystroke was an arrow key.
  private func step(with keystroke: Keystroke) -> Bool {
    let offsetToTheRight = dialog.card.isRightToLeft ? -1 : 1
    switch keystroke {
    case Keystroke(.left): step(by: -offsetToTheRight)
    case Keystroke(.right): step(by: offsetToTheRight)
    default: return false
    }
    return true
  }

  // MARK: Changes that were set aside

  private func loadRevisionsSetAside(for id: EntryID) {
    session.perform(owner: self) {
      try $0.revisionsSetAside(for: id)
    } then: { details, result in
      guard details.entry?.id == id else { return }
      let revisions = (try? result.get()) ?? []
      details.setAsideList.setRows(revisions.map(details.makeRow))
      details.setAsideSection.isVisible = !revisions.isEmpty
    }
  }

  private func makeRow(for revision: Revision) -> Widget {
    let button = Button(revision.isDeletion ? tr("Delete") : tr("Restore"))
    button.onClick(owner: self) { $0.restore(revision) }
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

  private func restore(_ revision: Revision) {
    session.perform(owner: self) {
      try $0.takeUp(revision)
    } then: { details, result in
      details.dialog.showFailure(result.failure)
      details.editButton.focus()
    }
  }
}
