/// How far apart some dates are, for telling a usual gap from a pause.
struct Spacing {
  /// The usual gap is the median of this many gaps on either side.
  private static let gapsEachSide = 3
  /// A pause is more than this many times the usual gap.
  private static let usualGapsPerPause = 3
  /// With no other gap to compare it with, a gap of more days than this is a pause.
  private static let longestLoneGap = 62

  /// Oldest first, and no two alike.
  let dates: [LocalDate]

  /// The usual number of days between the dates around the one at `index`. Nil for a single date.
  func usualGap(around index: Int) -> Int? {
    medianGap(before: (index + 1 - Self.gapsEachSide)...(index + Self.gapsEachSide))
  }

  /// Whether the gap that leads up to the date at `index` is over `longestGap` days, and far longer
  /// than the gaps before it and than those after it. A change of habit is therefore no pause.
  func isPause(before index: Int, longerThan longestGap: Int) -> Bool {
    guard index > 0 else { return false }
    let gap = dates[index] - dates[index - 1]
    guard gap > longestGap else { return false }
    let usualGaps = [
      medianGap(before: (index - Self.gapsEachSide)...(index - 1)),
      medianGap(before: (index + 1)...(index + Self.gapsEachSide)),
    ]
    guard let usualGap = usualGaps.compactMap({ $0 }).max() else {
      return gap > Self.longestLoneGap
    }
    return gap > Self.usualGapsPerPause * usualGap
  }

  /// Positions that are out of range, or have no date before them, are ignored.
  private func medianGap(before indices: ClosedRange<Int>) -> Int? {
    let gaps = indices.filter { $0 > 0 && $0 < dates.count }
      .map { dates[$0] - dates[$0 - 1] }.sorted()
    return gaps.isEmpty ? nil : gaps[(gaps.count - 1) / 2]
  }
}
