import GTKSupport
import HealthBeatModel
import Platform

/// The overview of months and years, as it opens from a month's heading.
@MainActor
final class OverviewPopover: Owner {
  private static let maximumHeight = 520.0

  let lifetime = Lifetime()
  /// Emitted after the popover has closed, with the month that was chosen, or else with nil.
  let closed = Signal<CalendarMonth?>()

  private let view = OverviewView()
  private let scroller: Scroller
  private let popover: Popover
  private let ticker: FrameTicker
  private var chosenMonth: CalendarMonth?

  init(in parent: Box) {
    scroller = Scroller(column: view.widget, maximumHeight: Self.maximumHeight)
    ticker = FrameTicker(on: scroller)
    scroller.setStyle("overview-popover")
    popover = Popover(content: scroller, in: parent)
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
    ticker.start(owner: self) { overview, _ in overview.centreFocusedRow() }
  }

  /// GTK cannot scroll to the focus until the popover has been laid out.
  private func centreFocusedRow() {
    guard scroller.height > 0 else { return }
    ticker.stop()
    guard let row = scroller.focusedWidget else { return }
    scroller.scroll(by: row.convert(.zero, to: scroller).y - scroller.height / 2)
  }
}
