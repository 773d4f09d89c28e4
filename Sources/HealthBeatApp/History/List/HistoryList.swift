import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// The scrolling list of the History tab: the summary if it has no column of its own, and then the
/// timeline, newest first. `ListNavigator` moves the view and the focus within it.
@MainActor
final class HistoryList: Owner {
  private static let highlightSeconds = 0.6

  let lifetime = Lifetime()
  let scroller: Scroller
  let view: RecyclingList<HistoryCell>
  /// Emitted when `rows` has changed.
  let rowsChanged = Signal<Void>()
  /// Emitted after `rowsChanged` when a search has begun, changed or ended.
  let rowsReplaced = Signal<Void>()
  private(set) var rows = HistoryRows(Timeline(History()))
  /// The diary that `rows` was made from.
  private(set) var diary: Diary

  var arrangement: HistoryColumns.Arrangement {
    didSet { update() }
  }
  /// Nil unless rows are being selected.
  var selection: EntrySelection? {
    didSet { if selection != oldValue { fillAll() } }
  }
  /// While there are results, only they are listed.
  var results: SearchResults? {
    didSet { resultsChanged(from: oldValue) }
  }
  /// The summary remarks on this entry for the rest of the day on which it was saved.
  var lastSave: (entry: EntryID, day: LocalDate)? {
    didSet { fillAll() }
  }

  private let session: Session
  private let clamp: Clamp
  private let presenter = RowPresenter()
  private let supply: RowSupply
  private let highlightTimer = Timer()
  private var highlightedItem: TimelineItem.ID?

  init(session: Session, arrangement: HistoryColumns.Arrangement, windowHeight: Double) {
    let interface = Interface("history")
    self.session = session
    self.arrangement = arrangement
    diary = session.diary
    scroller = interface["scroller"]
    clamp = interface["clamp"]
    view = RecyclingList(interface["list"], makeCell: HistoryCell.init)
    supply = RowSupply(for: scroller, windowHeight: windowHeight)
    supply.grew.connect(owner: self) { $0.appendSuppliedRows() }
    view.slotBound.connect(owner: self) { list, slot in list.fill(slot) }
    view.slotUnbound.connect(owner: self) { list, slot in list.presenter.release(slot) }
    fitWidthToText()
    Appearance.onChange(owner: self) { $0.fitWidthToText() }
  }

  /// Nil if there is no diary to sum up.
  var summary: SummaryText? {
    let justSaved = lastSave?.day == session.today ? lastSave?.entry : nil
    return SummaryText(session.diary, today: session.today, justSaved: justSaved)
  }

  /// Shows the session's diary. Rows whose content is the same are left alone.
  func update() {
    let oldRows = rows
    let oldFocusedRow = focusedRow
    diary = results?.diary ?? session.diary
    let hasSummary = arrangement != .twoColumns && results == nil && !diary.history.isEmpty
    let timeline = results?.timeline ?? Timeline(diary)
    rows = HistoryRows(timeline, matches: results?.indices, hasSummary: hasSummary)
    let count = min(rows.count, supply.limit)
    // Finding the first difference reads the rows, so it is done only when it is needed.
    if count != view.count {
      view.resize(to: count, at: supply.isComplete ? rows.firstDifference(from: oldRows) : .max)
    }
    fillAll()
    // If the focused row was deleted, the focus goes to the row that took its place.
    if let oldFocusedRow, focusedRow == nil, count > 0 { focus(row: min(oldFocusedRow, count - 1)) }
    rowsChanged.emit()
  }

  /// Gives the list all its rows at once, unless it has this one and a screenful after it.
  func load(through row: Int) { supply.include(row) }

  func highlightBriefly(_ id: TimelineItem.ID) {
    highlight(scroller.animationsAreOn ? id : nil)
    highlightTimer.start(seconds: Self.highlightSeconds, owner: self) { $0.highlight(nil) }
  }

  // MARK: Finding rows

  var focusedRow: Int? { scroller.focusedWidget.flatMap(row(containing:)) }

  /// The item whose row has the focus, with the centre of that row in the scroller.
  var focusedItem: (item: TimelineItem, centre: WidgetPoint)? {
    guard let row = focusedRow, let widget = view.slot(at: row)?.rowWidget,
      let item = rows.item(inRow: row)
    else { return nil }
    let centre = WidgetPoint(x: widget.width / 2, y: widget.height / 2)
    return (item, widget.convert(centre, to: scroller))
  }

  /// The row at a point of the scroller.
  func row(at point: WidgetPoint) -> Int? {
    scroller.descendant(at: point).flatMap(row(containing:))
  }

  /// Returns false if the row is too far from the screen to have a widget.
  @discardableResult
  func focus(row: Int) -> Bool { view.slot(at: row)?.rowWidget?.focus() == true }

  private func row(containing widget: Widget) -> Int? {
    guard widget.isWithin(scroller) else { return nil }
    return view.slots.first { $0.rowWidget.map(widget.isWithin) == true }?.position
  }

  // MARK: Filling rows

  private func resultsChanged(from old: SearchResults?) {
    guard results != nil || old != nil else { return }
    guard results?.query != old?.query else { return update() }
    supply.startAfresh()
    update()
    rowsReplaced.emit()
  }

  private func appendSuppliedRows() {
    view.resize(to: min(rows.count, supply.limit), at: view.count)
  }

  private func fitWidthToText() {
    let width = Int(HistoryColumns.columnWidth)
    clamp.setWidths(maximum: width, fullWidthUpTo: width)
  }

  private func fillAll() { for slot in view.slots { fill(slot) } }

  private func fill(_ slot: RowPresenter.Slot) {
    switch rows[slot.position] {
    case .summary:
      if let summary { presenter.show(summary, in: slot) }
    case .heading(let month):
      presenter.show(MonthHeadingText(month, in: diary), in: slot)
    case .item(let index, let month):
      var content = EntryRowContent(index, in: rows.timeline, of: diary, month: month)
      content.query = results?.query
      content.isSelected = selection?.ids.contains(content.item.id)
      content.hasExcerptBelow = arrangement == .compact
      presenter.show(content, in: slot, isEndOfList: slot.position == rows.count - 1)
      presenter.setHighlighted(slot, content.item.id == highlightedItem)
    case nil:
      break
    }
  }

  /// Highlights one item's row, or none for nil.
  private func highlight(_ id: TimelineItem.ID?) {
    highlightedItem = id
    for slot in view.slots {
      presenter.setHighlighted(slot, id != nil && rows.item(inRow: slot.position)?.id == id)
    }
  }
}
