import HealthBeatModel
import Platform

/// A goal in words, for the window, the report and the commands. The words are kind, take no side
/// between gain and loss, and forbid nothing.
package struct GoalText: Equatable, Sendable {
  package struct MilestoneText: Equatable, Sendable {
    package let weight: String
    /// The day on which it was passed. Nil for one that lies ahead.
    package let passedOn: String?
  }

  /// `75.0 kg`, or `74.0 kg – 76.0 kg` for a band.
  package let target: String
  /// `3.6 kg to go`. This and the other figures of progress are nil in an empty diary.
  package private(set) var remainder: String?
  /// `64% of the way`. Nil for a goal that was met from its start.
  package private(set) var share: String?
  /// `−6.4 kg (−7.3%) since 28 Jul`. Nil until there is a trend after the start.
  package private(set) var total: String?
  /// `Next: 81.0 kg`. Nil if only the goal itself is left.
  package private(set) var nextMilestone: String?
  /// The arrival at the present pace, or why there is none to give.
  package private(set) var outlook: String?
  /// What the target date asks for. Nil if there is no date.
  package private(set) var neededPace: String?
  package let milestones: [MilestoneText]
  package let cautions: [String]

  /// Dates in `currentYear` are written without their year. With nil, every date has it.
  package init(_ status: GoalStatus, in diary: Diary, currentYear: Int?) {
    let unit = diary.unit
    target = status.plan.goal.text(in: unit)
    cautions = status.cautions.map(\.text)
    milestones = status.milestones.map {
      MilestoneText(
        weight: $0.weight.text(in: unit), passedOn: $0.passedOn?.text(omittingYear: currentYear))
    }
    neededPace = status.neededPaceText(in: unit, currentYear: currentYear)
    guard let progress = status.progress else { return }
    remainder = progress.remainderText(in: unit)
    outlook = progress.outlookText(in: diary.trend, currentYear: currentYear)
    if diary.trend.hasEnoughDays { total = progress.totalText(in: unit, currentYear: currentYear) }
    if progress.hasJourney, progress.outlook != .reached {
      share = tr("{percent} of the way", Int(100 * progress.fraction).percentText)
    }
    if let next = status.nextMilestone, next != status.milestones.last {
      nextMilestone = tr("Next: {weight}", next.weight.text(in: unit))
    }
  }
}

extension GoalProgress {
  fileprivate func remainderText(in unit: WeightUnit) -> String {
    guard outlook != .reached else { return goal.isBand ? tr("Within your range") : tr("Reached") }
    var rest = Figure(change: abs(remainingKilograms), ofBody: latest.trendKilograms, in: unit)
    if rest.thousandths == 0 { rest = rest.moved(bySteps: 1) }
    let isOnTheWay = hasJourney && remainingKilograms * journeyKilograms > 0
    guard goal.isBand, !isOnTheWay else { return tr("{weight} to go", rest.magnitudeText) }
    return remainingKilograms < 0
      ? tr("{weight} above your range", rest.magnitudeText)
      : tr("{weight} below your range", rest.magnitudeText)
  }

  fileprivate func totalText(in unit: WeightUnit, currentYear: Int?) -> String? {
    guard latest.date > goal.startDate else { return nil }
    let start = Figure(kilograms: startKilograms, in: unit)
    let change = Figure(kilograms: latest.trendKilograms, in: unit) - start
    let percent = change.signedPercentText(of: start)
    let startDate = goal.startDate.text(omittingYear: currentYear)
    guard today - latest.date > Trend.longestGap else {
      return tr("{change} ({percent}) since {date}", change.signedText, percent, startDate)
    }
    return tr(
      "{change} ({percent}) from {first} to {last}", change.signedText, percent, startDate,
      latest.date.text(omittingYear: currentYear))
  }

