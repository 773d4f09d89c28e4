import HealthBeatModel

extension GridLines {
  private static let leastDateSpacing = 52.0
  private static let gapBetweenDates = 14.0
  private static let dateGapFromLine = 2.0
  private static let dateGapFromBottom = 5.0
  /// This is 28 September 2026, whose text is as wide as that of any date.
  private static let widestDate = LocalDate(dayNumber: 20_724)

  /// Returns vertical lines at the starts of days, months or years, labelled along the bottom.
  /// `size` is the size of the whole chart.
  static func time(
    in projection: Projection, size: Size, today: LocalDate, measuring: some TextMeasuring
  ) -> GridLines {
    let step = shortestStepWithRoomForLabels(in: projection, measuring: measuring)
    let dates = step.boundaries(around: projection.day(atX: 0)...projection.day(atX: size.width))
    var grid = GridLines(
      major: dates.map { projection.x(ofDay: Double($0.dayNumber)) },
      preferredDivisions: step.preferredDivisions)
    let linesInView = zip(dates, grid.major)
      .map { (date: $0, x: $1) }
      .filter { $0.x >= 0 && $0.x < size.width }

    // The first label includes its year, unless that is this year or another label shows a year.
    let showsAYear = linesInView.contains { step.isLabelledWithYear($0.date) }
    let firstNeedsYear = !showsAYear && linesInView.first?.date.year != today.year
    for (index, line) in linesInView.enumerated() {
      let text = step.text(for: line.date, withYear: index == 0 && firstNeedsYear)
      let isYearAmongMonths = step.isLabelledWithYear(line.date) && step.isShorterThanAYear
      let style: TextStyle = isYearAmongMonths ? .smallBold : .small
      let measured = ChartLabel(text, style: style, measuring: measuring)
      let label = measured.placed(
        x: line.x + dateGapFromLine, y: size.height - measured.frame.height - dateGapFromBottom)
      let overlapsPrevious = grid.labels.last?.frame.overlaps(label.frame) ?? false
      if label.frame.maxX <= size.width, !overlapsPrevious { grid.labels.append(label) }
    }
    return grid
  }

  private static func shortestStepWithRoomForLabels(
    in projection: Projection, measuring: some TextMeasuring
  ) -> TimeStep {
    let shortest = TimeStep.shortestFirst.first { step in
      let widest = ChartLabel(step.text(for: widestDate), style: .small, measuring: measuring)
      let neededWidth = max(widest.frame.width + gapBetweenDates, leastDateSpacing)
      return step.averageDays * projection.widthPerDay >= neededWidth
    }
    return shortest ?? .century
  }
}
