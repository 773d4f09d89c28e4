import HealthBeatModel

/// One gesture across the pager, from the first movement to the release. Positions count pages.
struct Swipe {
  enum Axis { case undecided, horizontal, vertical }

  /// The fingers travel this far before the gesture picks its axis, which it then keeps.
  private static let slack = 6.0

  private(set) var axis = Axis.undecided
  private(set) var position = 0.0
  private let pageLength: Double
  private let flickSpeed: Double
  private let limits: ClosedRange<Double>
  private var start = 0.0
  private var tracker: VelocityTracker

  /// `pageLength` is the travel that moves one page, and `flickSpeed` is in travel a second.
  init(pageLength: Double, flickSpeed: Double, pageCount: Int, at time: Double) {
    tracker = VelocityTracker(startingAt: time)
    (self.pageLength, self.flickSpeed, limits) = (
      max(1, pageLength), flickSpeed, 0...Double(pageCount - 1)
    )
  }

  /// Takes the whole travel so far, where forwards is towards the next page. `current` is where the
  /// pages are, so that a swipe can catch them while they settle.
  mutating func move(forwards: Double, across: Double, at time: Double, current: Double) {
    tracker.add(forwards, at: time)
    if axis == .undecided, max(abs(forwards), abs(across)) >= Self.slack {
      (axis, start) = (abs(forwards) > abs(across) ? .horizontal : .vertical, current)
    }
    guard axis == .horizontal else { return }
    position = (start + forwards / pageLength).clamped(to: limits)
    start = position - forwards / pageLength  // Travel beyond the last page need not be undone.
  }

  /// The page to settle on, and the speed in pages a second to start with.
  func release(at time: Double) -> (page: Int, velocity: Double) {
    let speed = tracker.velocity(at: time)
    let rule: FloatingPointRoundingRule =
      abs(speed) < flickSpeed ? .toNearestOrAwayFromZero : speed > 0 ? .up : .down
    return (Int(position.rounded(rule)), speed / pageLength)
  }
}
