/// How fast something was moving when it was let go.
struct VelocityTracker {
  private static let memory = 0.12

  private var samples: [(time: Double, position: Double)]

  /// The position is 0 at that time.
  init(startingAt time: Double) { samples = [(time, 0)] }

  mutating func add(_ position: Double, at time: Double) {
    while samples.count > 1, time - samples[0].time > Self.memory { samples.removeFirst() }
    samples.append((time, position))
  }

  /// In units a second. Holding still before letting go takes the speed away.
  func velocity(at time: Double) -> Double {
    let recent = samples.drop { time - $0.time > Self.memory }
    // GTK sends one movement a frame, so on a slow machine only one may be recent.
    guard let last = recent.last, let first = recent.count > 1 ? recent.first : samples.first,
      time > first.time
    else { return 0 }
    return (last.position - first.position) / (time - first.time)
  }
}
