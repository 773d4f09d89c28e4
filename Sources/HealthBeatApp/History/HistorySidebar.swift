import GTKSupport
import HealthBeatModel
import Platform

/// The first column of a wide History: the summary, and under it the overview of months and years.
@MainActor
final class HistorySidebar: Owner {
  let lifetime = Lifetime()
  let scroller: Scroller
  let monthChosen = Signal<CalendarMonth>()
  var monthInView: CalendarMonth? {
    didSet { overview?.mark(monthInView) }
  }

  private let session: Session
  private let summaryView = SummaryView()
  private let column = Box(vertical: true, spacing: 24)
  /// Nil until the first frame is drawn.
  private var overview: OverviewView?

  init(session: Session) {
    self.session = session
    column.setStyle("history-sidebar")
    column.append(summaryView.box)
    summaryView.box.setFocusable(true)
    scroller = Scroller(column: column)
    scroller.nameBuiltInControls()
  }

  func update(with text: SummaryText) {
    summaryView.show(text)
    summaryView.box.setAccessibleName(text.spokenText)
    overview?.show(session.diary)
  }

  func addOverviewIfNeeded() {
    guard overview == nil else { return }
    let view = OverviewView()
    overview = view
    view.monthChosen.connect(owner: self) { sidebar, month in sidebar.monthChosen.emit(month) }
    view.show(session.diary)
    view.mark(monthInView)
    let card = Box(column: [view.titles, view.rows], spacing: 0, styles: "overview-card")
    column.append(Box(section: tr("Months and Years"), card))
  }
}
