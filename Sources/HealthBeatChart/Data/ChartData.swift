import HealthBeatModel

/// A diary, prepared once so that any part of it can be laid out quickly.
///
/// A "day" is a day number with the time of day as its fraction. An "index" counts the main series'
/// readings from the oldest, and a "value" is a number in that series' unit.
package struct ChartData: Sendable {
  static let daysPerWeek = 7.0

  package let diary: Diary
  package let today: LocalDate
  /// What the chart, its readouts and its descriptions hide. It is apart from the diary's setting,
  /// which only the window follows.
  package let calmMode: CalmMode
  let main: PlottedSeries
  /// The series that is laid over the main one. It is nil if it would have nothing to draw.
  let second: PlottedSeries?
  let events: ChartEvents
  /// The indices of the readings whose weigh-ins have a note.
  private(set) var noteIndices: [Int] = []
  /// The lower and the upper edge of the range that the weight is expected to stay in.
  private(set) var forecast: (low: TimeSeries, high: TimeSeries)?
  /// A straight line from the end of the trend to the goal, at the present rate of change.
  private(set) var pace: TimeSeries?

  package init(
    _ diary: Diary, series kind: SeriesKind = .weight, second secondKind: SeriesKind? = nil,
    calmMode: CalmMode = .off, today: LocalDate
  ) {
    self.diary = diary
    self.today = today
    self.calmMode = calmMode
    main = PlottedSeries(Series(kind, of: diary), calmMode: calmMode)
    second = secondKind.flatMap {
      let plotted = PlottedSeries(Series($0, of: diary), calmMode: calmMode)
      return $0 == kind || plotted.isBlank ? nil : plotted
    }
    events = ChartEvents(diary.records.events, today: today)
    noteIndices = series.indicesWithNotes
    if kind == .weight, main.hasTrend { addForecastAndPace() }
  }

  package var series: Series { main.series }
  package var secondSeries: Series? { second?.series }

  /// The number of readings.
  package var count: Int { main.count }

  /// True if there is no reading, or if a calm chart has no trend yet.
  package var isBlank: Bool { main.isBlank }

  /// The goal is a weight, so a chart of any other series has none.
  package var goal: Goal? { series.kind == .weight ? diary.settings.goal : nil }

  package var hasDoses: Bool { !events.doseIndices.isEmpty }

  /// The phases' positions among the diary's events, oldest first.
  package var phaseIndices: [Int] { events.phases.map(\.index) }

  /// The days from the first reading of either series to the last. Nil if there is none.
  package var readingDates: ClosedRange<LocalDate>? {
    guard let dates = series.dates, let other = secondSeries?.dates else { return series.dates }
    return min(dates.lowerBound, other.lowerBound)...max(dates.upperBound, other.upperBound)
  }

  package func day(at index: Int) -> Double { main.readings.days[index] }

  /// Returns the layers that are drawn when these are asked for. A calm chart has the trend in
  /// place of the readings and their Max, Average and Min.
  package func shownLayers(of layers: Set<Layer>) -> Set<Layer> {
    calmMode.showsReadings ? layers : layers.subtracting([.weighIns, .guidelines]).union([.trend])
  }

  /// Converts a weight, on a chart of weight.
  func value(kilograms: Double) -> Double { kilograms / series.kilogramsPerUnit }

  /// Adds nothing unless the last weigh-in is recent, and there are enough to give a rate.
  private mutating func addForecastAndPace() {
    guard let latest = diary.trend.days.last, let rate = latest.weeklyRate,
      !diary.trend.isStale(on: diary.reportingDay(today: today)),
      let startDay = main.trendPieces.last?.days.last
    else { return }
    addForecast(from: startDay)

    guard let progress = diary.progress(today: today), case .arriving = progress.outlook else {
      return
    }
    let daysToGoal = Self.daysPerWeek * progress.remainingKilograms / rate.kilograms
    let goalKilograms = latest.trendKilograms + progress.remainingKilograms
    var line = TimeSeries()
    line.append(day: startDay, value: value(kilograms: latest.trendKilograms))
    line.append(day: startDay + daysToGoal, value: value(kilograms: goalKilograms))
    pace = line
  }

  private mutating func addForecast(from startDay: Double) {
    guard !diary.trend.dailyForecasts.isEmpty else { return }
    var low = TimeSeries()
    var high = TimeSeries()
    for (daysAhead, expected) in diary.trend.dailyForecasts.enumerated() {
      let day = startDay + Double(daysAhead)
      low.append(day: day, value: value(kilograms: expected.range.lowerBound))
      high.append(day: day, value: value(kilograms: expected.range.upperBound))
    }
    forecast = (low, high)
  }
}
