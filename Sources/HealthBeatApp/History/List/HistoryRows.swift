import HealthBeatModel

/// Says what each row of the History list shows. The summary may come first. Then, newest first, each
/// month has a heading followed by its entries.
///
/// A "row" counts down the list, and an "index" counts through the history from its oldest entry.
/// Only indices and months are stored, so this is quick to make for any number of entries.
struct HistoryRows {
  enum Content: Equatable {
    case summary
    case heading(CalendarMonth)
    /// The entry's index, and the indices from its month's oldest listed entry to its newest.
    case entry(Int, month: Range<Int>)
  }

  private struct MonthSection {
    let month: CalendarMonth
    let headingRow: Int
    /// Where the month's entries are in `listed`.
    let span: Range<Int>
  }

  let history: History
  let hasSummary: Bool
  /// The indices of the entries that have a row, oldest first.
  let listed: [Int]
  /// Newest first.
  private var sections: [MonthSection] = []

  /// With `matches`, only the entries at those indices are listed.
  init(_ history: History, matches: [Int]? = nil, hasSummary: Bool = true) {
    self.history = history
    listed = matches ?? Array(history.indices)
    self.hasSummary = hasSummary && !listed.isEmpty
    var end = listed.count
    var headingRow = self.hasSummary ? 1 : 0
    while end > 0 {
      let month = history[listed[end - 1]].date.calendarMonth
      let firstDay = month.firstDay
      let start = listed[..<end].partitionPoint { history[$0].date >= firstDay }
      sections.append(MonthSection(month: month, headingRow: headingRow, span: start..<end))
      headingRow += 1 + (end - start)
      end = start
    }
  }

  var count: Int { (hasSummary ? 1 : 0) + sections.count + listed.count }

  /// Returns nil for a row that the list does not have.
  subscript(row: Int) -> Content? {
    guard (0..<count).contains(row) else { return nil }
    guard let section = section(containing: row) else { return .summary }
    if row == section.headingRow { return .heading(section.month) }
    let span = section.span
    let indices = listed[span.lowerBound]..<listed[span.upperBound - 1] + 1
    return .entry(listed[span.upperBound - (row - section.headingRow)], month: indices)
  }

  func entry(inRow row: Int) -> Entry? {
    if case .entry(let index, _) = self[row] { history[index] } else { nil }
  }

  /// Returns nil for the summary.
  func month(ofRow row: Int) -> CalendarMonth? { section(containing: row)?.month }

  /// Returns nil for an entry that is not listed.
  func row(of id: EntryID) -> Int? {
    listed.lastIndex { history[$0].id == id }.map(row(ofListed:))
  }

  /// The row of the newest entry on these days, or else of the entry nearest to them. Returns nil if
  /// no entry is listed.
  func row(nearestTo days: ClosedRange<LocalDate>) -> Int? {
    let firstLater = listed.partitionPoint { history[$0].date > days.upperBound }
    func distance(_ position: Int) -> Int {
      let date = history[listed[position]].date
      return max(0, days.lowerBound - date, date - days.upperBound)
    }
    let neighbours = [firstLater - 1, firstLater].filter(listed.indices.contains)
    return neighbours.min { distance($0) < distance($1) }.map(row(ofListed:))
  }

  /// The row of the heading above an entry's row.
  func headingRow(above row: Int) -> Int { section(containing: row)?.headingRow ?? 0 }

  /// Returns the first row that does not show what it did in `old`.
  func firstDifference(from old: HistoryRows) -> Int {
    guard hasSummary == old.hasSummary else { return 0 }
    let pairsNewestFirst = zip(listed.reversed(), old.listed.reversed())
    let unchangedCount = pairsNewestFirst.prefix { history[$0].id == old.history[$1].id }.count
    guard unchangedCount > 0 else {
      let firstEntryRow = (sections.first?.headingRow ?? 0) + 1
      return min(firstEntryRow, count, old.count)
    }
    return row(ofListed: listed.count - unchangedCount) + 1
  }

  private func section(containing row: Int) -> MonthSection? {
    sections[..<sections.partitionPoint { $0.headingRow > row }].last
  }

  private func row(ofListed position: Int) -> Int {
    let section = sections[sections.partitionPoint { $0.span.lowerBound <= position }]
    return section.headingRow + section.span.upperBound - position
  }
}
