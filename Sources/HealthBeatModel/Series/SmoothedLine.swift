import Glibc

/// A series without its noise: one point for each day that has a reading, joined by straight lines.
package struct SmoothedLine: Sendable {
  package struct Point: Equatable, Sendable {
    package let date: LocalDate
    package let value: Double
    /// Whether the line is unknown between the point before and this one, for lack of readings.
    package let followsBreak: Bool
  }

  package private(set) var points: [Point] = []

  init() {}

  /// The weight's line is its trend.
  init(_ trend: Trend, kilogramsPerUnit: Double) {
    guard trend.hasEnoughDays else { return }
    points = trend.days.indices.map { index in
      let day = trend.days[index]
      return Point(
        date: day.date, value: day.smoothedKilograms / kilogramsPerUnit,
        followsBreak: trend.hasBreak(before: index))
    }
  }

  package var isEmpty: Bool { points.isEmpty }

  /// Returns nil before the first point, after the last, and within a break.
  package func value(on date: LocalDate) -> Double? {
    let next = points.partitionPoint { $0.date >= date }
    guard next < points.count else { return nil }
    let after = points[next]
    if after.date == date { return after.value }
    guard next > 0, !after.followsBreak else { return nil }
    let before = points[next - 1]
    let share = Double(date - before.date) / Double(after.date - before.date)
    return before.value + (after.value - before.value) * share
  }
}

// Every series but the weight is smoothed by local linear regression, which assumes nothing about
// what is measured. It follows a steady change exactly, up to its ends, however the days are spaced.
extension SmoothedLine {
  /// The standard deviation of the bell curve that weighs the neighbours, for frequent readings.
  private static let leastWidthDays = 7.0
  /// For seldom readings, the width is this share of their usual gap.
  private static let widthPerGap = 0.75
  /// Days that are more than this many widths away are left out.
  private static let reachInWidths = 3.0

  /// `days` are oldest first. Several readings on one day count as their mean.
  init(smoothing values: [Double], onDays days: [Double]) {
    let (dates, means) = Self.dailyMeans(of: values, onDays: days)
    guard dates.count >= Trend.fewestDays else { return }
    let spacing = Spacing(dates: dates)
    let breaks = dates.indices.filter {
      spacing.isPause(before: $0, longerThan: Trend.longestSeldomGap)
    }
    for (start, end) in zip([0] + breaks, breaks + [dates.count]) {
      for index in start..<end {
        let usualGap = Double(spacing.usualGap(around: index) ?? 0)
        let width = max(Self.leastWidthDays, Self.widthPerGap * usualGap)
        let value = Self.fit(at: index, dates: dates[start..<end], means: means, width: width)
        points.append(
          Point(date: dates[index], value: value, followsBreak: index == start && start > 0))
      }
    }
  }

  private static func dailyMeans(of values: [Double], onDays days: [Double]) -> (
    dates: [LocalDate], means: [Double]
  ) {
    var dates: [LocalDate] = []
    var means: [Double] = []
    var readingsThatDay = 0.0
    for (day, value) in zip(days, values) {
      let date = LocalDate(containing: day)
      if date == dates.last {
        readingsThatDay += 1
        means[means.count - 1] += (value - means[means.count - 1]) / readingsThatDay
      } else {
        readingsThatDay = 1
        dates.append(date)
        means.append(value)
      }
    }
    return (dates, means)
  }

  /// Fits a straight line to the days around `index`, in which nearer days count more, and returns
  /// its value on that day. The value never lies outside those that it was fitted to.
  private static func fit(
    at index: Int, dates: ArraySlice<LocalDate>, means: [Double], width: Double
  ) -> Double {
    let date = dates[index]
    let reach = Int(reachInWidths * width)
    let start = dates.partitionPoint { $0 >= date - reach }
    let end = dates.partitionPoint { $0 > date + reach }
    guard end - start > 1 else { return means[index] }

    // These are weighted sums, where x is days and y is the value, both counted from this day's.
    var sum = 0.0
    var sumX = 0.0
    var sumY = 0.0
    var sumXX = 0.0
    var sumXY = 0.0
    var lowest = 0.0
    var highest = 0.0
    for neighbour in start..<end {
      let x = Double(dates[neighbour] - date)
      let y = means[neighbour] - means[index]
      let share = exp(-x * x / (2 * width * width))
      sum += share
      sumX += share * x
      sumY += share * y
      sumXX += share * x * x
      sumXY += share * x * y
      lowest = min(lowest, y)
      highest = max(highest, y)
    }
    let intercept = (sumY * sumXX - sumX * sumXY) / (sum * sumXX - sumX * sumX)
    return means[index] + intercept.clamped(to: lowest...highest)
  }
}
