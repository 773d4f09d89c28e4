import HealthBeatModel

/// Points in order of time, kept in two flat arrays that are quick to scan. Its "line" is the
/// points joined by straight segments.
struct TimeSeries: Sendable {
  /// Describes some of the points. Of several equal extremes, it names the latest.
  struct Summary {
    let lowestIndex: Int
    let highestIndex: Int
    let mean: Double
  }

  /// Day numbers, with the time of day as the fraction.
  private(set) var days: [Double]
  private(set) var values: [Double]

  init(days: [Double] = [], values: [Double] = []) {
    self.days = days
    self.values = values
  }

  var count: Int { days.count }

  mutating func append(day: Double, value: Double) {
    days.append(day)
    values.append(value)
  }

  /// Returns the points in a period. One that lies exactly on the period's end is left out.
  func indices(in period: ClosedRange<Double>) -> Range<Int> {
    let start = days.partitionPoint { $0 >= period.lowerBound }
    let end = days.partitionPoint { $0 >= period.upperBound }
    return start..<end
  }

  /// Returns the line's value on a day, or nil before the first point and after the last.
  func value(atDay day: Double) -> Double? {
    let next = days.partitionPoint { $0 >= day }
    guard next < count else { return nil }
    if days[next] == day { return values[next] }
    return next > 0 ? value(atDay: day, onSegmentEndingAt: next) : nil
  }

  /// Interpolates between the point at `end` and the one before it.
  func value(atDay day: Double, onSegmentEndingAt end: Int) -> Double {
    let start = end - 1
    let share = (day - days[start]) / (days[end] - days[start])
    return values[start] + (values[end] - values[start]) * share
  }

  /// Returns nil for an empty range.
  func summary(of indices: Range<Int>) -> Summary? {
    guard let firstIndex = indices.first else { return nil }
    let firstValue = values[firstIndex]
    var lowestIndex = firstIndex
    var highestIndex = firstIndex
    var lowest = firstValue
    var highest = firstValue
    // Adding up differences from the first value keeps the mean of equal values exact.
    var sumOfDifferences = 0.0
    for index in indices {
      let value = values[index]
      if value <= lowest {
        lowest = value
        lowestIndex = index
      }
      if value >= highest {
        highest = value
        highestIndex = index
      }
      sumOfDifferences += value - firstValue
    }
    let mean = firstValue + sumOfDifferences / Double(indices.count)
    return Summary(lowestIndex: lowestIndex, highestIndex: highestIndex, mean: mean)
  }

  /// Returns the values that the line covers in a period, or nil if it does not enter the period.
  func valueRange(in period: ClosedRange<Double>) -> ClosedRange<Double>? {
    var candidates = [period.lowerBound, period.upperBound].compactMap(value(atDay:))
    if let summary = summary(of: indices(in: period)) {
      candidates += [values[summary.lowestIndex], values[summary.highestIndex]]
    }
    guard let lowest = candidates.min(), let highest = candidates.max() else { return nil }
    return lowest...highest
  }

  /// Returns nil for an empty range.
  func nearestIndex(toDay day: Double, among indices: Range<Int>) -> Int? {
    guard !indices.isEmpty else { return nil }
    let next = days[indices].partitionPoint { $0 >= day }
    let neighbours = [next - 1, next].filter(indices.contains)
    return neighbours.min { abs(days[$0] - day) < abs(days[$1] - day) }
  }
}
