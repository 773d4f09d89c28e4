/// Where a diary stands against its goal.
public struct GoalProgress: Equatable, Sendable {
  /// What happens if the present pace is kept. Later releases may add cases.
  public enum Outlook: Equatable, Sendable {
    /// The trend is at or past the goal, or within the band.
    case reached
    /// The dates allow for the error of the rate, but not for a change of pace, so most real
    /// arrivals are later. `latest` is nil if it would be over two years off.
    case arriving(earliest: LocalDate, latest: LocalDate?)
    case tooFewWeighIns
    case noRecentWeighIn
    case noClearChange
    case movingAway
    case overTwoYears
  }

  /// A goal counts as reached within this distance, which is too small to show in a rounded weight.
  private static let reachedKilograms = 0.025
  /// The same for a weight that is shown to the gram.
  private static let finelyReachedKilograms = 0.0005
  /// A goal that starts within this distance of its target counts as met from the start.
  private static let shortestJourneyKilograms = 0.05
  /// No date of arrival is given if it is more than this many days away.
  private static let furthestArrivalDays = 730
  /// The earliest arrival assumes a rate that is this many standard errors faster than the measured
  /// one, and the latest assumes one as much slower.
  private static let arrivalStandardErrors = 1.28

  public let goal: Goal
  public let startKilograms: Double
  /// What is still to gain, or to lose when negative.
  public let remainingKilograms: Double
  /// From 0 at the start to 1 at the goal.
  public let fraction: Double
  public let outlook: Outlook
  /// The day on which the trend gets to the goal if the present pace is kept. It is nil unless the
  /// outlook is `arriving`.
  public let arrival: LocalDate?
  /// The day that the progress is for.
  package let today: LocalDate
  /// The last day with a weigh-in, up to `today`.
  package let latest: Trend.Day

  /// Returns nil if there is no weigh-in up to `today`.
  public init?(_ goal: Goal, trend: Trend, today: LocalDate) {
    guard let latest = trend.day(asOf: today) else { return nil }
    let start =
      goal.startKilograms ?? Self.startKilograms(on: goal.startDate, in: trend)
      ?? latest.trendKilograms
    let journey = goal.distance(from: start)
    let distance = goal.distance(from: latest.trendKilograms)
    let isPast = !goal.isBand && distance * journey < 0
    let isShownToTheGram = latest.trendKilograms < Figure.gramsBelowKilograms
    let isReached =
      isPast
      || abs(distance) < (isShownToTheGram ? Self.finelyReachedKilograms : Self.reachedKilograms)
    self.goal = goal
    self.today = today
    self.latest = latest
    startKilograms = start

    if isReached {
      remainingKilograms = 0
      fraction = 1
      outlook = .reached
      arrival = nil
      return
    }
    remainingKilograms = distance
    fraction = journey == 0 ? 0 : max(0, 1 - abs(distance / journey))
    outlook =
      trend.isStale(on: today)
      ? .noRecentWeighIn : Self.outlook(covering: distance, from: latest, today: today)
    if case .arriving = outlook {
      arrival = Self.arrival(covering: distance, from: latest, today: today, errors: 0)
    } else {
      arrival = nil
    }
  }

  /// What there was to gain at the start, or to lose if negative.
  package var journeyKilograms: Double { goal.distance(from: startKilograms) }

  /// False for a goal that was met from its start, such as a band to stay within.
  package var hasJourney: Bool { abs(journeyKilograms) > Self.shortestJourneyKilograms }

  /// Whether the goal is reached, and was not already at its start.
  package var isAchievement: Bool { outlook == .reached && hasJourney }

  /// The start of a goal that was set without a recent weigh-in: the trend as it was on that day,
  /// or else on the next day with a weigh-in.
  private static func startKilograms(on date: LocalDate, in trend: Trend) -> Double? {
    let day = trend.isStale(on: date) ? trend.days.first { $0.date > date } : trend.day(asOf: date)
    return day?.trendKilograms
  }

  private static func outlook(covering distance: Double, from latest: Trend.Day, today: LocalDate)
    -> Outlook
  {
    guard let rate = latest.weeklyRate else { return .tooFewWeighIns }
    guard rate.isClear else { return .noClearChange }
    guard rate.kilograms * distance > 0 else { return .movingAway }
    func date(errors: Double) -> LocalDate? {
      arrival(covering: distance, from: latest, today: today, errors: errors)
    }
    guard date(errors: 0) != nil, let earliest = date(errors: arrivalStandardErrors) else {
      return .overTwoYears
    }
    return .arriving(earliest: earliest, latest: date(errors: -arrivalStandardErrors))
  }

  /// The arrival at a pace that is `errors` standard errors faster than the rate. Returns nil if
  /// that is over two years off.
  private static func arrival(
    covering distance: Double, from latest: Trend.Day, today: LocalDate, errors: Double
  ) -> LocalDate? {
    guard let rate = latest.weeklyRate else { return nil }
    let days = 7 * abs(distance) / (abs(rate.kilograms) + errors * rate.errorKilograms)
    guard days <= Double(today - latest.date + furthestArrivalDays) else { return nil }
    return max(today, latest.date + Int(days.rounded()))
  }
}
