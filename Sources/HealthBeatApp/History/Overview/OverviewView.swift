import GTKSupport
import HealthBeatModel
import Platform

/// A table of the diary's years. One year at a time is open, and lists its months.
@MainActor
final class OverviewView: Owner {
  private static let monthsPerYear = 12

  let lifetime = Lifetime()
  /// The columns' titles. They are apart from the rows, so that they can stay while those scroll.
  let titles = Box(spacing: 12)
  let rows: TabStop
  let monthChosen = Signal<CalendarMonth>()

  private let box = Box(vertical: true)
  private let columns = OverviewColumns()
  private let averageTitle = Label(tr("Average"), styles: "caption", "faint", alignment: .end)
  private let monthsBox = Box(vertical: true)
  private var yearRows: [OverviewRow] = []
  private var monthRows: [OverviewRow] = []
  private var overview: Overview?
  private var openYear: Int?
  private var markedMonth: CalendarMonth?

  init() {
    rows = TabStop(child: box)
    box.setStyle("overview")
    box.expandsHorizontally = true
    box.append(monthsBox)
    addTitles()
    monthRows = (0..<Self.monthsPerYear).map(addMonthRow)
    rows.onFocusMove(owner: self, enter: { $0.focus() })
  }

  func show(_ diary: Diary) {
    let overview = Overview(diary)
    self.overview = overview
    averageTitle.text = diary.settings.calmMode.showsFigures ? tr("Average") : ""
    while yearRows.count < overview.years.count { yearRows.append(addYearRow(yearRows.count)) }
    for (index, row) in yearRows.enumerated() { row.show(overview.years.dropFirst(index).first) }
    open(openYear)
  }

  /// Marks the month that the list is showing, and opens its year.
  func mark(_ month: CalendarMonth?) {
    markedMonth = month
    open(month?.year)
  }

  /// The row of the year whose months are listed.
  var openYearRow: Widget? { yearRows.first { $0.period?.month.year == openYear }?.button }

  /// Focuses the marked month, or else the newest year.
  @discardableResult
  func focus() -> Bool {
    let marked = monthRows.first { $0.period != nil && $0.period?.month == markedMonth }
    return (marked ?? yearRows.first)?.button.focus() == true
  }

  private func addTitles() {
    let corner = Box()
    let changeTitle = Label(tr("Change in the trend"), styles: "caption", "faint", alignment: .end)
    changeTitle.expandsHorizontally = true
    changeTitle.ellipsize()
    columns.title.add(corner)
    columns.average.add(averageTitle)
    titles.setStyle("overview-titles")
    titles.setChildren([corner, averageTitle, changeTitle])
  }

  private func addYearRow(_ index: Int) -> OverviewRow {
    let row = OverviewRow(isYear: true, columns: columns)
    row.button.onClick(owner: self) { view in
      let year = view.yearRows[index].period?.month.year
      view.open(year == view.openYear ? nil : year)
    }
    box.append(row.button)
    return row
  }

  private func addMonthRow(_ index: Int) -> OverviewRow {
    let row = OverviewRow(isYear: false, columns: columns)
    row.button.onClick(owner: self) { view in
      if let month = view.monthRows[index].period?.month { view.monthChosen.emit(month) }
    }
    monthsBox.append(row.button)
    return row
  }

  /// With nil every year is closed.
  private func open(_ year: Int?) {
    openYear = year
    for row in yearRows {
      let isOpen = year != nil && row.period?.month.year == year
      row.setOpen(isOpen)
      if isOpen { box.move(monthsBox, after: row.button) }
    }
    let months = year.flatMap { overview?.months(of: $0) } ?? []
    for (index, row) in monthRows.enumerated() {
      row.show(months.dropFirst(index).first)
      row.button.setStyle("current", row.period?.month == markedMonth)
    }
  }
}
