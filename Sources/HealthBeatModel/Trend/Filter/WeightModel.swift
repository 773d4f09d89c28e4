import Glibc

/// The factors that fit a model's variances to one person. Both are 1 for a body of 80 kg whose
/// readings are as noisy as most people's.
struct VarianceScale {
  private static let referenceKilograms = 80.0
  /// Lighter bodies are treated as weighing this much, because a baby's weight varies from day to
  /// day by far more than its size suggests.
  private static let smallestKilograms = 20.0

  /// The body's weight divided by the reference weight, squared.
  let size: Double
  /// The variance of this person's readings, as a multiple of most people's.
  let noise: Double

  init(kilograms: Double, noise: Double) {
    let share = max(kilograms, Self.smallestKilograms) / Self.referenceKilograms
    size = share * share
    self.noise = noise
  }
}

/// What the passing of some days does to a filter's state and to its covariance.
struct Transition {
  /// Turns the earlier state into the later one.
  var step = Matrix.identity
  /// The covariance that the days add, in the part that grows with the body's size.
  var sizedDrift = Matrix.zero
  /// The covariance that the days add, in the part that is the same for every body.
  var unsizedDrift = Matrix.zero

  func drift(at scale: VarianceScale) -> Matrix {
    (sizedDrift * scale.size + unsizedDrift) * scale.noise
  }

  /// This transition, `count` times over. Doubling keeps a long gap nearly as cheap as a short one.
  func repeated(_ count: Int) -> Transition {
    guard count > 1 else { return count == 1 ? self : Transition() }
    let half = repeated(count / 2)
    let doubled = half.followed(by: half)
    return count.isMultiple(of: 2) ? doubled : doubled.followed(by: self)
  }

  private func followed(by next: Transition) -> Transition {
    Transition(
      step: next.step * step,
      sizedDrift: next.step.transforming(covariance: sizedDrift) + next.sizedDrift,
      unsizedDrift: next.step.transforming(covariance: unsizedDrift) + next.unsizedDrift)
  }
}

/// One model of how body weight moves from day to day. The level is the true weight, the rate is
/// its daily change, and the water is the passing weight of water and food. Variances are in kg²,
/// for a body of 80 kg.
struct WeightModel {
  /// Expects a rate of change to fade within about a month, as most people's does.
  static let wandering = WeightModel(
    rateFadeDays: 30, levelDrift: 0.015, rateDrift: 1e-4, firstRateVariance: 0.0015,
    rateGrowsWithSize: true)

  /// Expects a rate of change to last, as in a long diet or a growing child.
  static let steady = WeightModel(
    rateFadeDays: 500, levelDrift: 0.005, rateDrift: 4e-6, firstRateVariance: 0.005,
    rateGrowsWithSize: false)

  /// The share of today's water that is still there tomorrow.
  private static let waterKept = 0.3
  /// The variance of each day's new water.
  private static let waterDrift = 0.18
  /// So wide that the first reading alone decides the level.
  private static let firstLevelVariance = 4.0

  let oneDay: Transition
  private let firstRateVariance: Double
  private let rateGrowsWithSize: Bool

  /// A drift is the variance that one day adds. The rate falls to 1/e in `rateFadeDays`.
  private init(
    rateFadeDays: Double, levelDrift: Double, rateDrift: Double, firstRateVariance: Double,
    rateGrowsWithSize: Bool
  ) {
    let sizedRateDrift = rateGrowsWithSize ? rateDrift : 0
    oneDay = Transition(
      step: Matrix(
        level: StateVector(level: 1, rate: 1, water: 0),
        rate: StateVector(level: 0, rate: exp(-1 / rateFadeDays), water: 0),
        water: StateVector(level: 0, rate: 0, water: Self.waterKept)),
      sizedDrift: Matrix(
        diagonal: StateVector(level: levelDrift, rate: sizedRateDrift, water: Self.waterDrift)),
      unsizedDrift: Matrix(
        diagonal: StateVector(level: 0, rate: rateDrift - sizedRateDrift, water: 0)))
    self.firstRateVariance = firstRateVariance
    self.rateGrowsWithSize = rateGrowsWithSize
  }

  /// What a filter believes just before its first reading, which is `kilograms`.
  func firstBelief(kilograms: Double, scale: VarianceScale) -> Belief {
    let settledWaterVariance = Self.waterDrift / (1 - Self.waterKept * Self.waterKept)
    let variances = StateVector(
      level: Self.firstLevelVariance * scale.size,
      rate: firstRateVariance * (rateGrowsWithSize ? scale.size : 1),
      water: settledWaterVariance * scale.size * scale.noise)
    return Belief(
      state: StateVector(level: kilograms, rate: 0, water: 0),
      covariance: Matrix(diagonal: variances))
  }
}
