import HealthBeatModel

/// Turns one scale's stream of samples into one reading for each weigh-in.
///
/// It never asks for a run of packets, because many adapters pass on only a few.
package struct Settler {
  package enum Step: Equatable {
    /// The figure that the scale shows now. Nil when it is empty.
    case live(Weight?)
    case reading(ScaleReading)
    /// Call `release()` after this many seconds.
    case wait(seconds: Double)
  }

  /// How long a settled weight waits for the body fat that may follow it.
  private static let compositionSeconds = 10.0
  /// How long a weight must stay as it is, on a scale that does not say when it has settled.
  private static let steadySeconds = 2.0
  /// On such a scale, a change this small and this soon after a reading is the person swaying.
  private static let sway = (kilograms: 0.5, seconds: 10)
  /// Packets that are no further apart than this can be of one weigh-in.
  private static let weighInSeconds = 120

  private let address: BluetoothAddress
  /// A reading that waits for its body fat, or to prove steady.
  private var held: (reading: ScaleReading, hasSettled: Bool)?
  /// The latest reading that was given out, and when, in seconds since 1970.
  private var last: (reading: ScaleReading, settledAt: Int, repeatedAt: Int)?
  private var movedAt: Int?
  private var hasMovedSinceLast = false

  package init(address: BluetoothAddress) { self.address = address }

  package mutating func hear(_ sample: ScaleSample, at now: Moment) -> [Step] {
    let seconds = now.unixSeconds
    guard var reading = ScaleReading(sample, from: address, at: now), sample.state != .moving else {
      // An empty scale may be idling, and is a sign of life only where nothing else tells of one.
      if sample.weight != nil || sample.state == .unmarked { movedAt = seconds }
      hasMovedSinceLast = true
      return interrupt() + [.live(sample.weight)]
    }
    if isRepeat(reading, state: sample.state) {
      last?.repeatedAt = seconds
      if held?.hasSettled == false { held = nil }
      return []
    }
    let isHeld = held?.reading.weight == reading.weight
    switch sample.state {
    case .settled:
      held = (reading, true)
      return isHeld ? [] : [.live(reading.weight), .wait(seconds: Self.compositionSeconds)]
    case .unmarked:
      if isHeld { return [] }
      if held != nil || last.map({ $0.reading.weight != reading.weight }) == true {
        movedAt = seconds
      }
      reading.mayBeOld = sample.mayBeOld && !isRecent(movedAt, at: seconds)
      held = (reading, false)
      return [.live(reading.weight), .wait(seconds: Self.steadySeconds)]
    case .steppedOff where !isRecent(movedAt, at: seconds):
      return [give(ScaleClock().dating(reading), at: seconds)]
    default:
      return [.live(reading.weight), give(reading, at: seconds)]
    }
  }

  /// Gives out the reading that was held back, once its time is up.
  package mutating func release() -> [Step] {
    guard let reading = held?.reading else { return [] }
    return [give(reading, at: reading.moment.unixSeconds)]
  }

  /// Ends a weigh-in early. A weight that had settled is given out, and any other is dropped.
  package mutating func interrupt() -> [Step] {
    if held?.hasSettled == false { held = nil }
    return release()
  }

  private mutating func give(_ reading: ScaleReading, at seconds: Int) -> Step {
    held = nil
    last = (reading, seconds, seconds)
    movedAt = nil
    hasMovedSinceLast = false
    return .reading(reading)
  }

  private func isRepeat(_ reading: ScaleReading, state: ScaleSample.State) -> Bool {
    guard let last else { return false }
    let seconds = reading.moment.unixSeconds
    guard reading.weight == last.reading.weight else {
      let change = abs(reading.weight.kilograms - last.reading.weight.kilograms)
      return state == .unmarked && !hasMovedSinceLast && change <= Self.sway.kilograms
        && abs(seconds - last.settledAt) <= Self.sway.seconds
    }
    if isRecent(last.settledAt, at: seconds) { return true }
    if let clock = reading.clock { return clock == last.reading.clock }
    return !hasMovedSinceLast && isRecent(last.repeatedAt, at: seconds)
  }

  /// Goes by the wall clock, because the steady clock stands still while the computer sleeps.
  private func isRecent(_ earlier: Int?, at seconds: Int) -> Bool {
    earlier.map { abs(seconds - $0) <= Self.weighInSeconds } ?? false
  }
}
