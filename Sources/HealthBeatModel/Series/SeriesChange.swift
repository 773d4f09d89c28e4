/// How far a series moved from one day to a later one, in its own unit.
package struct SeriesChange: Equatable, Sendable {
  package let period: ClosedRange<LocalDate>
  package let start: Double
  package let end: Double

  package var amount: Double { end - start }

  /// The average change in a week. It is nil for a period of under a week, in which a little noise
  /// would pass for a great pace.
  package var perWeek: Double? {
    let dayCount = period.upperBound - period.lowerBound
    return dayCount >= WeeklyRate.shortestSpanDays ? 7 * amount / Double(dayCount) : nil
  }
}

extension Series {
  /// The smoothed line's change between two days. Returns nil unless it is known on both.
  package func change(over period: ClosedRange<LocalDate>) -> SeriesChange? {
    guard period.count > 1, let start = line.value(on: period.lowerBound),
      let end = line.value(on: period.upperBound)
    else { return nil }
    return SeriesChange(period: period, start: start, end: end)
  }

  /// The smoothed line's change during a period, over the part of it in which the line is known.
  /// It counts from the day before the period, so that the changes of successive periods add up.
  /// Returns nil if the period has no reading.
  package func change(during period: ClosedRange<LocalDate>) -> SeriesChange? {
    if kind == .weight {
      guard let change = diary.trend.change(during: period) else { return nil }
      return SeriesChange(
        period: change.period, start: change.startKilograms / kilogramsPerUnit,
        end: change.endKilograms / kilogramsPerUnit)
    }
    let readings = indices(on: period)
    guard let first = readings.first, let last = readings.last else { return nil }
    let dayBefore = period.lowerBound - 1
    let start = line.value(on: dayBefore) == nil ? date(at: first) : dayBefore
    let end = line.value(on: period.upperBound) == nil ? date(at: last) : period.upperBound
    return change(over: start...end)
  }
}
