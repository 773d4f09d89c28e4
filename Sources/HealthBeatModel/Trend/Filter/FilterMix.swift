import Glibc

/// How much each of the trend's two Kalman filters counts, by how well it predicted recent
/// readings. The wandering filter expects a gain or loss to fade, and the steady one expects it to
/// last.
struct FilterMix {
  /// A reading counts 1/e as much after this many days.
  private static let memoryDays = 60.0

  /// The wandering filter's log-likelihood minus the steady filter's. At 0 they count equally.
  var wanderingLead = 0.0

  /// The mix after some days, in which the evidence has faded.
  func faded(days: Int) -> FilterMix {
    FilterMix(wanderingLead: wanderingLead * exp(-Double(days) / Self.memoryDays))
  }

  /// The evidence of two sets of readings together.
  static func + (left: FilterMix, right: FilterMix) -> FilterMix {
    FilterMix(wanderingLead: left.wanderingLead + right.wanderingLead)
  }

  /// The weighted average of the two filters' estimates of the true weight, clamped to the weights
  /// that a diary accepts.
  func level(wandering: StateVector, steady: StateVector) -> Double {
    let level = steady.level + (wandering.level - steady.level) * wanderingShare
    return level.clamped(to: Weight.kilogramLimits)
  }

  /// The two filters' estimates as one. Their disagreement adds to the variance.
  func blend(wandering: Estimate, steady: Estimate) -> Estimate {
    let share = wanderingShare
    let difference = wandering.mean - steady.mean
    let ownVariance = share * wandering.variance + (1 - share) * steady.variance
    return Estimate(
      mean: steady.mean + difference * share,
      variance: ownVariance + share * (1 - share) * difference * difference)
  }

  private var wanderingShare: Double { 1 / (1 + exp(-wanderingLead)) }
}
