import HealthBeatModel

/// Says what each row of the History list shows. The summary may come first. Then, newest first, each
/// month has a heading followed by its items.
///
/// A "row" counts down the list, and an "index" counts through the timeline from its oldest item.
/// Only indices and months are stored, so this is quick to make for any number of items.
struct HistoryRows {
  enum Content: Equatable {
    case summary
    case heading(CalendarMonth)
    /// The item's index, and the indices from its month's oldest listed item to its newest.
    case item(Int, month: Range<Int>)
  }

  private struct MonthSection {
    let month: CalendarMonth
    let headingRow: Int
    /// Where the month's items are in `listed`.
    let span: Range<Int>
  }

  let timeline: Timeline
  let hasSummary: Bool
  /// The indices of the items that have a row, oldest first.
  let listed: [Int]
  /// Newest first.
  private var sections: [MonthSection] = []

  /// With `matches`, only the items at those indices are listed.
  init(_ timeline: Timeline, matches: [Int]? = nil, hasSummary: Bool = true) {
    self.timeline = timeline
    listed = matches ?? Array(timeline.indices)
    self.hasSummary = hasSummary && !listed.isEmpty
    var end = listed.count
    var headingRow = self.hasSummary ? 1 : 0
    while end > 0 {
      let month = timeline[listed[end - 1]].date.calendarMonth
      let firstDay = month.firstDay
      let start = listed[..<end].partitionPoint { timeline[$0].date >= firstDay }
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
    return .item(listed[span.upperBound - (row - section.headingRow)], month: indices)
  }

  func item(inRow row: Int) -> TimelineItem? {
    if case .item(let index, _) = self[row] { timeline[index] } else { nil }
  }

  /// Returns nil for the summary.
  func month(ofRow row: Int) -> CalendarMonth? { section(containing: row)?.month }

  /// Returns nil for an item that is not listed.
  func row(of id: TimelineItem.ID) -> Int? {
    guard let index = timeline.index(of: id) else { return nil }
    let position = listed.partitionPoint { $0 >= index }
    return listed.dropFirst(position).first == index ? row(ofListed: position) : nil
  }

  /// The row of the newest item on these days, or else of the item nearest to them. Returns nil if
  /// no item is listed.
  func row(nearestTo days: ClosedRange<LocalDate>) -> Int? {
    let firstLater = listed.partitionPoint { timeline[$0].date > days.upperBound }
    func distance(_ position: Int) -> Int {
      let date = timeline[listed[position]].date
      return max(0, days.lowerBound - date, date - days.upperBound)
    }
    let neighbours = [firstLater - 1, firstLater].filter(listed.indices.contains)
    return neighbours.min { distance($0) < distance($1) }.map(row(ofListed:))
  }

  /// The row of the heading above an item's row.
  func headingRow(above row: Int) -> Int { section(containing: row)?.headingRow ?? 0 }

  /// Returns the first row that does not show what it did in `old`.
  func firstDifference(from old: HistoryRows) -> Int {
    guard hasSummary == old.hasSummary else { return 0 }
    let pairsNewestFirst = zip(listed.reversed(), old.listed.reversed())
    let unchangedCount = pairsNewestFirst.prefix { timeline[$0].id == old.timeline[$1].id }.count
    guard unchangedCount > 0 else {
      let firstItemRow = (sections.first?.headingRow ?? 0) + 1
      return min(firstItemRow, count, old.count)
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
