import HealthBeatModel

/// One gesture across the pager, from its first movement to its release. Positions count pages.
/// Distances are in the units of the input device.
struct Swipe {
  enum Axis { case undecided, horizontal, vertical }

  /// The fingers move this far before the gesture picks its axis, which it then keeps.
  private static let axisThreshold = 6.0

  private(set) var axis = Axis.undecided
  private(set) var position = 0.0
  private let pageLength: Double
  private let flickSpeed: Double
  private let limits: ClosedRange<Double>
  /// The position that a distance of 0 stands for.
  private var origin = 0.0
  private var tracker: VelocityTracker

  /// `pageLength` is the distance that moves one page. A release at `flickSpeed` or faster, in
  /// distance a second, turns the page however short the swipe was.
  init(pageLength: Double, flickSpeed: Double, pageCount: Int, at time: Double) {
    self.pageLength = max(1, pageLength)
    self.flickSpeed = flickSpeed
    limits = 0...Double(pageCount - 1)
    tracker = VelocityTracker(startingAt: time)
  }

  /// Takes the whole distance so far, where forwards is towards the next page. The swipe starts
  /// from `pagerPosition`, so it can catch pages that are still sliding.
  mutating func move(forwards: Double, across: Double, at time: Double, pagerPosition: Double) {
    tracker.add(forwards, at: time)
    if axis == .undecided, max(abs(forwards), abs(across)) >= Self.axisThreshold {
      axis = abs(forwards) > abs(across) ? .horizontal : .vertical
      origin = pagerPosition
    }
    guard axis == .horizontal else { return }
    position = (origin + forwards / pageLength).clamped(to: limits)
    // After pushing against the first or last page, turning back moves the pages at once.
    origin = position - forwards / pageLength
  }

  /// Returns the page to settle on, and the speed in pages a second to start with.
  func release(at time: Double) -> (page: Int, velocity: Double) {
    let speed = tracker.velocity(at: time)
    let flickDirection: FloatingPointRoundingRule = speed > 0 ? .up : .down
    let page = abs(speed) < flickSpeed ? position.rounded() : position.rounded(flickDirection)
    return (Int(page), speed / pageLength)
  }
}
