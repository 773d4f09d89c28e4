import Glibc

/// A Kalman filter over true weight, its rate and water. docs/trend.md explains the model.
struct AdaptiveFilter {
  /// What is believed, and how firmly.
  struct Belief {
    var state: Vector
    var variance: Matrix

    /// The belief just before a first weigh-in.
    init(startingAt kilograms: Double) {
      state = Vector(kilograms, 0, 0)
      variance = Matrix(diagonal: Vector(4, 0.0015, 0.16)) * bodySize(kilograms)
    }

    func advanced(by passage: Passage, size: Double) -> Belief {
      var later = self
      later.state = passage.step * state
      later.variance = passage.step * variance * passage.step.transposed + passage.drift * size
      return later
    }
  }

  /// What a number of days does to a belief.
  struct Passage {
    var step = Matrix.identity
    var drift = Matrix.zero

    static let oneDay = Passage(
      step: Matrix(x: Vector(1, 1, 0), y: Vector(0, exp(-1.0 / 30), 0), z: Vector(0, 0, 0.5)),
      drift: Matrix(diagonal: Vector(0.005, 0.0001, 0.12)))

    /// By doubling, so that a long gap costs no more than a few days.
    static func days(_ count: Int) -> Passage {
      guard count > 1 else { return count == 1 ? oneDay : Passage() }
      let half = days(count / 2)
      return count % 2 == 0 ? half.then(half) : half.then(half).then(oneDay)
    }

    private func then(_ next: Passage) -> Passage {
      Passage(step: next.step * step, drift: next.step * drift * next.step.transposed + next.drift)
    }
  }

  enum Verdict { case trusted, distrusted, restarted }

  private(set) var belief: Belief
  /// The belief before the latest weigh-in was taken into account.
  private(set) var prior: Belief
  /// What led from the previous belief to `prior`.
  private(set) var step = Matrix.identity
  private var size = 1.0
  private var misses = 0

  private static let reading = Vector(1, 0, 1)
  private static let scaleError = 0.0625

  init(startingAt kilograms: Double) {
    belief = Belief(startingAt: kilograms)
    prior = belief
  }

  mutating func observe(_ kilograms: Double, afterDays days: Int) -> Verdict {
    let passage = Passage.days(days)
    size = bodySize(belief.state.x)
    (prior, step) = (belief.advanced(by: passage, size: size), passage.step)
    var surprise = kilograms - dot(Self.reading, prior.state)
    misses = surprise * surprise > 16 * spread ? misses + 1 : 0
    let verdict: Verdict = misses == 0 ? .trusted : misses < 3 ? .distrusted : .restarted
    if verdict == .restarted {
      (prior, step, size) = (Belief(startingAt: kilograms), .zero, bodySize(kilograms))
      (surprise, misses) = (0, 0)
    }
    let gain = prior.variance * Self.reading / max(spread, surprise * surprise / 16)
    belief.state = prior.state + gain * surprise
    belief.variance =
      prior.variance + Matrix(outer: -gain, prior.variance.transposed * Self.reading)
    return verdict
  }

  /// The 80% range of the week's average weight after a passage of time.
  func forecast(after passage: Passage) -> Forecast {
    let row = passage.step.x
    let variance = dot(row, belief.variance * row) + (passage.drift.x.x + 0.0445) * size
    return Forecast(kilograms: dot(row, belief.state), margin: 1.2816 * variance.squareRoot())
  }

  /// The variance of the next reading.
  private var spread: Double {
    dot(Self.reading, prior.variance * Self.reading) + Self.scaleError * size
  }
}

/// The factor on every variance. The floor keeps them from vanishing on absurd data.
private func bodySize(_ kilograms: Double) -> Double {
  let share = max(kilograms, Weight.kilogramLimits.lowerBound) / 80
  return share * share
}
