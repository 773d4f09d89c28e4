/// One filter's backward (Rauch–Tung–Striebel) step, which corrects a day by the next one.
struct BackwardCorrection {
  private let gain: Matrix
  /// The part of the corrected state that does not depend on the next day.
  private let offset: StateVector

  /// `predicted` is what `transition` makes of `earlier`, before the next day's reading.
  init(from earlier: Belief, through transition: Transition, to predicted: Belief) {
    gain = earlier.covariance * transition.step.transposed * predicted.covariance.inverse
    offset = earlier.state - gain * predicted.state
  }

  func earlierState(given smoothedNext: StateVector) -> StateVector { offset + gain * smoothedNext }
}

/// What ties a day with a reading to the one before it.
struct SmoothingLink {
  /// The days between the two.
  let days: Int
  /// What the later day's reading says about which filter is better.
  let evidence: FilterMix
  let wandering: BackwardCorrection
  let steady: BackwardCorrection
}

/// Records the filter's way forwards, and then finds each day's level in the light of later days.
struct Smoother {
  private struct Step {
    let wandering: StateVector
    let steady: StateVector
    let mix: FilterMix
    let linkToPrevious: SmoothingLink?
  }

  private var steps: [Step] = []

  init(capacity: Int) { steps.reserveCapacity(capacity) }

  /// Records the filter as it is after a reading. `link` is nil if it started afresh there.
  mutating func record(_ filter: AdaptiveFilter, link: SmoothingLink?) {
    steps.append(
      Step(
        wandering: filter.wandering.state, steady: filter.steady.state, mix: filter.mix,
        linkToPrevious: link))
  }

  /// The smoothed level in kg for each recorded day, oldest first.
  func levels() -> [Double] {
    var levels = [Double](repeating: 0, count: steps.count)
    var wandering = StateVector.zero
    var steady = StateVector.zero
    var laterEvidence = FilterMix()
    var linkFromNext: SmoothingLink?
    for index in steps.indices.reversed() {
      let step = steps[index]
      if let link = linkFromNext {
        wandering = link.wandering.earlierState(given: wandering)
        steady = link.steady.earlierState(given: steady)
        laterEvidence = (laterEvidence + link.evidence).faded(days: link.days)
      } else {
        wandering = step.wandering
        steady = step.steady
        laterEvidence = FilterMix()
      }
      levels[index] = (step.mix + laterEvidence).level(wandering: wandering, steady: steady)
      linkFromNext = step.linkToPrevious
    }
    return levels
  }
}
