import GTKSupport
import HealthBeatModel
import Platform

/// The overview of months and years, as it opens from a month's heading.
@MainActor
final class OverviewPopover: Owner {
  /// This leaves room for a year's twelve months, and for the years on either side.
  private static let maximumHeight = 490.0

  let lifetime = Lifetime()
  /// Emitted after the popover has closed, with the month that was chosen, or else with nil.
  let closed = Signal<CalendarMonth?>()

  private let view = OverviewView()
  private let scroller: Scroller
  private let popover: Popover
  private let ticker: FrameTicker
  private var chosenMonth: CalendarMonth?

  init(in parent: Box) {
    scroller = Scroller(column: view.rows, maximumHeight: Self.maximumHeight)
    ticker = FrameTicker(on: scroller)
    let content = Box(column: [view.titles, scroller], spacing: 0)
    popover = Popover(content: content, in: parent)
    popover.setStyle("overview-popover")
    popover.setAccessibleName(tr("Months and Years"))
    popover.nameBuiltInControls()
    view.monthChosen.connect(owner: self) { overview, month in
      overview.chosenMonth = month
      overview.popover.close()
    }
    popover.onClose(owner: self) { $0.closed.emit($0.chosenMonth) }
  }

  func open(at month: CalendarMonth, of diary: Diary, pointingAt heading: Widget) {
    chosenMonth = nil
    view.show(diary)
    view.mark(month)
    popover.open(pointingAt: heading)
    view.focus()
    ticker.start(owner: self) { overview, _ in overview.scrollToOpenYear() }
  }

  /// Puts the open year near the top, unless that would hide the focused month. Rows have no places
  /// until the popover has been laid out.
  private func scrollToOpenYear() {
    guard scroller.height > 0 else { return }
    ticker.stop()
    guard let year = view.openYearRow, let month = scroller.focusedWidget else { return }
    let rowHeight = year.measureHeight(forWidth: nil).natural
    let toYear = year.convert(.zero, to: scroller).y - rowHeight
    let toMonth = month.convert(.zero, to: scroller).y + 2 * rowHeight - scroller.height
    scroller.scroll(by: max(toYear, toMonth))
  }
}
