/// One Kalman filter's backward (Rauch–Tung–Striebel) step, which corrects the estimate for one day
/// with what is known of the next.
struct BackwardCorrection {
  private let gain: Matrix
  /// The part of the corrected state that does not depend on the next day.
  private let offset: StateVector

  /// `earlier` is the filter's belief on the earlier day. `predicted` is that belief advanced by
  /// `transition` to the next day, before that day's reading is seen.
  init(from earlier: Belief, through transition: Transition, to predicted: Belief) {
    gain = earlier.covariance * transition.step.transposed * predicted.covariance.inverse
    offset = earlier.state - gain * predicted.state
  }

  func earlierState(given smoothedNext: StateVector) -> StateVector { offset + gain * smoothedNext }
}

/// What the smoother needs to step back from one day with a reading to the previous such day.
struct SmoothingLink {
  /// The number of days between the two readings.
  let days: Int
  /// How much the later reading favours one filter over the other.
  let evidence: FilterMix
  /// The step back for the wandering filter, which expects a gain or loss to fade within a month.
  let wandering: BackwardCorrection
  /// The step back for the steady filter, which expects a gain or loss to last.
  let steady: BackwardCorrection
}

/// Improves each day's estimate of the true weight, its level, with the readings that came later.
///
/// The trend is a weighted average of two Kalman filters, called wandering and steady. The smoother
/// records both as they run forwards through the diary, and then works backwards from the last day.
struct Smoother {
  /// The state of both filters just after one day's reading.
  private struct RecordedDay {
    let wandering: StateVector
    let steady: StateVector
    /// How much each filter counts in the average, going by the readings up to this day.
    let mix: FilterMix
    let linkToPrevious: SmoothingLink?
  }

  private var recordedDays: [RecordedDay] = []

  init(capacity: Int) { recordedDays.reserveCapacity(capacity) }

  /// Records the filter as it is after a reading. `link` is nil if it started afresh there.
  mutating func record(_ filter: AdaptiveFilter, link: SmoothingLink?) {
    recordedDays.append(
      RecordedDay(
        wandering: filter.wandering.state, steady: filter.steady.state, mix: filter.mix,
        linkToPrevious: link))
  }

  /// The smoothed level in kg for each recorded day, oldest first.
  func levels() -> [Double] {
    var levels = [Double](repeating: 0, count: recordedDays.count)
    var wandering = StateVector.zero
    var steady = StateVector.zero
    var laterEvidence = FilterMix()
    var linkFromNext: SmoothingLink?
    for index in recordedDays.indices.reversed() {
      let day = recordedDays[index]
      if let link = linkFromNext {
        wandering = link.wandering.earlierState(given: wandering)
        steady = link.steady.earlierState(given: steady)
        laterEvidence = (laterEvidence + link.evidence).faded(days: link.days)
      } else {
        wandering = day.wandering
        steady = day.steady
        laterEvidence = FilterMix()
      }
      levels[index] = (day.mix + laterEvidence).level(wandering: wandering, steady: steady)
      linkFromNext = day.linkToPrevious
    }
    return levels
  }
}
