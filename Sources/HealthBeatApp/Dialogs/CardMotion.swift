import GTKSupport
import HealthBeatModel
import Platform

/// Lets a dialog's card be dragged by its header, and animates it snapping back or falling away.
@MainActor
final class CardMotion: Owner {
  /// How far the card is from the centre of the window, and how far it is rotated.
  struct Offset {
    var x = 0.0
    var y = 0.0
    var degrees = 0.0
  }

  /// In pixels a second.
  struct Velocity {
    private static let throwSpeed = 1000.0

    var x = 0.0
    var y = 0.0

    /// Whether this is fast enough to throw the card away.
    var isThrow: Bool { (x * x + y * y).squareRoot() >= Self.throwSpeed }
  }

  private struct Drag {
    let startOffset: Offset
    var horizontal: VelocityTracker
    var vertical: VelocityTracker
  }

  static let fallSeconds = 0.45
  /// In pixels a second squared.
  private static let leastGravity = 3000.0
  /// A falling card turns this many degrees for each pixel that it moves sideways.
  private static let degreesPerPixel = 1.0 / 60
  private static let mostDegreesPerSecond = 35.0
  private static let snapBackSpring = Animator.Curve.spring(damping: 0.62, stiffness: 520)

  let lifetime = Lifetime()
  /// Emitted when a drag ends. The handler should call `snapBack()` or `fall(at:)`.
  let released = Signal<Velocity>()
  private(set) var offset = Offset() {
    didSet {
      trace("card \(offset.x) \(offset.y)")
      container.setNeedsLayout()
    }
  }

  private let card: Widget
  private let container: Box
  private let handle: Widget
  private let animator: Animator
  private var drag: Drag?

  /// `container` fills the window, and its layout places the card at `offset`.
  init(of card: Widget, in container: Box, handle: Widget) {
    self.card = card
    self.container = container
    self.handle = handle
    animator = Animator(on: container)
    // A gesture on the card itself would measure its distances from a widget that is moving.
    container.onDrag(owner: self) { motion, event, controller in
      motion.dragged(event, controller)
    }
  }

  func reset() {
    animator.stop()
    offset = Offset()
    drag = nil
  }

  func snapBack() {
    let start = offset
    animator.animate(from: 1, to: 0, Self.snapBackSpring, owner: self) { motion, fraction in
      motion.offset = Offset(x: start.x * fraction, y: start.y * fraction)
    }
  }

  /// Gravity is made as strong as it must be for the card to leave the window in `fallSeconds`.
  func fall(at velocity: Velocity) {
    let start = offset
    let seconds = Self.fallSeconds
    let roomForRaisedCorner = card.width / 3
    let distance = (container.height + card.height) / 2 + roomForRaisedCorner - start.y
    let gravity = max(
      Self.leastGravity, 2 * (distance - velocity.y * seconds) / (seconds * seconds))
    let degreesPerSecond = (velocity.x * Self.degreesPerPixel)
      .clamped(to: -Self.mostDegreesPerSecond...Self.mostDegreesPerSecond)
    animator.animate(from: 0, to: seconds, .linear(seconds: seconds), owner: self) { motion, time in
      motion.offset = Offset(
        x: start.x + velocity.x * time,
        y: start.y + velocity.y * time + gravity * time * time / 2,
        degrees: degreesPerSecond * time)
    }
  }

  private func dragged(_ event: DragEvent, _ controller: EventController) {
    let time = controller.time
    switch event {
    case .began(let point):
      guard let pressed = container.descendant(at: point), pressed.isWithin(handle),
        !pressed.isInButton
      else { return controller.deny() }
      animator.stop()
      let tracker = VelocityTracker(startingAt: time)
      drag = Drag(startOffset: offset, horizontal: tracker, vertical: tracker)
    case .moved(let dx, let dy):
      drag?.horizontal.add(dx, at: time)
      drag?.vertical.add(dy, at: time)
      if let start = drag?.startOffset { offset = Offset(x: start.x + dx, y: start.y + dy) }
    case .ended:
      guard let drag else { return }
      release(
        at: Velocity(x: drag.horizontal.velocity(at: time), y: drag.vertical.velocity(at: time)))
    case .cancelled:
      if drag != nil { release(at: Velocity()) }
    }
  }

  private func release(at velocity: Velocity) {
    drag = nil
    released.emit(velocity)
  }
}
