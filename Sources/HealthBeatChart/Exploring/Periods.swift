import HealthBeatModel

/// A period that ends with the latest reading. The raw values are saved in the user's settings,
/// so they must not change.
package enum ChartRange: String, CaseIterable, Sendable {
  case oneMonth = "1m"
  case threeMonths = "3m"
  case sixMonths = "6m"
  case oneYear = "1y"
  case all

  var months: Int? {
    switch self {
    case .oneMonth: 1
    case .threeMonths: 3
    case .sixMonths: 6
    case .oneYear: 12
    case .all: nil
    }
  }
}

extension ClosedRange<Double> {
  /// Makes a range of day numbers, from the start of the first date to the end of the last.
  package init(_ dates: ClosedRange<LocalDate>) {
    self = Double(dates.lowerBound.dayNumber)...Double(dates.upperBound.dayNumber + 1)
  }

  /// Whether two ranges of day numbers differ by too little to see.
  package func isSameView(as other: Self) -> Bool {
    let toleranceInDays = 0.01
    return abs(lowerBound - other.lowerBound) < toleranceInDays
      && abs(upperBound - other.upperBound) < toleranceInDays
  }
}

extension ChartData {
  /// The chart always shows at least this many days.
  static let fewestDaysInView = 7.0
  private static let mostForecastDaysInView = 30.0
  /// The ranges also take in an event that is at most this many days before or after the readings.
  private static let eventReachDays = 31
  private static let phaseViewFactor = 1.15
  private static let pastDaysPerForecastDay = 3.0

  /// Returns the day numbers that a range shows, with room for the forecast after them.
  package func days(for range: ChartRange, layers: Set<Layer>) -> ClosedRange<Double> {
    guard let readingDates else {
      let weekStart = today + 1 - Int(Self.fewestDaysInView)
      return ClosedRange(weekStart...today)
    }
    let dates = events.widening(readingDates, reach: Self.eventReachDays)
    // A range counts back from the last reading, so that a later event cannot push it out of view.
    let lastDate = readingDates.upperBound
    let firstDate = dates.lowerBound
    let start = range.months.map { max(firstDate, lastDate.adding(months: -$0) + 1) } ?? firstDate
    let past = ClosedRange(start...lastDate)
    let daysToLastEvent = Double(dates.upperBound - lastDate)

    var futureDays = daysToLastEvent
    if forecast != nil, layers.contains(.forecast) {
      let forecastDays = min(Self.mostForecastDaysInView, past.length / Self.pastDaysPerForecastDay)
      futureDays = max(futureDays, forecastDays)
    }
    guard past.length + futureDays >= Self.fewestDaysInView else {
      let isAlone = second == nil && dates == readingDates
      let middle = isAlone ? (day(at: 0) + day(at: count - 1)) / 2 : ClosedRange(dates).middle
      return ClosedRange(around: middle, length: Self.fewestDaysInView)
    }
    return past.lowerBound...(past.upperBound + futureDays)
  }

  /// Returns the day numbers that show a phase, and the time before that it is compared with.
  package func days(showingPhase index: Int, layers: Set<Layer>) -> ClosedRange<Double> {
    let comparison = PhaseComparison(events[index], in: series, today: today)
    let days = ClosedRange(comparison.daysBefore.lowerBound...comparison.days.upperBound)
    let withMargins = ClosedRange(around: days.middle, length: Self.phaseViewFactor * days.length)
    return withMargins.kept(within: limits(layers: layers))
  }

  /// Returns the range that these day numbers are, or nil if they are none. A view of the whole diary
  /// is always `all`, even if a shorter range would hold it too.
  package func range(showing shown: ClosedRange<Double>, layers: Set<Layer>) -> ChartRange? {
    let allDays = days(for: .all, layers: layers)
    if shown.clamped(to: allDays).isSameView(as: allDays) { return .all }
    return ChartRange.allCases.first { days(for: $0, layers: layers).isSameView(as: shown) }
  }

  /// Whether the diary is longer than a range. If not, the range shows no less than `all` does.
  package func outlasts(_ range: ChartRange) -> Bool {
    days(for: range, layers: []) != days(for: .all, layers: [])
  }

  /// Returns all the day numbers that panning and zooming can bring into view.
  package func limits(layers: Set<Layer>) -> ClosedRange<Double> {
    let allDays = days(for: .all, layers: layers)
    guard layers.contains(.forecast), let end = forecast?.high.days.last else { return allDays }
    return allDays.including(end)
  }
}
