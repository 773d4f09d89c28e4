import GTKSupport
import HealthBeatModel
import Platform

/// The scrolling list of the History tab: the summary, and then the entries, newest first.
@MainActor
final class HistoryList: Owner {
  private typealias Slot = RecyclingList<HistoryCell>.Slot

  /// GTK builds widgets for up to this many rows, however few are in view.
  private static let mostRowWidgets = 200
  /// At first the list is given its rows this many at a time, so that the first frame waits only for
  /// those that it shows.
  private static let batchSize = 24
  private static let secondsBetweenBatches = 0.02
  /// Revealing an entry in one of the rows up to this scrolls to the very top.
  private static let lastRowNearTop = 4
  /// The list can scroll to a new row only after it has had this long to measure it.
  private static let measuringSeconds = 0.03
  private static let highlightSeconds = 0.6
  /// The list's greatest width, for text at 100%.
  private static let maximumWidth = 640.0

  let lifetime = Lifetime()
  let scroller: Scroller
  /// Emitted when an entry's row is clicked, or Enter is pressed on it.
  let entryActivated = Signal<Entry>()

  private let session: Session
  private let clamp: Clamp
  private let list: RecyclingList<HistoryCell>
  private let summaryView = SummaryView()
  private let batchTimer = Timer()
  private let scrollTimer = Timer()
  private let highlightTimer = Timer()
  private var rows = HistoryRows(History())
  /// How many rows the list may be given for now. It is `Int.max` once it has had them all.
  private var rowLimit = batchSize
  private var highlightedEntry: EntryID?
  /// The summary remarks on this entry for the rest of the day on which it was saved.
  private var lastSave: (entry: EntryID, day: LocalDate)?

  init(session: Session) {
    let interface = Interface("history")
    self.session = session
    scroller = interface["scroller"]
    clamp = interface["clamp"]
    list = RecyclingList(interface["list"], makeCell: HistoryCell.init)
    list.slotBound.connect(owner: self) { history, slot in history.fill(slot) }
    list.slotUnbound.connect(owner: self) { history, slot in history.removeSummary(from: slot) }
    list.onActivate(owner: self) { history, row in
      if let entry = history.rows.entry(inRow: row) { history.entryActivated.emit(entry) }
    }
    fitWidthToText()
    Appearance.onChange(owner: self) { $0.fitWidthToText() }
  }

  /// Shows the session's diary. Rows whose content is the same are left alone.
  func update() {
    let oldRows = rows
    let focusedRow = focusedSlot?.position
    rows = HistoryRows(session.diary.history)
    let count = min(rows.count, rowLimit)
    if count != list.count { list.resize(to: count, at: rows.firstDifference(from: oldRows)) }
    for slot in list.slots { fill(slot) }
    // If the focused row was deleted, the focus goes to the row that took its place.
    if let focusedRow, focusedSlot == nil, count > 0 { focus(row: min(focusedRow, count - 1)) }
  }

  /// Gives the list the rest of its rows, a batch at a time while the window is idle.
  func loadRemainingRows() {
    guard rowLimit != .max else { return }
    rowLimit = rowLimit > Self.mostRowWidgets ? .max : rowLimit + Self.batchSize
    list.resize(to: min(rows.count, rowLimit), at: list.count)
    batchTimer.start(seconds: Self.secondsBetweenBatches, owner: self) { $0.loadRemainingRows() }
  }

  /// Reveals an entry that was just saved. If it is the latest, the summary remarks on it.
  func revealSaved(_ id: EntryID) {
    lastSave = (id, session.today)
    for slot in list.slots where rows[slot.position] == .summary { fill(slot) }
    reveal(id)
  }

  /// Scrolls an entry into view, and highlights it briefly.
  func reveal(_ id: EntryID) {
    guard let row = rows.row(of: id) else { return }
    if row >= list.count {
      rowLimit = .max
      update()
    }
    scroller.stopKineticScrolling()
    if row <= Self.lastRowNearTop { scroller.scrollToTop() }
    scrollTimer.start(seconds: Self.measuringSeconds, owner: self) { history in
      history.list.scroll(to: history.rows.row(of: id) ?? 0)
    }
    highlight(scroller.animationsAreOn ? id : nil)
    highlightTimer.start(seconds: Self.highlightSeconds, owner: self) { $0.highlight(nil) }
  }

