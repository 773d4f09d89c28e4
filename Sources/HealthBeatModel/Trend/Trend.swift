public enum TrendMethod: String, CaseIterable, Sendable {
  /// Kalman filters that separate true weight from water and scale error.
  case adaptive
  /// The Hacker's Diet average. It has no forecast.
  case classic
}

/// What usually happens next: a week's average weight, some days ahead.
public struct Forecast: Equatable, Sendable {
  public let kilograms: Double
  /// The actual average falls in this range four times out of five. The range is unreliable until
  /// the diary has a weekly rate.
  public let range: ClosedRange<Double>
}

/// The estimated true weight, without the daily noise, for each day that has a weigh-in.
public struct Trend: Sendable {
  public struct Day: Equatable, Sendable {
    public let date: LocalDate
    /// The day's first weigh-in.
    public let kilograms: Double
    /// The trend from what was known on that day. Later entries never change it.
    public let trendKilograms: Double
    /// The trend in the light of later days too. This is the line to draw.
    public fileprivate(set) var smoothedKilograms: Double
    public let weeklyRate: WeeklyRate?
    public let forecast: Forecast?
    /// Where the weigh-in was expected, before it was seen. One real weigh-in in 20 is outside.
    /// Nil for the first day, and after a gap of over a year.
    public let usualKilograms: ClosedRange<Double>?
    /// False if the weigh-in was so far from the expected one that the weekly rate leaves it out.
    public let isTrusted: Bool
    /// The adaptive method's trend, which does not lag, whichever method was chosen.
    let adaptiveKilograms: Double
    /// Whether the trend started afresh here: on the first day, after a gap of over a year, or
    /// after a jump that three weigh-ins confirmed.
    let isFreshStart: Bool
  }

  /// With fewer days than this, a trend would only repeat the weigh-ins.
  package static let fewestDays = 3
  /// The classic trend moves this share of the way to each day's weigh-in.
  private static let classicShare = 0.1
  private static let longestHorizon = 3650

  public private(set) var days: [Day] = []
  /// The forecast for the last day and for each day after it, up to the horizon. It is empty until
  /// there is a weekly rate.
  package private(set) var dailyForecasts: [Forecast] = []

  /// `horizon` is how many days ahead each forecast looks, from 0 to 3,650.
  public init(_ history: History, method: TrendMethod = .adaptive, horizon: Int = 30) {
    guard let first = history.first else { return }
    let isAdaptive = method == .adaptive
    let horizonDays = horizon.clamped(to: 0...Self.longestHorizon)
    let horizon = AdaptiveFilter.Horizon(days: horizonDays)
    let mostDays = min(history.count, history.days?.count ?? 0)
    var filter = AdaptiveFilter(firstReading: first.weight.kilograms)
    var smoother = Smoother(capacity: isAdaptive ? mostDays : 0)
    var classicKilograms = first.weight.kilograms
    var trusted: [TrustedReading] = []
    days.reserveCapacity(mostDays)

    for entry in history where entry.date != days.last?.date {
      let kilograms = entry.weight.kilograms
      let gap = days.last.map { entry.date - $0.date }
      let outcome = gap.map { filter.observe(kilograms, afterDays: $0) } ?? AdaptiveFilter.Outcome()
      let isFreshStart = outcome.link == nil
      if isFreshStart { trusted.removeAll() }
      if outcome.isTrusted {
        trusted.append(TrustedReading(date: entry.date, kilograms: kilograms))
      }
      if isAdaptive { smoother.record(filter, link: outcome.link) }
      classicKilograms += (kilograms - classicKilograms) * Self.classicShare
      let adaptiveKilograms = filter.level
      let level = isAdaptive ? adaptiveKilograms : classicKilograms
      days.append(
        Day(
          date: entry.date, kilograms: kilograms, trendKilograms: level, smoothedKilograms: level,
          weeklyRate: WeeklyRate(of: trusted, on: entry.date),
          forecast: isAdaptive ? filter.forecast(at: horizon) : nil,
          usualKilograms: outcome.usualRange, isTrusted: outcome.isTrusted,
          adaptiveKilograms: adaptiveKilograms, isFreshStart: isFreshStart))
    }

    guard isAdaptive else { return }
    for (index, level) in smoother.levels().enumerated() { days[index].smoothedKilograms = level }
    guard days.last?.weeklyRate != nil else { return }
    dailyForecasts = (0...horizonDays).map { filter.forecast(at: AdaptiveFilter.Horizon(days: $0)) }
  }

  /// Whether the trend is worth showing yet.
  package var hasEnoughDays: Bool { days.count >= Self.fewestDays }

  /// The last day with a weigh-in, up to and including `date`.
  public func day(asOf date: LocalDate) -> Day? { index(asOf: date).map { days[$0] } }

  /// The position in `days` of the last day with a weigh-in, up to and including `date`.
  func index(asOf date: LocalDate) -> Int? {
    let next = days.partitionPoint { $0.date > date }
    return next > 0 ? next - 1 : nil
  }

  /// The trusted weigh-ins from `firstDate` to the day at `index`, oldest first. Those from before
  /// the trend last started afresh are left out.
  func trustedReadings(from firstDate: LocalDate, through index: Int) -> [TrustedReading] {
    var readings: [TrustedReading] = []
    for day in days[...index].reversed() {
      guard day.date >= firstDate else { break }
      if day.isTrusted { readings.append(TrustedReading(date: day.date, kilograms: day.kilograms)) }
      if day.isFreshStart { break }
    }
    return readings.reversed()
  }
}
