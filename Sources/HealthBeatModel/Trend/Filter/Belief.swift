import Glibc

/// An uncertain weight: its mean in kg and its variance in kg².
struct Estimate {
  /// A reading is an outlier when it is more than this many standard deviations from the mean.
  static let outlierDeviations = 4.0

  let mean: Double
  let variance: Double

  /// The square of the number of standard deviations between the mean and a reading.
  func squaredDeviations(of kilograms: Double) -> Double {
    (kilograms - mean) * (kilograms - mean) / variance
  }

  /// How well a reading was foreseen, up to a constant. Student's t distribution is used because
  /// one odd day sways it less than it would a normal distribution.
  func logLikelihood(of kilograms: Double) -> Double {
    let degreesOfFreedom = 8.0
    let tail = log(1 + squaredDeviations(of: kilograms) / degreesOfFreedom)
    return -log(variance) / 2 - (degreesOfFreedom + 1) / 2 * tail
  }

  /// The weights within some standard deviations of the mean, kept to those that a diary accepts.
  func range(deviations: Double) -> ClosedRange<Double> {
    let margin = deviations * variance.squareRoot()
    return ((mean - margin)...(mean + margin)).clamped(to: Weight.kilogramLimits)
  }
}

/// The state of one Kalman filter, with its covariance. The state has three parts: the true weight
/// (the level), its daily change (the rate), and the passing weight of water and food.
struct Belief {
  /// A reading is the level plus the water.
  private static let readingParts = StateVector(level: 1, rate: 0, water: 1)
  /// The variance of the weighing scale's own error, in kg² for a body of 80 kg.
  private static let scaleErrorVariance = 0.03

  var state: StateVector
  var covariance: Matrix

  /// The belief after some days without a reading.
  func advanced(by transition: Transition, scale: VarianceScale) -> Belief {
    Belief(
      state: transition.step * state,
      covariance: transition.step.transforming(covariance: covariance) + transition.drift(at: scale)
    )
  }

  /// The level after some days without a reading. This is cheaper than advancing the whole belief.
  func level(after transition: Transition, scale: VarianceScale) -> Estimate {
    let row = transition.step.level
    return Estimate(
      mean: row.dot(state),
      variance: row.dot(covariance * row) + transition.drift(at: scale).level.level)
  }

  func expectedReading(scale: VarianceScale) -> Estimate {
    let scaleError = Self.scaleErrorVariance * scale.size * scale.noise
    return Estimate(
      mean: Self.readingParts.dot(state),
      variance: Self.readingParts.dot(covariance * Self.readingParts) + scaleError)
  }

  /// The belief after a reading. The further out an outlier is, the less it counts.
  func updated(with kilograms: Double, expected: Estimate) -> Belief {
    let residual = kilograms - expected.mean
    let outlierDeviation = residual / Estimate.outlierDeviations
    let variance = max(expected.variance, outlierDeviation * outlierDeviation)
    let gain = covariance * Self.readingParts * (1 / variance)
    let covarianceReduction = Matrix(column: gain, row: covariance.transposed * Self.readingParts)
    return Belief(state: state + gain * residual, covariance: covariance + covarianceReduction * -1)
  }
}
