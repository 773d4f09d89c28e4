/// Estimates the true weight from one reading a day, as a weighted average of two Kalman filters.
/// The wandering filter expects a gain or loss to fade within about a month, and the steady filter
/// expects it to last. docs/reference/trend.md explains the method.
struct AdaptiveFilter {
  /// What the filter made of one reading.
  struct Outcome {
    /// Where the reading was expected. Nil for the first, and after a gap of over a year.
    var usualRange: ClosedRange<Double>?
    /// False for an outlier, which counts for little.
    var isTrusted = true
    /// What the smoother needs to step back from this day to the one before. Nil if the filter
    /// started afresh with this reading.
    var link: SmoothingLink?
  }

  /// The transitions of both filters over the days that a forecast looks ahead.
  struct Horizon {
    fileprivate let wandering: Transition
    fileprivate let steady: Transition

    init(days: Int) {
      wandering = WeightModel.wandering.oneDay.repeated(days)
      steady = WeightModel.steady.oneDay.repeated(days)
    }
  }

  /// The filter starts afresh after a gap of more days than this.
  static let restartGapDays = 365
  /// This many outliers in a row mean that the weight has really jumped.
  private static let outliersToRestart = 3
  /// Nineteen readings in twenty are within this many standard deviations.
  private static let usualDeviations = 2.0
  /// Four outcomes in five are within this many standard deviations.
  private static let forecastDeviations = 1.2816
  /// The variance of a week's average reading around the true weight, in kg² for a body of 80 kg.
  private static let weekAverageVariance = 0.0445

  private(set) var wandering: Belief
  private(set) var steady: Belief
  /// How much each of the two filters counts in the average.
  private(set) var mix = FilterMix()
  private var noise = PersonalNoise()
  private var outliersInARow = 0
  /// The estimate of the weight just before the latest reading. The variances are scaled to it.
  private var bodyKilograms: Double

  /// Starts the filter with its first reading.
  init(firstReading kilograms: Double) {
    let scale = VarianceScale(kilograms: kilograms, noise: noise.factor)
    wandering = Self.firstBelief(of: .wandering, kilograms: kilograms, scale: scale)
    steady = Self.firstBelief(of: .steady, kilograms: kilograms, scale: scale)
    bodyKilograms = kilograms
  }

  /// The true weight after the latest reading.
  var level: Double { mix.level(wandering: wandering.state, steady: steady.state) }

  mutating func observe(_ kilograms: Double, afterDays days: Int) -> Outcome {
    bodyKilograms = level
    mix = mix.faded(days: days)
    guard days <= Self.restartGapDays else {
      restart(at: kilograms)
      return Outcome()
    }
    let scale = VarianceScale(kilograms: bodyKilograms, noise: noise.factor)
    let wanderingStep = Prediction(from: wandering, model: .wandering, days: days, scale: scale)
    let steadyStep = Prediction(from: steady, model: .steady, days: days, scale: scale)
    let expected = mix.blend(wandering: wanderingStep.reading, steady: steadyStep.reading)
    let usualRange = expected.range(deviations: Self.usualDeviations)

    let squaredDeviations = expected.squaredDeviations(of: kilograms)
    let isOutlier = squaredDeviations.squareRoot() > Estimate.outlierDeviations
    outliersInARow = isOutlier ? outliersInARow + 1 : 0
    guard outliersInARow < Self.outliersToRestart else {
      restart(at: kilograms)
      return Outcome(usualRange: usualRange)
    }

    var evidence = FilterMix()
    if !isOutlier {
      evidence.wanderingLead =
        wanderingStep.reading.logLikelihood(of: kilograms)
        - steadyStep.reading.logLikelihood(of: kilograms)
      noise.learn(squaredDeviations: squaredDeviations)
    }
    mix = mix + evidence
    wandering = wanderingStep.belief.updated(with: kilograms, expected: wanderingStep.reading)
    steady = steadyStep.belief.updated(with: kilograms, expected: steadyStep.reading)
    let link = SmoothingLink(
      days: days, evidence: evidence, wandering: wanderingStep.correction,
      steady: steadyStep.correction)
    return Outcome(usualRange: usualRange, isTrusted: !isOutlier, link: link)
  }

  /// The week's average weight at the horizon, with its 80% range.
  func forecast(at horizon: Horizon) -> Forecast {
    let scale = VarianceScale(kilograms: bodyKilograms, noise: noise.factor)
    let level = mix.blend(
      wandering: wandering.level(after: horizon.wandering, scale: scale),
      steady: steady.level(after: horizon.steady, scale: scale))
    let weekAverage = Estimate(
      mean: level.mean,
      variance: level.variance + Self.weekAverageVariance * scale.size * scale.noise)
    return Forecast(
      kilograms: weekAverage.mean.clamped(to: Weight.kilogramLimits),
      range: weekAverage.range(deviations: Self.forecastDeviations))
  }

  /// Forgets the level and the rate. The person's noise and the filters' mix are kept.
  private mutating func restart(at kilograms: Double) {
    let scale = VarianceScale(kilograms: kilograms, noise: noise.factor)
    wandering = Self.firstBelief(of: .wandering, kilograms: kilograms, scale: scale)
    steady = Self.firstBelief(of: .steady, kilograms: kilograms, scale: scale)
    bodyKilograms = kilograms
    outliersInARow = 0
  }

  /// A model's belief after a single reading.
  private static func firstBelief(of model: WeightModel, kilograms: Double, scale: VarianceScale)
    -> Belief
  {
    let prior = model.firstBelief(kilograms: kilograms, scale: scale)
    return prior.updated(with: kilograms, expected: prior.expectedReading(scale: scale))
  }
}

/// What one filter expects of a day, before it sees that day's reading.
private struct Prediction {
  let belief: Belief
  let reading: Estimate
  /// Lets the smoother correct the earlier day by what this one turns out to be.
  let correction: BackwardCorrection

  init(from earlier: Belief, model: WeightModel, days: Int, scale: VarianceScale) {
    let transition = model.oneDay.repeated(days)
    belief = earlier.advanced(by: transition, scale: scale)
    reading = belief.expectedReading(scale: scale)
    correction = BackwardCorrection(from: earlier, through: transition, to: belief)
  }
}

/// Learns how noisy one person's readings are, from about the last hundred.
private struct PersonalNoise {
  /// The share of what was learned that is kept at each new reading.
  private static let forgettingFactor = 0.99
  /// The belief that a person is like most others counts as this many readings.
  private static let priorReadings = 10.0
  private static let leastFactor = 0.25
  /// No reading counts as more than three standard deviations out.
  private static let mostSquaredDeviations = 9.0

  /// The factor on the models' variances, which is 1 for most people.
  private(set) var factor = 1.0
  /// The sum of the readings' squared errors, each relative to the variance that is usual for most
  /// people. Older readings count for less, here and in `count`.
  private var sum = 0.0
  private var count = 0.0

  mutating func learn(squaredDeviations: Double) {
    sum = Self.forgettingFactor * sum + factor * min(squaredDeviations, Self.mostSquaredDeviations)
    count = Self.forgettingFactor * count + 1
    factor = max(Self.leastFactor, (sum + Self.priorReadings) / (count + Self.priorReadings))
  }
}
