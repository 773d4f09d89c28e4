import HealthBeatModel

/// A diary, prepared once so that any part of it can be laid out quickly.
///
/// A "day" is a day number with the time of day as its fraction. An "index" counts the plotted
/// entries from the oldest, and so skips any entry that does not record the metric.
package struct ChartData: Sendable {
  private static let secondsPerDay = 86_400.0
  static let daysPerWeek = 7.0

  package let diary: Diary
  package let metric: Metric
  package let today: LocalDate
  /// What the chart, its readouts and its descriptions hide. It is apart from the diary's setting,
  /// which only the window follows.
  package let calmMode: CalmMode
  /// One point for each plotted entry.
  private(set) var weighIns = TimeSeries()
  /// The trend in pieces, with a break wherever it is unknown for lack of weigh-ins.
  private(set) var trendPieces: [TimeSeries] = []
  /// The indices of the entries that have a note.
  private(set) var noteIndices: [Int] = []
  /// Whether any entry of the diary records body fat.
  package private(set) var hasBodyFat = false
  /// The lower and the upper edge of the range that the weight is expected to stay in.
  private(set) var forecast: (low: TimeSeries, high: TimeSeries)?
  /// A straight line from the end of the trend to the goal, at the present rate of change.
  private(set) var pace: TimeSeries?
  /// Whether all the plotted entries have the same value.
  private(set) var isFlat = true
  /// Where each plotted entry is in the diary's history. It stays empty for weight, because then
  /// every entry is plotted.
  private var historyIndices: [Int] = []

  /// Body fat has no trend, so a calm chart is always of weight.
  package init(
    _ diary: Diary, showsBodyFat: Bool = false, calmMode: CalmMode = .off, today: LocalDate
  ) {
    self.diary = diary
    self.today = today
    self.calmMode = calmMode
    metric = showsBodyFat && calmMode.showsReadings ? .bodyFat : .weight(of: diary)
    addWeighIns()
    let trendWouldHideWeighIns = isFlat && calmMode.showsReadings
    if metric != .bodyFat, !trendWouldHideWeighIns, diary.trend.hasEnoughDays {
      addTrend()
      addForecastAndPace()
    }
  }

  /// The number of plotted entries.
  package var count: Int { weighIns.count }

  /// True if there is no entry, or if a calm chart has no trend yet.
  package var isBlank: Bool { calmMode.showsReadings ? count == 0 : trendPieces.isEmpty }

  /// The goal is a weight, so a chart of body fat has none.
  package var goal: Goal? { metric == .bodyFat ? nil : diary.settings.goal }

  package func entry(at index: Int) -> Entry {
    diary.history[historyIndices.isEmpty ? index : historyIndices[index]]
  }

  package func day(at index: Int) -> Double { weighIns.days[index] }

  /// Returns nil if the entry is not plotted.
  package func index(of id: EntryID) -> Int? {
    guard let historyIndex = diary.history.index(of: id) else { return nil }
    return metric == .bodyFat ? historyIndices.firstIndex(of: historyIndex) : historyIndex
  }

  /// Returns the layers that are drawn when these are asked for. A calm chart has the trend in
  /// place of the weigh-ins and their Max, Average and Min.
  package func shownLayers(of layers: Set<Layer>) -> Set<Layer> {
    calmMode.showsReadings ? layers : layers.subtracting([.weighIns, .guidelines]).union([.trend])
  }

  /// Returns the trend on an entry's day, or nil if the chart has no trend.
  func trendValue(at index: Int) -> Double? {
    guard !trendPieces.isEmpty else { return nil }
    return diary.trend.smoothedKilograms(on: entry(at: index).date).map(metric.value(kilograms:))
  }

  /// Returns where an entry is marked: at its own value, or on the trend if the chart is calm.
  func shownValue(at index: Int) -> Double {
    calmMode.showsReadings ? weighIns.values[index] : trendValue(at: index) ?? 0
  }

  private mutating func addWeighIns() {
    let plotsEveryEntry = metric != .bodyFat
    if plotsEveryEntry { weighIns.reserveCapacity(diary.history.count) }
    for (historyIndex, entry) in diary.history.enumerated() {
      guard let value = metric.value(of: entry) else { continue }
      let timeOfDay = Double(entry.moment.time?.secondOfDay ?? 0) / Self.secondsPerDay
      let day = Double(entry.date.dayNumber) + timeOfDay
      if let firstValue = weighIns.values.first, value != firstValue { isFlat = false }
      weighIns.append(day: day, value: value)
      if !plotsEveryEntry { historyIndices.append(historyIndex) }
      if entry.weighIn.note != nil { noteIndices.append(count - 1) }
      if entry.weighIn.bodyFat != nil { hasBodyFat = true }
    }
  }

  private mutating func addTrend() {
    var piece = TimeSeries()
    // Each day's trend is plotted at the time of that day's first weigh-in.
    var firstOfDay = 0
    for (index, trendDay) in diary.trend.days.enumerated() {
      if diary.trend.hasBreak(before: index) {
        trendPieces.append(piece)
        piece = TimeSeries()
      }
      while weighIns.days[firstOfDay] < Double(trendDay.date.dayNumber) { firstOfDay += 1 }
      piece.append(
        day: weighIns.days[firstOfDay], value: metric.value(kilograms: trendDay.smoothedKilograms))
    }
    trendPieces.append(piece)
  }

  /// Adds nothing unless the last weigh-in is recent, and there are enough to give a rate.
  private mutating func addForecastAndPace() {
    guard let latest = diary.trend.days.last, let rate = latest.weeklyRate,
      !diary.trend.isStale(on: diary.reportingDay(today: today)),
      let startDay = trendPieces.last?.days.last
    else { return }
    addForecast(from: startDay)

    guard let progress = diary.progress(today: today), case .arriving = progress.outlook else {
      return
    }
    let daysToGoal = Self.daysPerWeek * progress.remainingKilograms / rate.kilograms
    let goalKilograms = latest.trendKilograms + progress.remainingKilograms
    var line = TimeSeries()
    line.append(day: startDay, value: metric.value(kilograms: latest.trendKilograms))
    line.append(day: startDay + daysToGoal, value: metric.value(kilograms: goalKilograms))
    pace = line
  }

  private mutating func addForecast(from startDay: Double) {
    guard !diary.trend.dailyForecasts.isEmpty else { return }
    var low = TimeSeries()
    var high = TimeSeries()
    for (daysAhead, expected) in diary.trend.dailyForecasts.enumerated() {
      let day = startDay + Double(daysAhead)
      low.append(day: day, value: metric.value(kilograms: expected.range.lowerBound))
      high.append(day: day, value: metric.value(kilograms: expected.range.upperBound))
    }
    forecast = (low, high)
  }
}
