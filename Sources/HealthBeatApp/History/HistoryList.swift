import GTKSupport
import HealthBeatModel
import Platform

/// The summary and the entries, newest first.
@MainActor
final class HistoryList {
  /// GTK builds up to 200 rows whatever is in view. They are handed over this many at a time, so
  /// that the first frame waits only for those that it shows.
  private static let batch = 24

  let scroller: Scroller
  private let interface = Interface("history")
  private let session: Session
  private let summary = SummaryView()
  private var rows = HistoryRows(History())
  private var rowLimit = batch
  private var freshEntry: EntryID?
  private let (growth, highlight, settling) = (Timer(), Timer(), Timer())
  private lazy var list = RecyclingList<HistoryCell>(
    interface["list"], makeCell: HistoryCell.init, fill: { [unowned self] in fill($0) },
    clear: { [unowned self] in if $0.cell.shown === summary.box { put(nil, in: $0) } })

  init(session: Session, onOpen: @escaping @MainActor (Entry) -> Void) {
    (self.session, scroller) = (session, interface["scroller"])
    list.onActivate { [unowned self] in rows.entry(inRow: $0).map(onOpen) }
    fitText()
    Appearance.onChange { [unowned self] in fitText() }
  }

  /// Shows the session's diary. Rows that keep their content are left alone.
  func update() {
    let (old, focusedRow) = (rows, focusedSlot?.position)
    rows = HistoryRows(session.diary.history)
    let count = min(rows.count, rowLimit)
    if count != list.count { list.resize(to: count, at: rows.firstDifference(from: old)) }
    for slot in list.slots { fill(slot) }
    // The focus moves on from a deleted row to the one that takes its place.
    if let focusedRow, focusedSlot == nil, count > 0 { focus(row: min(focusedRow, count - 1)) }
  }

  /// Hands over the remaining rows, while there is nothing else to do.
  func grow() {
    guard rowLimit != .max else { return }
    rowLimit = rowLimit > 200 ? .max : rowLimit + Self.batch
    list.resize(to: min(rows.count, rowLimit), at: list.count)
    growth.start(seconds: 0.02) { [unowned self] in grow() }
  }

  /// Scrolls an entry into view, and highlights it briefly.
  func reveal(_ id: EntryID) {
    guard let row = rows.row(of: id) else { return }
    if row >= list.count {
      rowLimit = .max
      update()
    }
    scroller.stopCoasting()
    // Near the top, the summary and the month's heading come too where they fit.
    if row <= 4 { scroller.scrollToTop() }
    // The list can place a row only once it has measured it.
    settling.start(seconds: 0.03) { [unowned self] in list.scroll(to: rows.row(of: id) ?? 0) }
    setFresh(scroller.animationsAreOn ? id : nil)
    highlight.start(seconds: 0.6) { [unowned self] in setFresh(nil) }
  }

  func focus() {
    guard !scroller.containsFocus else { return }
    let inView = list.slots.filter {
      ($0.row?.locate(x: 0, y: 0, in: scroller).y ?? -1) >= 0 && $0.row?.isMapped == true
    }
    if let first = inView.min(by: { $0.position < $1.position }) {
      first.row?.focus()
    } else {
      list.view.focus()
    }
  }

  func focus(on id: EntryID) { rows.row(of: id).map(focus(row:)) }

  /// The entry that has the focus, with a point on its row.
  var focusedEntry: (entry: Entry, x: Double, y: Double)? {
    guard let slot = focusedSlot, let row = slot.row, let entry = rows.entry(inRow: slot.position)
    else { return nil }
    let point = row.locate(x: row.width / 2, y: row.height / 2, in: scroller)
    return (entry, point.x, point.y)
  }

  /// Gives the focus to the row at a point of the scroller.
  func focusRow(x: Double, y: Double) -> Bool {
    guard let picked = scroller.pick(x: x, y: y) else { return false }
    return list.slots.first { $0.row.map(picked.isWithin) == true }?.row?.focus() == true
  }

  private var focusedSlot: RecyclingList<HistoryCell>.Slot? {
    guard let focused = scroller.focused, focused.isWithin(scroller) else { return nil }
    return list.slots.first { $0.row.map(focused.isWithin) == true }
  }

  private func focus(row: Int) { list.slots.first { $0.position == row }?.row?.focus() }

  private func fitText() {
    let (clamp, width) = (interface.widget("clamp"), Int(640 * Appearance.textScale))
    (clamp["maximum-size"], clamp["tightening-threshold"]) = (width, width * 3 / 4)
  }

  private func setFresh(_ id: EntryID?) {
    freshEntry = id
    for slot in list.slots {
      markFresh(slot, id != nil && rows.entry(inRow: slot.position)?.id == id)
    }
  }

  private func markFresh(_ slot: RecyclingList<HistoryCell>.Slot, _ isFresh: Bool) {
    guard slot.cell.isFresh != isFresh else { return }
    slot.cell.isFresh = isFresh
    slot.cell.entry.box.setStyle("fresh", isFresh)
    trace("highlight \(isFresh)")
  }

  private func fill(_ slot: RecyclingList<HistoryCell>.Slot) {
    let (cell, unit) = (slot.cell, session.diary.unit)
    switch rows[slot.position] {
    case .summary:
      guard let text = SummaryText(session.diary, today: session.today) else { return }
      for other in list.slots where other.cell !== cell && other.cell.shown === summary.box {
        put(nil, in: other)
      }
      summary.show(text)
      put(summary.box, in: slot)
      slot.setAccessibleName(text.spoken)
    case .heading(let month, let indices):
      put(cell.heading.box, in: slot)
      slot.setAccessibleName(
        cell.heading.show(month, average: Statistics(rows.history[indices])?.mean(in: unit)))
    case .entry(let index, let month):
      let content = EntryRowContent(index, of: rows.history, month: month, unit: unit)
      let isNew = put(cell.entry.box, in: slot, isActivatable: true)
      if cell.entry.show(content) || isNew { slot.setAccessibleName(content.spoken) }
      markFresh(slot, content.entry.id == freshEntry)
    case nil:
      break
    }
  }

  /// Returns whether that was a change.
  @discardableResult
  private func put(
    _ view: Widget?, in slot: RecyclingList<HistoryCell>.Slot, isActivatable: Bool = false
  ) -> Bool {
    guard slot.cell.shown !== view else { return false }
    slot.cell.shown = view
    slot.show(view, isActivatable: isActivatable)
    return true
  }
}
