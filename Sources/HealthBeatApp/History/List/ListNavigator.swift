import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// Knows where the user is in the History list, and takes them elsewhere. It keeps the month in view
/// named, and makes the list one Tab stop.
@MainActor
final class ListNavigator: Owner {
  /// A month's heading that was clicked, with the widget for a popover to point at.
  struct Heading {
    let month: CalendarMonth
    let widget: Widget
  }

  /// Revealing an item in one of the rows up to this scrolls to the very top.
  private static let lastRowNearTop = 4
  /// The list can scroll to a new row only after it has had this long to measure it.
  private static let measuringSeconds = 0.03

  let lifetime = Lifetime()
  /// The list within its Tab stop.
  let widget: TabStop
  let pinnedHeading = PinnedHeading()
  let headingActivated = Signal<Heading>()
  let monthInViewChanged = Signal<CalendarMonth?>()
  private(set) var monthInView: CalendarMonth?

  private let list: HistoryList
  private let position: ListPosition<HistoryCell>
  private let scrollTimer = Timer()
  private var pinnedMonth: CalendarMonth?
  private var lastFocusedRow: Int?

  init(of list: HistoryList) {
    self.list = list
    widget = TabStop(child: list.scroller)
    position = ListPosition(of: list.view, in: list.scroller)
    position.moved.connect(owner: self) { $0.rowsMoved() }
    list.rowsChanged.connect(owner: self) { $0.position.expectMove() }
    list.rowsReplaced.connect(owner: self) { $0.position.scrollToTop() }
    // A key can move the focus under the pinned heading without scrolling the list.
    list.scroller.onKey(phase: .capture, owner: self) { navigator, _ in
      navigator.position.expectMove()
      return false
    }
    list.view.onActivate(owner: self) { navigator, row in navigator.activate(row: row) }
    pinnedHeading.button.onClick(owner: self) { navigator in
      guard let month = navigator.pinnedMonth else { return }
      navigator.headingActivated.emit(
        Heading(month: month, widget: navigator.pinnedHeading.view.title))
    }
    widget.onFocusMove(
      owner: self, enter: { $0.focus() }, moveWithin: { $0.moveFocusWithinSummary($1) })
  }

  // MARK: Going somewhere

  /// Scrolls an item into view, and highlights it briefly.
  func reveal(_ id: TimelineItem.ID) {
    guard let row = list.rows.row(of: id), let item = list.rows.item(inRow: row) else { return }
    if row >= list.view.count { list.load(through: row) }
    list.scroller.stopKineticScrolling()
    if row <= Self.lastRowNearTop { position.scrollToTop() }
    scrollTimer.start(seconds: Self.measuringSeconds, owner: self) { $0.bringIntoView(id) }
    list.highlightBriefly(item.id)
  }

  /// Puts a month's heading at the top, or a day's item under it. If there are no items on those
  /// days, it goes to the nearest.
  func go(to date: SearchedDate, takingFocus: Bool) {
    guard let row = list.rows.row(nearestTo: date.days) else { return }
    if case .day = date {
      go(toRow: row, takingFocus: takingFocus)
    } else {
      go(toRow: list.rows.headingRow(above: row), takingFocus: takingFocus)
    }
  }

  func go(to id: TimelineItem.ID) {
    if let row = list.rows.row(of: id) { go(toRow: row, takingFocus: true) }
  }

  private func go(toRow row: Int, takingFocus: Bool) {
    let item = list.rows.item(inRow: row)
    list.load(through: row)
    let y = item == nil ? PinnedHeading.topMargin : pinnedHeading.height
    position.scroll(row: row, toY: y, takingFocus: takingFocus)
    if let item { list.highlightBriefly(item.id) }
  }

  private func bringIntoView(_ id: TimelineItem.ID) {
    guard let row = list.rows.row(of: id) else { return }
    let topRow = position.firstRow(reachingBelow: coveredHeight)
    if let topRow, row <= topRow.row {
      position.scroll(row: row, toY: pinnedHeading.height, takingFocus: false)
    } else {
      list.view.scroll(to: row)
    }
  }

  private func activate(row: Int) {
    guard case .heading(let month) = list.rows[row], let slot = list.view.slot(at: row) else {
      return
    }
    headingActivated.emit(Heading(month: month, widget: slot.cell.headingView.title))
  }

  // MARK: Focus

  /// Focuses the first row in view, unless the focus is in the list already.
  @discardableResult
  func focus() -> Bool {
    if list.scroller.containsFocus { return true }
    guard let top = position.firstRow(reachingBelow: coveredHeight) else {
      return list.focus(row: 0)
    }
    // Focusing a row that is cut off would scroll the list.
    let isCutOff = top.y < coveredHeight - 1
    return (isCutOff && list.focus(row: top.row + 1)) || list.focus(row: top.row)
  }

  func focusFirstItemInView() {
    guard list.scroller.isMapped, focus(), let row = list.focusedRow else { return }
    let firstItemRow = (row...row + 2).first { list.rows.item(inRow: $0) != nil }
    list.focus(row: firstItemRow ?? row)
  }

  /// The summary's buttons are the only parts of the list that Tab stops at.
  private func moveFocusWithinSummary(_ direction: TabStop.Direction) -> Bool {
    guard let row = list.focusedRow, list.rows[row] == .summary else { return false }
    return list.view.slot(at: row)?.rowWidget?.moveFocus(direction) == true
  }

  // MARK: The month in view

  private var coveredHeight: Double {
    pinnedHeading.box.isVisible ? pinnedHeading.height - pinnedHeading.lift : 0
  }

  private func rowsMoved() {
    let height = pinnedHeading.height
    guard let top = position.firstRow(reachingBelow: PinnedHeading.topMargin),
      let firstUncovered = position.firstRow(reachingBelow: height)
    else { return }
    let hasOwnHeading = list.rows.item(inRow: top.row) == nil && top.y >= 0
    let month = list.rows.month(ofRow: firstUncovered.row)
    pinnedMonth = hasOwnHeading ? nil : list.rows.month(ofRow: top.row)
    pinnedHeading.show(pinnedMonth.map { MonthHeadingText($0, in: list.diary) })
    let isPushed = month != pinnedMonth
    pinnedHeading.lift = isPushed ? max(0, height + PinnedHeading.topMargin - firstUncovered.y) : 0
    uncoverNewlyFocusedRow()
    guard month != monthInView else { return }
    monthInView = month
    monthInViewChanged.emit(month)
  }

  private func uncoverNewlyFocusedRow() {
    let focusedRow = list.focusedRow
    defer { lastFocusedRow = focusedRow }
    guard let focusedRow, focusedRow != lastFocusedRow, let y = position.y(ofRow: focusedRow),
      coveredHeight > 0, y < coveredHeight - 1
    else { return }
    list.scroller.scroll(by: y - coveredHeight)
  }
}
