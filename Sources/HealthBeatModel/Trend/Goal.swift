/// A weight to reach, or a band to stay within.
public struct Goal: Hashable, Sendable {
  public let low: Weight
  /// The same as `low`, except for a band.
  public let high: Weight
  public let startDate: LocalDate
  /// The trend when the goal was set. None where the diary was empty.
  public let startKilograms: Double?

  public init(
    low: Weight, high: Weight? = nil, startDate: LocalDate, startKilograms: Double?
  ) throws(InputError) {
    (self.low, self.high, self.startDate) = (low, high ?? low, startDate)
    guard low.kilograms <= self.high.kilograms else { throw .reversedBand }
    self.startKilograms = startKilograms.map {
      ($0.clamped(to: Weight.kilogramLimits) * 1000).rounded() / 1000
    }
  }

  /// Reads `75 kg`, or a band such as `74 kg..76 kg` or `160..165 lb`.
  public init(
    parsing text: String, defaultUnit: WeightUnit = .kilograms, startDate: LocalDate,
    startKilograms: Double?
  ) throws(InputError) {
    let dots = zip(text.indices, text.dropFirst()).first { text[$0] == "." && $1 == "." }?.0
    let lowText = String(text[..<(dots ?? text.endIndex)])
    let highText = dots.map { String(text[$0...].drop { $0 == "." }) }
    // A unit that is named once holds for both ends.
    let named = [lowText, highText].lazy
      .compactMap { try? TypedQuantity.scan($0 ?? "")[0].word }
      .compactMap(WeightUnit.init(spelling:)).first
    let low = try Weight(parsing: lowText, defaultUnit: named ?? defaultUnit)
    let high = try Weight(parsing: highText ?? lowText, defaultUnit: named ?? defaultUnit)
    try self.init(low: low, high: high, startDate: startDate, startKilograms: startKilograms)
  }

  public var isBand: Bool { low.kilograms < high.kilograms }
  public var kilograms: ClosedRange<Double> { low.kilograms...high.kilograms }
}

/// Where a diary stands against its goal.
public struct GoalProgress: Equatable, Sendable {
  /// What happens if the present pace is kept. Later releases may add cases.
  public enum Outlook: Equatable, Sendable {
    /// The trend is at or past the goal, or within the band.
    case reached
    /// `latest` is none where it would be over two years off.
    case arriving(earliest: LocalDate, latest: LocalDate?)
    case tooFewWeighIns
    case noRecentWeighIn
    case noClearChange
    case movingAway
    case overTwoYears
  }

  public let goal: Goal
  public let startKilograms: Double
  /// What is still to gain, or to lose when negative.
  public let remainingKilograms: Double
  /// From 0 at the start to 1 at the goal.
  public let fraction: Double
  public let outlook: Outlook

  /// Fails where there is no weigh-in up to `today`.
  public init?(_ goal: Goal, trend: Trend, today: LocalDate) {
    guard let now = trend.day(asOf: today), let first = trend.days.first else { return nil }
    let start = goal.startKilograms ?? (trend.day(asOf: goal.startDate) ?? first).trendKilograms
    let journey = start.clamped(to: goal.kilograms) - start
    let distance = now.trendKilograms.clamped(to: goal.kilograms) - now.trendKilograms
    let isPast = !goal.isBand && distance * journey < 0
    let isReached = isPast || abs(distance) < 0.025  // Closer than any shown figure can tell.
    (self.goal, startKilograms) = (goal, start)
    remainingKilograms = isReached ? 0 : distance
    fraction = isReached ? 1 : journey == 0 ? 0 : max(0, 1 - abs(distance / journey))
    outlook = isReached ? .reached : Self.outlook(covering: distance, from: now, today: today)
  }

  /// Whether the goal is reached, and was not already when it was set.
  package var isAchievement: Bool {
    outlook == .reached && abs(startKilograms.clamped(to: goal.kilograms) - startKilograms) > 0.05
  }

  private static func outlook(
    covering distance: Double, from now: Trend.Day, today: LocalDate
  ) -> Outlook {
    guard today - now.date <= Trend.longestGap else { return .noRecentWeighIn }
    guard let rate = now.weeklyRate else { return .tooFewWeighIns }
    guard rate.isClear else { return .noClearChange }
    guard rate.kilograms * distance > 0 else { return .movingAway }
    func arrival(errors: Double) -> LocalDate? {
      let days = 7 * abs(distance) / (abs(rate.kilograms) + errors * rate.errorKilograms)
      return days > Double(today - now.date + 730)
        ? nil : max(today, now.date + Int(days.rounded()))
    }
    guard arrival(errors: 0) != nil, let earliest = arrival(errors: 1.28) else {
      return .overTwoYears
    }
    return .arriving(earliest: earliest, latest: arrival(errors: -1.28))
  }
}
