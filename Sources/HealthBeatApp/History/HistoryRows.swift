import HealthBeatModel

/// Says what each row of the list is: the summary, then newest first each month's heading and its
/// entries. It is made by one search a month, so its size hardly matters.
struct HistoryRows {
  enum Row: Equatable {
    case summary
    /// With the month's indices in the history.
    case heading(CalendarMonth, Range<Int>)
    case entry(Int, month: Range<Int>)
  }

  let history: History
  /// Newest first, each with the row of its heading.
  private var months: [(row: Int, indices: Range<Int>)] = []

  init(_ history: History) {
    self.history = history
    var end = history.count
    while end > 0 {
      let firstDay = history[end - 1].date.calendarMonth.firstDay
      let start = history[..<end].partitionPoint { $0.date >= firstDay }
      months.append((1 + months.count + history.count - end, start..<end))
      end = start
    }
  }

  var count: Int { history.isEmpty ? 0 : 1 + months.count + history.count }

  subscript(row: Int) -> Row? {
    guard row < count else { return nil }
    guard let month = months[..<months.partitionPoint { $0.row > row }].last else {
      return .summary
    }
    if row == month.row {
      return .heading(history[month.indices.lowerBound].date.calendarMonth, month.indices)
    }
    return .entry(month.indices.upperBound - (row - month.row), month: month.indices)
  }

  func entry(inRow row: Int) -> Entry? {
    if case .entry(let index, _) = self[row] { history[index] } else { nil }
  }

  func row(of id: EntryID) -> Int? { history.index(of: id).map(row(ofIndex:)) }

  /// The first row that holds another entry than it did.
  func firstDifference(from old: HistoryRows) -> Int {
    let same = zip(history.reversed(), old.history.reversed()).prefix { $0.id == $1.id }.count
    return same == 0 ? min(2, count, old.count) : row(ofIndex: history.count - same) + 1
  }

  private func row(ofIndex index: Int) -> Int {
    let month = months[months.partitionPoint { $0.indices.lowerBound <= index }]
    return month.row + month.indices.upperBound - index
  }
}
