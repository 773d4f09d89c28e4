/// Where a weigh-in lies compared with the person's usual swing, which is the range that day-to-day
/// noise would explain.
package struct Swing: Equatable, Sendable {
  package enum Position: Sendable { case below, within, above }

  /// Before this many days with a weigh-in, too little is known of the person's own noise.
  private static let fewestDays = 15

  package let kilograms: Double
  package let usualKilograms: ClosedRange<Double>

  /// Returns nil if the diary has too few weigh-ins, or if this one follows a long gap, because no
  /// range can then be expected.
  init?(in trend: Trend, at index: Int) {
    let day = trend.days[index]
    guard index + 1 >= Self.fewestDays, !trend.hasBreak(before: index),
      let usualKilograms = day.usualKilograms
    else { return nil }
    kilograms = day.kilograms
    self.usualKilograms = usualKilograms
  }

  package var position: Position {
    if usualKilograms.contains(kilograms) { return .within }
    return kilograms < usualKilograms.lowerBound ? .below : .above
  }
}

extension Diary {
  /// Returns nil if the entry is not its day's first, or if no swing is known for that day.
  package func swing(of entry: Entry) -> Swing? {
    guard trendDay(of: entry) != nil, let index = trend.index(asOf: entry.date) else { return nil }
    return Swing(in: trend, at: index)
  }
}
