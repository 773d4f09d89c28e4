/// Works out how fast something was being dragged when it was let go.
struct VelocityTracker {
  /// Only the movements of this last stretch of time count.
  private static let recentSeconds = 0.12

  private var samples: [(time: Double, position: Double)]

  /// The position is 0 at `time`. Times are in seconds.
  init(startingAt time: Double) { samples = [(time, 0)] }

  mutating func add(_ position: Double, at time: Double) {
    while samples.count > 1, time - samples[0].time > Self.recentSeconds { samples.removeFirst() }
    samples.append((time, position))
  }

  /// Returns the velocity in units a second. It is 0 if the drag was held still before `time`.
  func velocity(at time: Double) -> Double {
    let recent = samples.drop { time - $0.time > Self.recentSeconds }
    // GTK sends one movement a frame, so on a slow machine only one may be recent.
    let first = recent.count > 1 ? recent.first : samples.first
    guard let first, let last = recent.last, time > first.time else { return 0 }
    return (last.position - first.position) / (time - first.time)
  }
}
