/// How fast something was moving when it was let go.
struct VelocityTracker {
  private static let memory = 0.12

  private var samples: [(time: Double, position: Double)] = []

  mutating func add(_ position: Double, at time: Double) {
    samples.removeAll { time - $0.time > Self.memory }
    samples.append((time, position))
  }

  /// In units a second. Holding still before letting go takes the speed away.
  func velocity(at time: Double) -> Double {
    let recent = samples.drop { time - $0.time > Self.memory }
    guard let first = recent.first, let last = recent.last, time > first.time else { return 0 }
    return (last.position - first.position) / (time - first.time)
  }
}
