import HealthBeatModel
import HealthBeatWording
import Platform

/// What the upright axis measures.
package enum Metric: Equatable, Sendable {
  case weight(WeightUnit)
  case bodyFat

  /// Values are kilograms, pounds or percent.
  func value(kilograms: Double) -> Double {
    if case .weight(let unit) = self { kilograms / unit.kilogramsPerStoredUnit } else { kilograms }
  }

  func text(_ value: Double) -> String {
    guard case .weight(let unit) = self else { return value.percentText }
    return Figure(thousandths: roundedThousandths(value, step: 100), unit: unit).text
  }

  func text(of entry: Entry) -> String {
    if case .weight(let unit) = self {
      entry.weight.text(in: unit)
    } else {
      entry.weighIn.bodyFat?.text ?? ""
    }
  }
}

/// The parts of the chart that can be switched off. The raw values are stored.
package enum Layer: String, CaseIterable, Sendable {
  case weighIns = "weigh-ins"
  case trend, forecast, goal, guidelines, notes
}

/// A diary, prepared once so that any part of it can be laid out quickly.
package struct ChartData: Sendable {
  package let diary: Diary
  package let metric: Metric
  package let today: LocalDate
  private(set) var readings = Series()
  /// The trend, cut at every gap of over a month.
  private(set) var trendRuns: [Series] = []
  private(set) var noteDays: [Double] = []
  private(set) var forecast: (low: Series, high: Series)?
  /// From the trend's end to the goal, at the present rate.
  private(set) var pace: Series?
  private(set) var isFlat = true
  /// Where each reading is in the history. Empty where every entry is a reading.
  private var positions: [Int] = []

  package init(_ diary: Diary, showsBodyFat: Bool = false, today: LocalDate) {
    (self.diary, self.today) = (diary, today)
    metric = showsBodyFat ? .bodyFat : .weight(diary.unit)
    if !showsBodyFat { readings.reserve(diary.history.count) }
    for (position, entry) in diary.history.enumerated() {
      guard
        let value = showsBodyFat
          ? entry.weighIn.bodyFat?.percent : metric.value(kilograms: entry.weight.kilograms)
      else { continue }
      let day = Double(entry.date.dayNumber) + Double(entry.moment.time?.secondOfDay ?? 0) / 86_400
      if value != readings.values.first ?? value { isFlat = false }
      readings.append(day: day, value: value)
      if showsBodyFat { positions.append(position) }
      if entry.weighIn.note != nil { noteDays.append(day) }
    }
    if !showsBodyFat, !isFlat, diary.trend.hasEnoughDays {
      addTrend()
      addOutlook()
    }
  }

  package var count: Int { readings.count }
  package var goal: Goal? { metric == .bodyFat ? nil : diary.settings.goal }

  package func entry(at index: Int) -> Entry {
    diary.history[positions.isEmpty ? index : positions[index]]
  }
  package func day(at index: Int) -> Double { readings.days[index] }

  package func index(of id: EntryID) -> Int? {
    diary.history.index(of: id).flatMap { positions.isEmpty ? $0 : positions.firstIndex(of: $0) }
  }

  private mutating func addTrend() {
    var (run, reading, previous) = (Series(), 0, LocalDate?.none)
    for day in diary.trend.days {
      if day.date - (previous ?? day.date) > Trend.longestGap {
        trendRuns.append(run)
        run = Series()
      }
      while readings.days[reading] < Double(day.date.dayNumber) { reading += 1 }
      run.append(day: readings.days[reading], value: metric.value(kilograms: day.smoothedKilograms))
      previous = day.date
    }
    trendRuns.append(run)
  }

  /// Looks ahead only from a recent weigh-in, with enough before it to give a rate.
  private mutating func addOutlook() {
    guard let last = diary.trend.days.last, let rate = last.weeklyRate,
      today - last.date <= Trend.longestGap, let start = trendRuns.last?.days.last
    else { return }
    if !diary.trend.dailyForecasts.isEmpty {
      var (low, high) = (Series(), Series())
      for (ahead, forecast) in diary.trend.dailyForecasts.enumerated() {
        low.append(
          day: start + Double(ahead), value: metric.value(kilograms: forecast.range.lowerBound))
        high.append(
          day: start + Double(ahead), value: metric.value(kilograms: forecast.range.upperBound))
      }
      forecast = (low, high)
    }
    guard let progress = diary.progress(today: today), case .arriving = progress.outlook else {
      return
    }
    var line = Series()
    line.append(day: start, value: metric.value(kilograms: last.trendKilograms))
    line.append(
      day: start + 7 * progress.remainingKilograms / rate.kilograms,
      value: metric.value(kilograms: last.trendKilograms + progress.remainingKilograms))
    pace = line
  }
}
