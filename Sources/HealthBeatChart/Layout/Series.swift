import HealthBeatModel

/// Values over time, in flat arrays that are quick to scan.
struct Series: Sendable {
  private(set) var days: [Double] = []
  private(set) var values: [Double] = []

  var count: Int { days.count }

  mutating func append(day: Double, value: Double) {
    days.append(day)
    values.append(value)
  }

  mutating func reserve(_ count: Int) {
    days.reserveCapacity(count)
    values.reserveCapacity(count)
  }

  /// The points from the start of a period up to, and without, its end.
  func indices(in period: ClosedRange<Double>) -> Range<Int> {
    days.partitionPoint {
      $0 >= period.lowerBound
    }..<days.partitionPoint { $0 >= period.upperBound }
  }

  /// The height of the line through the points, or none beyond its ends.
  func value(atDay day: Double) -> Double? {
    let next = days.partitionPoint { $0 >= day }
    guard next < count else { return nil }
    if days[next] == day { return values[next] }
    return next > 0 ? value(atDay: day, before: next) : nil
  }

  /// The height of the line on its way to the point at `next`.
  func value(atDay day: Double, before next: Int) -> Double {
    let share = (day - days[next - 1]) / (days[next] - days[next - 1])
    return values[next - 1] + (values[next] - values[next - 1]) * share
  }

  /// Where the lowest and the highest value are, the latest of equals, and the mean.
  func extremes(in indices: Range<Int>) -> (lowest: Int, highest: Int, mean: Double)? {
    guard var lowest = indices.first else { return nil }
    let base = values[lowest]
    var (highest, least, most, excess) = (lowest, base, base, 0.0)
    for index in indices {
      let value = values[index]
      if value <= least { (lowest, least) = (index, value) }
      if value >= most { (highest, most) = (index, value) }
      excess += value - base
    }
    return (lowest, highest, base + excess / Double(indices.count))
  }

  /// All that the line touches in a period, with where it crosses the ends.
  func extent(in period: ClosedRange<Double>) -> ClosedRange<Double>? {
    let inside = extremes(in: indices(in: period)).map { [values[$0.lowest], values[$0.highest]] }
    let all = (inside ?? []) + [period.lowerBound, period.upperBound].compactMap(value(atDay:))
    return all.first.map { first in all.reduce(first...first) { $0.including($1) } }
  }

  func nearest(toDay day: Double, among indices: Range<Int>) -> Int? {
    guard !indices.isEmpty else { return nil }
    let next = days[indices].partitionPoint { $0 >= day }
    return [next - 1, next].filter(indices.contains).min {
      abs(days[$0] - day) < abs(days[$1] - day)
    }
  }
}