  // MARK: Focus

  /// Focuses the first row in view, unless the focus is in the list already.
  func focus() {
    guard !scroller.containsFocus else { return }
    let slotsFromTopEdgeDown = list.slots.filter { slot in
      guard let widget = slot.rowWidget, widget.isMapped else { return false }
      return widget.convert(.zero, to: scroller).y >= 0
    }
    if let first = slotsFromTopEdgeDown.min(by: { $0.position < $1.position }) {
      first.rowWidget?.focus()
    } else {
      list.view.focus()
    }
  }

  func focus(on id: EntryID) {
    if let row = rows.row(of: id) { focus(row: row) }
  }

  /// Focuses the row at a point of the scroller. Returns false if there is none.
  func focusRow(at point: WidgetPoint) -> Bool {
    scroller.descendant(at: point).flatMap(slot(containing:))?.rowWidget?.focus() == true
  }

  /// The entry whose row has the focus, with the centre of that row in the scroller.
  var focusedEntry: (entry: Entry, centre: WidgetPoint)? {
    guard let slot = focusedSlot, let widget = slot.rowWidget,
      let entry = rows.entry(inRow: slot.position)
    else { return nil }
    let centre = WidgetPoint(x: widget.width / 2, y: widget.height / 2)
    return (entry, widget.convert(centre, to: scroller))
  }

  private var focusedSlot: Slot? {
    guard let focused = scroller.focusedWidget, focused.isWithin(scroller) else { return nil }
    return slot(containing: focused)
  }

  private func slot(containing widget: Widget) -> Slot? {
    list.slots.first { $0.rowWidget.map(widget.isWithin) == true }
  }

  private func focus(row: Int) { list.slots.first { $0.position == row }?.rowWidget?.focus() }

  // MARK: Filling rows

  private func fitWidthToText() {
    let width = Int(Self.maximumWidth * Appearance.textScale)
    clamp.setWidths(maximum: width, fullWidthUpTo: width * 3 / 4)
  }

  private func fill(_ slot: Slot) {
    let cell = slot.cell
    let diary = session.diary
    switch rows[slot.position] {
    case .summary:
      let justSaved = lastSave?.day == session.today ? lastSave?.entry : nil
      guard let text = SummaryText(diary, today: session.today, justSaved: justSaved) else {
        return
      }
      // There is only one summary view, and a widget can be in only one row.
      for other in list.slots where other.cell !== cell { removeSummary(from: other) }
      summaryView.show(text)
      put(summaryView.box, in: slot)
      slot.setAccessibleName(text.spokenText)
    case .heading(let month, _):
      guard let text = MonthText(month, of: diary) else { return }
      put(cell.headingView.box, in: slot)
      cell.headingView.show(text)
      slot.setAccessibleName(cell.headingView.spokenText)
    case .entry(let index, let month):
      let content = EntryRowContent(index, of: diary, month: month)
      let isNewWidget = put(cell.entryView.box, in: slot, isActivatable: true)
      let isNewContent = cell.entryView.show(content)
      if isNewWidget || isNewContent { slot.setAccessibleName(content.spokenText) }
      setHighlighted(slot, content.entry.id == highlightedEntry)
    case nil:
      break
    }
  }

  private func removeSummary(from slot: Slot) {
    if slot.cell.shownWidget === summaryView.box { put(nil, in: slot) }
  }

  /// Returns false if the slot was showing that widget already.
  @discardableResult
  private func put(_ widget: Widget?, in slot: Slot, isActivatable: Bool = false) -> Bool {
    guard slot.cell.shownWidget !== widget else { return false }
    slot.cell.shownWidget = widget
    slot.show(widget, isActivatable: isActivatable)
    return true
  }

  /// Highlights one entry's row, or none for nil.
  private func highlight(_ id: EntryID?) {
    highlightedEntry = id
    for slot in list.slots {
      setHighlighted(slot, id != nil && rows.entry(inRow: slot.position)?.id == id)
    }
  }

  private func setHighlighted(_ slot: Slot, _ isHighlighted: Bool) {
    guard slot.cell.isHighlighted != isHighlighted else { return }
    slot.cell.isHighlighted = isHighlighted
    slot.cell.entryView.box.setStyle("highlighted", isHighlighted)
    trace("highlight \(isHighlighted)")
  }
}
