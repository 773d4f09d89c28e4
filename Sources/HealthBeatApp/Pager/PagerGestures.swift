import GTKSupport

/// Turns touchpad swipes and drags from the window's sides into movements of the pager.
///
/// The controllers run before those of the pages, as a scrolled window would swallow sideways
/// scrolls even though it cannot use them.
@MainActor
final class PagerGestures {
  /// The width of the strip along each side where a drag changes the page.
  static let edge = 32.0
  /// The scroll units that move one page, as in libadwaita.
  private static let touchpadPage = 400.0

  private let pager: Pager
  private var swipe: Swipe?
  private var travel = (x: 0.0, y: 0.0)
  /// After a cancel the fingers are still down, and must not start a new swipe until they lift or
  /// pause. Their lift alone would not do, as a dialog may take it.
  private var isIgnoringFingers = false
  private var lastScroll = 0.0

  init(for pager: Pager) {
    self.pager = pager
    pager.box.onScroll(early: true) { [unowned self] in scrolled($0, $1) }
    pager.box.onDrag(early: true) { [unowned self] in dragged($0, $1) }
  }

  /// Sends the pages back. Returns whether a swipe was under way.
  @discardableResult
  func cancel() -> Bool {
    let wasSwiping = swipe?.axis == .horizontal
    if wasSwiping, travel != (0, 0) { isIgnoringFingers = true }
    (swipe, travel) = (nil, (0, 0))
    if wasSwiping { pager.settle(on: pager.page, velocity: 0) }
    return wasSwiping
  }

  private func scrolled(_ event: ScrollEvent, _ controller: Controller) -> Bool {
    switch event {
    case .moved(let dx, let dy, let isTouchpad):
      guard isTouchpad, swipe != nil || controller.modifiers.isEmpty else { return false }
      if controller.time - lastScroll > 0.5 { isIgnoringFingers = false }
      lastScroll = controller.time
      guard !isIgnoringFingers else { return true }
      swipe =
        swipe
        ?? Swipe(
          pageLength: Self.touchpadPage, flickSpeed: 550, pageCount: pager.pages.count,
          at: controller.time)
      travel = (travel.x + dx, travel.y + dy)
      return follow(x: travel.x, y: travel.y, at: controller.time) == .horizontal
    case .fingersLifted:
      if travel != (0, 0) { release(at: controller.time) }
      isIgnoringFingers = false
      return false
    }
  }

  private func dragged(_ event: DragEvent, _ controller: Controller) {
    switch event {
    case .began(let x, let y):
      cancel()
      let box = pager.box
      guard min(x, box.width - x) <= Self.edge, box.pick(x: x, y: y)?.isInScrollbar != true else {
        return controller.deny()
      }
      swipe = Swipe(
        pageLength: box.width, flickSpeed: 600, pageCount: pager.pages.count, at: controller.time)
    case .moved(let dx, let dy):
      switch follow(x: -dx, y: dy, at: controller.time) {
      case .horizontal: controller.claim()
      case .vertical: controller.deny()
      case .undecided, nil: break
      }
    case .ended: release(at: controller.time)
    case .cancelled: cancel()
    }
  }

  private func follow(x: Double, y: Double, at time: Double) -> Swipe.Axis? {
    swipe?.move(
      forwards: pager.box.isRightToLeft ? -x : x, across: y, at: time, current: pager.position)
    if let swipe, swipe.axis == .horizontal { pager.follow(swipe.position) }
    return swipe?.axis
  }

  private func release(at time: Double) {
    if let swipe, swipe.axis == .horizontal {
      let (page, velocity) = swipe.release(at: time)
      pager.settle(on: page, velocity: velocity)
    }
    (swipe, travel) = (nil, (0, 0))
  }
}
