import HealthBeatModel

/// Says what each row of the History list shows. The summary comes first. Then, newest first, each
/// month has a heading followed by its entries.
///
/// A "row" counts down the list, and an "index" counts through the history from its oldest entry.
/// Only the months are stored, so this is quick to make for any number of entries.
struct HistoryRows {
  enum Content: Equatable {
    case summary
    /// The range holds the indices of the month's entries.
    case heading(CalendarMonth, Range<Int>)
    /// The entry's index, and the indices of all its month's entries.
    case entry(Int, month: Range<Int>)
  }

  private struct MonthSection {
    let headingRow: Int
    let indices: Range<Int>
  }

  private static let summaryRowCount = 1
  /// The row of the newest entry, after the summary and the first heading.
  private static let firstEntryRow = 2

  let history: History
  /// Newest first.
  private var months: [MonthSection] = []

  init(_ history: History) {
    self.history = history
    var end = history.count
    var headingRow = Self.summaryRowCount
    while end > 0 {
      let firstDay = history[end - 1].date.calendarMonth.firstDay
      let start = history[..<end].partitionPoint { $0.date >= firstDay }
      months.append(MonthSection(headingRow: headingRow, indices: start..<end))
      headingRow += 1 + (end - start)
      end = start
    }
  }

  var count: Int { history.isEmpty ? 0 : Self.summaryRowCount + months.count + history.count }

  /// Returns nil for a row past the end.
  subscript(row: Int) -> Content? {
    guard row < count else { return nil }
    let monthsStartedByRow = months[..<months.partitionPoint { $0.headingRow > row }]
    guard let month = monthsStartedByRow.last else { return .summary }
    if row == month.headingRow {
      return .heading(history[month.indices.lowerBound].date.calendarMonth, month.indices)
    }
    return .entry(month.indices.upperBound - (row - month.headingRow), month: month.indices)
  }

  func entry(inRow row: Int) -> Entry? {
    if case .entry(let index, _) = self[row] { history[index] } else { nil }
  }

  func row(of id: EntryID) -> Int? { history.index(of: id).map(row(ofIndex:)) }

  /// Returns the first row whose entry is not the one that it had in `old`.
  func firstDifference(from old: HistoryRows) -> Int {
    let pairsNewestFirst = zip(history.reversed(), old.history.reversed())
    let unchangedCount = pairsNewestFirst.prefix { $0.id == $1.id }.count
    guard unchangedCount > 0 else { return min(Self.firstEntryRow, count, old.count) }
    return row(ofIndex: history.count - unchangedCount) + 1
  }

  private func row(ofIndex index: Int) -> Int {
    let month = months[months.partitionPoint { $0.indices.lowerBound <= index }]
    return month.headingRow + month.indices.upperBound - index
  }
}
