import GTKSupport

/// Turns touchpad swipes, and drags from the window's sides, into movements of the pager.
///
/// It sees events before the pages do, because a scrolled window swallows sideways scrolls even
/// when it cannot use them.
@MainActor
final class PagerGestures: Owner {
  /// How far the fingers have scrolled since they came down on the touchpad.
  private struct ScrollDistance {
    static let zero = ScrollDistance(x: 0, y: 0)

    var x: Double
    var y: Double
  }

  /// The width of the strip along each side where a drag changes the page.
  static let edgeWidth = 32.0
  /// The scroll distance that moves one page, as in libadwaita.
  private static let touchpadPageLength = 400.0
  private static let touchpadFlickSpeed = 550.0
  private static let dragFlickSpeed = 600.0
  /// Scroll events further apart than this belong to different gestures.
  private static let pauseSeconds = 0.5
  /// Fingers that have been silent for this long count as lifted, because the event that says so
  /// can be lost, or go to another window.
  private static let silenceSeconds = 2.0

  let lifetime = Lifetime()
  private let pager: Pager
  private var swipe: Swipe?
  private var scrollDistance = ScrollDistance.zero
  private var lastScrollTime = 0.0
  /// Runs for as long as a touchpad's gesture is being followed.
  private let silenceTimer = Timer()
  /// After a swipe is cancelled the fingers are still down, and must not start another until they
  /// lift or pause. A pause counts because the lift may go to a dialog and never be seen here.
  private var isIgnoringFingers = false

  init(for pager: Pager) {
    self.pager = pager
    pager.box.onScroll(phase: .capture, owner: self) { gestures, event, controller in
      gestures.scrolled(event, controller)
    }
    pager.box.onDrag(phase: .capture, owner: self) { gestures, event, controller in
      gestures.dragged(event, controller)
    }
  }

  /// Sends the pages back to where the swipe began. Returns whether a swipe was under way.
  @discardableResult
  func cancel() -> Bool {
    let wasSwiping = swipe?.axis == .horizontal
    if wasSwiping, silenceTimer.isRunning { isIgnoringFingers = true }
    forgetSwipe()
    if wasSwiping { pager.settle(on: pager.tab, velocity: 0) }
    return wasSwiping
  }

  /// Returns whether the event was used, so that the pages must not see it.
  private func scrolled(_ event: ScrollEvent, _ controller: EventController) -> Bool {
    let time = controller.time
    switch event {
    case .moved(let dx, let dy, let source):
      guard source == .touchpad, swipe != nil || controller.modifiers.isEmpty else { return false }
      if time - lastScrollTime > Self.pauseSeconds { isIgnoringFingers = false }
      lastScrollTime = time
      guard !isIgnoringFingers else { return true }
      if swipe == nil {
        beginSwipe(
          pageLength: Self.touchpadPageLength, flickSpeed: Self.touchpadFlickSpeed, at: time)
      }
      silenceTimer.start(seconds: Self.silenceSeconds, owner: self) { gestures in
        gestures.endSwipe(at: time + Self.silenceSeconds)
      }
      scrollDistance.x += dx
      scrollDistance.y += dy
      return moveSwipe(x: scrollDistance.x, y: scrollDistance.y, at: time) == .horizontal
    case .fingersLifted:
      if silenceTimer.isRunning { endSwipe(at: time) }
      isIgnoringFingers = false
      return false
    }
  }

  private func dragged(_ event: DragEvent, _ controller: EventController) {
    switch event {
    case .began(let point):
      cancel()
      let box = pager.box
      let isAtEdge = min(point.x, box.width - point.x) <= Self.edgeWidth
      guard isAtEdge, box.descendant(at: point)?.isInScrollbar != true else {
        return controller.deny()
      }
      beginSwipe(pageLength: box.width, flickSpeed: Self.dragFlickSpeed, at: controller.time)
    case .moved(let dx, let dy):
      switch moveSwipe(x: -dx, y: dy, at: controller.time) {
      case .horizontal: controller.claim()
      case .vertical: controller.deny()
      case .undecided, nil: break
      }
    case .ended:
      endSwipe(at: controller.time)
    case .cancelled:
      cancel()
    }
  }

  private func beginSwipe(pageLength: Double, flickSpeed: Double, at time: Double) {
    swipe = Swipe(
      pageLength: pageLength, flickSpeed: flickSpeed, pageCount: Tab.allCases.count, at: time)
  }

  /// Takes the whole distance so far. Returns the swipe's axis, or nil if there is no swipe.
  private func moveSwipe(x: Double, y: Double, at time: Double) -> Swipe.Axis? {
    let forwards = pager.box.isRightToLeft ? -x : x
    swipe?.move(forwards: forwards, across: y, at: time, pagerPosition: pager.position)
    if let swipe, swipe.axis == .horizontal { pager.jump(to: swipe.position) }
    return swipe?.axis
  }

  private func endSwipe(at time: Double) {
    if let swipe, swipe.axis == .horizontal {
      let release = swipe.release(at: time)
      pager.settle(on: Tab.allCases[release.page], velocity: release.velocity)
    }
    forgetSwipe()
  }

  private func forgetSwipe() {
    swipe = nil
    scrollDistance = .zero
    silenceTimer.stop()
  }
}
