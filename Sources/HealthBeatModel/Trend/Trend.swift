public enum TrendMethod: String, CaseIterable, Sendable {
  /// A Kalman filter that separates true weight from water and scale error.
  case adaptive
  /// The Hacker's Diet average. It has no forecast.
  case classic
}

/// What usually happens next: the 80% range of a week's average weight.
public struct Forecast: Equatable, Sendable {
  public let kilograms: Double
  let margin: Double

  public var range: ClosedRange<Double> { (kilograms - margin)...(kilograms + margin) }
}

/// The weight under the daily noise, for each day that has a weigh-in.
public struct Trend: Sendable {
  public struct Day: Equatable, Sendable {
    public let date: LocalDate
    /// The day's first weigh-in.
    public let kilograms: Double
    /// From what was known on that day. Later entries never change it.
    public let trendKilograms: Double
    /// From later days too: the line to draw.
    public fileprivate(set) var smoothedKilograms: Double
    public let weeklyRate: WeeklyRate?
    public let forecast: Forecast?
  }

  /// Across more days than this without a weigh-in, the trend is not known.
  package static let longestGap = 31

  public private(set) var days: [Day] = []
  /// The forecast for the last day and for each day up to the horizon.
  package private(set) var dailyForecasts: [Forecast] = []

  /// `horizon` is how many days ahead each forecast looks, from 0 to 3,650.
  public init(_ history: History, method: TrendMethod = .adaptive, horizon: Int = 30) {
    guard let first = history.first else { return }
    let horizon = horizon.clamped(to: 0...3650)
    let ahead = AdaptiveFilter.Passage.days(horizon)
    var filter = AdaptiveFilter(startingAt: first.weight.kilograms)
    var average = first.weight.kilograms
    var trusted: [(day: Int, kilograms: Double)] = []
    var hindsight: [Hindsight] = []
    let most = min(history.count, history.days?.count ?? 0)
    days.reserveCapacity(most)
    hindsight.reserveCapacity(most)
    for entry in history where entry.date != days.last?.date {
      let (date, kilograms, before) = (entry.date, entry.weight.kilograms, filter.belief)
      let verdict = filter.observe(kilograms, afterDays: date - (days.last?.date ?? date))
      if verdict == .restarted { trusted.removeAll() }
      if verdict != .distrusted { trusted.append((date.dayNumber, kilograms)) }
      average += (kilograms - average) / 10
      let level = method == .adaptive ? filter.belief.state.x : average
      if method == .adaptive, !days.isEmpty { hindsight.append(Hindsight(before, then: filter)) }
      days.append(
        Day(
          date: date, kilograms: kilograms, trendKilograms: level, smoothedKilograms: level,
          weeklyRate: WeeklyRate(trusted: trusted, today: date.dayNumber),
          forecast: method == .adaptive ? filter.forecast(after: ahead) : nil))
    }
    guard method == .adaptive else { return }
    dailyForecasts = (0...horizon).map { filter.forecast(after: .days($0)) }
    var smoothed = filter.belief.state
    for index in hindsight.indices.reversed() {
      smoothed = hindsight[index].smoothed(next: smoothed)
      days[index].smoothedKilograms = smoothed.x
    }
  }

  /// With fewer than three days, a trend would only repeat the weigh-ins.
  package var hasEnoughDays: Bool { days.count >= 3 }

  /// The last day with a weigh-in, up to and including `date`.
  public func day(asOf date: LocalDate) -> Day? {
    days[..<days.partitionPoint { $0.date > date }].last
  }

  /// The smoothed trend on any day. None outside the diary, and within a gap of over a month.
  public func smoothedKilograms(on date: LocalDate) -> Double? {
    let next = days.partitionPoint { $0.date >= date }
    guard next < days.count else { return nil }
    let after = days[next]
    if after.date == date { return after.smoothedKilograms }
    guard next > 0, after.date - days[next - 1].date <= Self.longestGap else { return nil }
    let before = days[next - 1]
    let share = Double(date - before.date) / Double(after.date - before.date)
    return before.smoothedKilograms + (after.smoothedKilograms - before.smoothedKilograms) * share
  }

  /// How far the smoothed trend moved between two days, where it is known on both.
  public func changeKilograms(over period: ClosedRange<LocalDate>) -> Double? {
    guard let start = smoothedKilograms(on: period.lowerBound),
      let end = smoothedKilograms(on: period.upperBound)
    else { return nil }
    return end - start
  }
}

/// What the backward (Rauch–Tung–Striebel) pass needs to correct one day by the next.
private struct Hindsight {
  let state: Vector
  let nextPrior: Vector
  let gain: Matrix

  init(_ belief: AdaptiveFilter.Belief, then filter: AdaptiveFilter) {
    let (link, variance) = (belief.variance * filter.step.transposed, filter.prior.variance)
    (state, nextPrior) = (belief.state, filter.prior.state)
    gain = link * variance.inverse
  }

  func smoothed(next: Vector) -> Vector { state + gain * (next - nextPrior) }
}
