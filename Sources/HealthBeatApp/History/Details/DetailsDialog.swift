import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// Shows a weigh-in with the figures of its calendar month, or some measurements, or an event. If
/// sync set aside a conflicting change to it, this also offers to restore that change.
@MainActor
final class DetailsDialog: Owner, DialogDelegate {
  /// Buttons that change the diary ignore clicks for the desktop's double-click time after opening,
  /// and this much longer.
  private static let doubleClickMarginSeconds = 0.1

  let lifetime = Lifetime()
  let entryRequested = Signal<EntryRequest>()
  /// Emitted with a dose that is to be logged again, after the dialog has closed.
  let repeatRequested = Signal<DiaryEvent>()
  /// Whether there is another person to move a weigh-in to.
  var offersMoving = false

  private let session: Session
  private let headlineLabel: Label
  private let momentLabel: Label
  private let factsLabel: Label
  private let arrows: ArrowButtons
  private let remarkLabel = Label(styles: "heading", wraps: true)
  private let whyLabel = Label(styles: "faint", wraps: true)
  private let remarkCard: Box
  private let noteLabel = Label(styles: "card", "panel", wraps: true)
  private let rowsView = DetailsRowsView()
  private let monthView = MonthFiguresView()
  private let setAside: SetAsideSection
  private let repeatButton = Button(tr("Repeat Now"), styles: "pill")
  private let moveButton = Button(tr("Move to Another Person…"), styles: "flat")
  private let deleteButton = Button(tr("Delete"), styles: "flat")
  private let editButton = Button(tr("Edit"))
  private let dialog: Dialog
  /// Nil once the item has been deleted.
  private var item: TimelineItem?
  private var previousItem: TimelineItem?
  private var nextItem: TimelineItem?
  private var uptimeAtOpening = 0.0

  init(session: Session, dialogs: DialogStack) {
    let interface = Interface("details-heading")
    self.session = session
    headlineLabel = interface["headline"]
    momentLabel = interface["moment"]
    factsLabel = interface["facts"]
    arrows = ArrowButtons(previous: interface["previous"], next: interface["next"])
    remarkCard = Box(column: [remarkLabel, whyLabel], spacing: 3, styles: "card", "panel")
    setAside = SetAsideSection(session: session)
    repeatButton.align(horizontally: .centre)
    dialog = Dialog(
      in: dialogs, title: "", width: 420,
      body: [
        interface["heading"],
        noteLabel,
        rowsView.box,
        remarkCard,
        monthView.box,
        repeatButton,
        setAside.box,
        moveButton,
        Box(foldingColumns: [deleteButton, editButton]),
      ])
    dialog.delegate = self
    connectSignals()
  }

  func open(_ item: TimelineItem) {
    self.item = item
    uptimeAtOpening = SystemClock.uptime
    setAside.box.isVisible = false
    update()
    guard self.item != nil else { return }
    dialog.open(focusing: editButton)
    // A long note is read from its start, although the focus is below it.
    dialog.scrollToTop()
  }

  func dialogDidReturnToTop() { update() }

  /// The second half of a double click on a row may land on one of the buttons.
  private var hasJustOpened: Bool {
    let secondsOpen = SystemClock.uptime - uptimeAtOpening
    return secondsOpen <= Appearance.doubleClickSeconds + Self.doubleClickMarginSeconds
  }

  private func connectSignals() {
    editButton.onClick(owner: self) { $0.request(EntryRequest.edit) }
    moveButton.onClick(owner: self) { $0.request(EntryRequest.move) }
    deleteButton.onClick(owner: self) { details in
      if !details.hasJustOpened { details.request(EntryRequest.delete) }
    }
    repeatButton.onClick(owner: self) { details in
      guard !details.hasJustOpened, let dose = details.item?.event else { return }
      details.dialog.close()
      details.repeatRequested.emit(dose)
    }
    setAside.finished.connect(owner: self) { details, failure in
      details.dialog.showFailure(failure)
      details.editButton.focus()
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

  private func request(_ makeRequest: (TimelineItem) -> EntryRequest) {
    if let item { entryRequested.emit(makeRequest(item)) }
  }

  /// Shows the item as it is in the diary now, or closes the dialog if it is no longer there.
  private func update() {
    let timeline = Timeline(session.diary)
    guard let index = item.flatMap(timeline.index(ofWhatWas:)) else {
      item = nil
      return dialog.close()
    }
    let current = timeline[index]
    item = current
    previousItem = timeline.neighbour(of: index, at: -1)
    nextItem = timeline.neighbour(of: index, at: 1)
    arrows.update(hasPrevious: previousItem != nil, hasNext: nextItem != nil)
    arrows.setNames(current.neighbourTitles)
    show(current, in: session.diary)
    setAside.load(for: current)
  }

  private func show(_ item: TimelineItem, in diary: Diary) {
    let text = DetailsText(item, in: diary, today: session.today)
    dialog.setTitle(item.title)
    headlineLabel.show(text.headline)
    headlineLabel.setStyle("long", item.entry == nil)
    momentLabel.text = text.moment
    // Without a headline, the date is what the details lead with.
    momentLabel.setStyle("faint", text.headline != nil)
    momentLabel.setStyle("title-4", text.headline == nil)
    factsLabel.show(text.facts)
    noteLabel.show(text.note)
    rowsView.show(text.rows)
    remarkCard.isVisible = text.remark != nil
    remarkLabel.text = text.remark?.statement ?? ""
    whyLabel.text = text.remark?.why ?? ""
    let month = item.entry.flatMap { MonthText($0.date.calendarMonth, of: diary) }
    monthView.show(month, calmMode: diary.settings.calmMode)
    moveButton.isVisible = offersMoving && item.entry != nil
    repeatButton.isVisible = item.event?.kind == .dose
    dialog.card.setAccessibleDescription(text.spokenText)
  }

  // MARK: Previous and next

  /// Goes to the item of the same kind before this one for an offset of -1, and after it for 1.
  private func step(by offset: Int) {
    guard let neighbour = offset < 0 ? previousItem : nextItem else { return }
    // Items differ in height, and the arrows must stay under the pointer.
    dialog.keepTopInPlace()
    item = neighbour
    if setAside.box.containsFocus { editButton.focus() }
    setAside.box.isVisible = false
    update()
    dialog.card.announce(DetailsText(neighbour, in: session.diary, today: session.today).spokenText)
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
}
