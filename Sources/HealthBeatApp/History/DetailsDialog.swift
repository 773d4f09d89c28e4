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
  /// More facts than this under the weight get a line each.
  private static let mostFactsOnOneLine = 2

  let lifetime = Lifetime()
  let entryRequested = Signal<EntryRequest>()

  private let session: Session
  private let weightLabel = Label(styles: "headline", "numeric", alignment: .centre)
  private let momentLabel = Label(styles: "faint", alignment: .centre, wraps: true)
  private let factsLabel = Label(styles: "numeric", alignment: .centre, wraps: true)
  private let remarkLabel = Label(styles: "heading", wraps: true)
  private let whyLabel = Label(styles: "faint", wraps: true)
  private let remarkCard: Box
  private let noteLabel = Label(styles: "card", "panel", wraps: true)
  private let monthView = MonthFiguresView()
  private let setAsideList = BoxedList(accessibleName: tr("Changed on Two Computers"))
  private let setAsideSection: Box
  private let deleteButton = Button(tr("Delete"), styles: "destructive-action")
  private let editButton = Button(tr("Edit"))
  private let dialog: Dialog
  /// Nil once the entry has been deleted.
  private var entry: Entry?
  private var uptimeAtOpening = 0.0

  init(session: Session, dialogs: DialogStack) {
    self.session = session
    momentLabel.centreLines()
    factsLabel.centreLines()
    remarkCard = Box(column: [remarkLabel, whyLabel], spacing: 3, styles: "card", "panel")
    setAsideSection = Box(
      section: tr("Changed on Two Computers"),
      remark: tr("Two changes were made while the computers were apart. This one was set aside."),
      setAsideList)
    dialog = Dialog(
      in: dialogs, title: tr("Weigh-In"), width: 420,
      body: [
        Box(column: [weightLabel, momentLabel, factsLabel], spacing: 3),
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
    weightLabel.text = entry.weight.text(in: diary.unit)
    let dateAndTime = [entry.date.longText, entry.moment.time?.text]
    momentLabel.text = dateAndTime.compactMap { $0 }.joined(separator: ", ")
    factsLabel.show(Self.factsText(of: entry, in: diary))
    noteLabel.show(entry.weighIn.note)
    let remark = RemarkText(about: entry, in: diary)
    remarkCard.isVisible = remark != nil
    remarkLabel.text = remark?.statement ?? ""
    whyLabel.text = remark?.why ?? ""
    monthView.show(month)
    let spokenWeight = entry.weight.figure(in: diary.unit).spokenText
    let spokenParts = [spokenWeight, momentLabel.text, remark?.statement]
    dialog.card.setAccessibleDescription(spokenParts.compactMap { $0 }.joined(separator: ", "))
    loadRevisionsSetAside(for: entry.id)
  }

  /// Returns the trend, the body fat and the unit that was typed, or nil if none of them applies.
  private static func factsText(of entry: Entry, in diary: Diary) -> String? {
    var facts: [String] = []
    if diary.trend.hasEnoughDays, let trend = diary.trend.smoothedKilograms(on: entry.date) {
      facts.append(tr("Trend {value}", Figure(kilograms: trend, in: diary.unit).text))
    }
    if let bodyFat = entry.weighIn.bodyFat { facts.append(tr("Body fat {value}", bodyFat.text)) }
    if entry.weight.unit != diary.unit.storedUnit {
      facts.append(tr("Entered as {weight}", entry.weight.text(in: entry.weight.unit)))
    }
    guard !facts.isEmpty else { return nil }
    return facts.joined(separator: facts.count > mostFactsOnOneLine ? "\n" : " · ")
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