  fileprivate func outlookText(in trend: Trend, currentYear: Int?) -> String? {
    switch outlook {
    case .reached where trend.isStale(on: today):
      tr(
        "That was on {date}, at your latest weigh-in.", latest.date.text(omittingYear: currentYear))
    case .reached where goal.isBand: tr("Your trend is where you want it.")
    case .reached:
      hasJourney ? tr("You have reached your goal. Well done!") : tr("Your trend is at your goal.")
    case .arriving: arrival.map { Self.arrivalText($0, currentYear: currentYear) }
    case .tooFewWeighIns: waitingText(trend.rateRequirement(on: today), currentYear: currentYear)
    case .noRecentWeighIn: tr("Weigh in again to see when you might arrive.")
    case .noClearChange: tr("No clear change lately, so there is no arrival to give.")
    case .movingAway: tr("The trend is heading the other way for now.")
    case .overTwoYears: tr("If you keep this pace, the goal is over two years away.")
    }
  }

  private func waitingText(_ requirement: RateRequirement, currentYear: Int?) -> String {
    if let date = requirement.earliestDate?.text(omittingYear: currentYear) {
      return tr("Too early for an arrival: your pace shows from {date}.", date)
    }
    return trn(
      "Too early for an arrival: your pace needs {count} more weigh-in.",
      "Too early for an arrival: your pace needs {count} more weigh-ins.", requirement.moreDays)
  }

  /// Names a third of a month and nothing finer, because few people keep their pace.
  private static func arrivalText(_ date: LocalDate, currentYear: Int?) -> String {
    let month = date.year == currentYear ? date.calendarMonth.name : date.calendarMonth.text
    return switch date.day {
    case ...10: tr("If you keep this pace, you arrive in early {month}.", month)
    case ...20: tr("If you keep this pace, you arrive in mid-{month}.", month)
    default: tr("If you keep this pace, you arrive in late {month}.", month)
    }
  }
}

extension GoalStatus {
  fileprivate func neededPaceText(in unit: WeightUnit, currentYear: Int?) -> String? {
    guard let targetDate = plan.targetDate, progress?.outlook != .reached else { return nil }
    let date = targetDate.text(omittingYear: currentYear)
    guard let progress, let neededWeeklyKilograms else {
      let hasPassed = progress.map { targetDate < $0.today } ?? false
      return hasPassed
        ? tr("Your target date was {date}.", date) : tr("Your target date is {date}.", date)
    }
    let pace = Figure(
      weeklyChange: neededWeeklyKilograms, ofBody: progress.latest.trendKilograms, in: unit)
    return tr("To arrive by {date} takes {pace}.", date, pace.weeklyText)
  }
}

extension GoalCaution {
  package var text: String {
    switch self {
    case .lowBodyMassIndex(let index):
      // Rounding down keeps 18.49 from being shown as 18.5.
      tr(
        "This goal is a BMI of {index}. For adults, under {limit} counts as underweight. Is it what you want?",
        ((index * 10).rounded(.down) / 10).tenthsText, Self.lowestBodyMassIndex.tenthsText)
    case .fastNeededPace(let percent):
      tr(
        "This date takes {percent} of your weight a week, and over 1% can be hard on the body. Would a later date do?",
        Self.roundedUp(percent).percentText)
    case .fastPresentPace(let percent):
      tr(
        "Your pace is {percent} of your weight a week, and over 1% can be hard on the body. Is it what you want?",
        Self.roundedUp(percent).percentText)
    }
  }

  package var textWithoutFigures: String {
    switch self {
    case .lowBodyMassIndex: tr("For adults, that counts as underweight. Is it what you want?")
    case .fastNeededPace: tr("That takes a pace that is hard on the body. Would a later date do?")
    case .fastPresentPace: tr("Your pace is hard on the body. Is it what you want?")
    }
  }

  /// A few words to put after a goal where there is no room for the question.
  package var shortText: String {
    switch self {
    case .lowBodyMassIndex: tr("a BMI under {limit}", Self.lowestBodyMassIndex.tenthsText)
    case .fastNeededPace, .fastPresentPace: tr("over 1% a week")
    }
  }

  /// Rounding up keeps 1.04% from being shown as 1.0%.
  private static func roundedUp(_ percent: Double) -> Double { (percent * 10).rounded(.up) / 10 }
}

extension GoalError: ExplainedError {
  package var isBadInput: Bool { true }

  package var message: String {
    switch self {
    case .noGoal: tr("There is no goal yet. Set one first.")
    case .startOutOfRange: tr("A goal’s start must be from 1900 to today.")
    case .targetDateNotAhead: tr("A target date must be after today.")
    }
  }
}
