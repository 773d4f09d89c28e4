import GTKSupport
import HealthBeatModel
import Platform

/// Puts the summary, a heading or an entry into a row of the History list.
@MainActor
final class RowPresenter {
  typealias Slot = RecyclingList<HistoryCell>.Slot

  /// A wide window has its summary in the sidebar, and never makes this one.
  private lazy var summaryView = SummaryView()
  /// The slot that holds `summaryView`, as a widget can be in only one row.
  private var summarySlot: Slot?

  func show(_ summary: SummaryText, in slot: Slot) {
    if let summarySlot, summarySlot.cell !== slot.cell { release(summarySlot) }
    summaryView.show(summary)
    put(summaryView.box, in: slot, isActivatable: false)
    summarySlot = slot
    setRowStyles(["summary-row"], of: slot)
    slot.setAccessibleName(summary.spokenText)
  }

  func show(_ heading: MonthHeadingText, in slot: Slot) {
    put(slot.cell.headingView.box, in: slot)
    slot.cell.headingView.show(heading)
    setRowStyles(["heading-row"], of: slot)
    slot.setAccessibleName(heading.spokenText)
  }

  func show(_ content: EntryRowContent, in slot: Slot, isEndOfList: Bool) {
    let isNewWidget = put(slot.cell.entryView.box, in: slot)
    let isNewContent = slot.cell.entryView.show(content)
    if isNewWidget || isNewContent { slot.setAccessibleName(content.spokenText) }
    let styles = [
      content.isTopOfCard ? "first" : nil, content.isBottomOfCard ? "last" : nil,
      isEndOfList ? "end" : nil,
    ]
    setRowStyles(styles.compactMap { $0 }, of: slot)
  }

  func setHighlighted(_ slot: Slot, _ isHighlighted: Bool) {
    guard slot.cell.isHighlighted != isHighlighted else { return }
    slot.cell.isHighlighted = isHighlighted
    slot.cell.entryView.box.setStyle("highlighted", isHighlighted)
    trace("highlight \(isHighlighted)")
  }

  /// Call this when a slot loses its position.
  func release(_ slot: Slot) {
    if slot.cell === summarySlot?.cell { put(nil, in: slot) }
  }

  /// Returns false if the slot was showing that widget already.
  @discardableResult
  private func put(_ widget: Widget?, in slot: Slot, isActivatable: Bool = true) -> Bool {
    guard slot.cell.shownWidget !== widget else { return false }
    if slot.cell === summarySlot?.cell { summarySlot = nil }
    slot.cell.shownWidget = widget
    slot.show(widget, isActivatable: isActivatable)
    return true
  }

  private func setRowStyles(_ styles: [String], of slot: Slot) {
    guard styles != slot.cell.rowStyles, let row = slot.rowWidget else { return }
    for style in slot.cell.rowStyles { row.setStyle(style, false) }
    for style in styles { row.setStyle(style) }
    slot.cell.rowStyles = styles
  }
}
