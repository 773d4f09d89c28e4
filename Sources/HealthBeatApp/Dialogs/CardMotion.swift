import GTKSupport
import Platform

/// Lets a dialog's card be dragged by its top. It snaps back, or falls away when it is thrown.
@MainActor
final class CardMotion {
  /// How far the card is from the centre.
  struct Pose {
    var x = 0.0
    var y = 0.0
    var degrees = 0.0
  }

  static let fallSeconds = 0.45
  /// In pixels a second.
  private static let throwSpeed = 1000.0

  private(set) var isFalling = false
  private(set) var pose = Pose() {
    didSet {
      trace("card \(pose.x) \(pose.y)")
      dialog.layer.rearrange()
    }
  }

  private unowned let dialog: Dialog
  private let animator: Animator
  private var grip: (start: Pose, x: VelocityTracker, y: VelocityTracker)?

  init(of dialog: Dialog, handle: Widget) {
    (self.dialog, animator) = (dialog, Animator(on: dialog.layer))
    // The gesture is on the layer, which holds still, so its distances are the pointer's own.
    dialog.layer.onDrag { [unowned self] event, controller in
      switch event {
      case .began(let x, let y):
        guard let picked = self.dialog.layer.pick(x: x, y: y), picked.isWithin(handle),
          !picked.isInButton
        else {
          return controller.deny()
        }
        animator.stop()
        grip = (
          pose, VelocityTracker(startingAt: controller.time),
          VelocityTracker(startingAt: controller.time)
        )
      case .moved(let dx, let dy):
        grip?.x.add(dx, at: controller.time)
        grip?.y.add(dy, at: controller.time)
        if let start = grip?.start { pose = Pose(x: start.x + dx, y: start.y + dy) }
      case .ended:
        guard let grip else { return }
        release(vx: grip.x.velocity(at: controller.time), vy: grip.y.velocity(at: controller.time))
      case .cancelled:
        if grip != nil { release(vx: 0, vy: 0) }
      }
    }
  }

  func reset() {
    animator.stop()
    (pose, grip, isFalling) = (Pose(), nil, false)
  }

  private func release(vx: Double, vy: Double) {
    grip = nil
    isFalling = (vx * vx + vy * vy).squareRoot() >= Self.throwSpeed && !dialog.hasUnsavedChanges()
    isFalling = isFalling && dialog.cancel()
    if isFalling { fall(vx: vx, vy: vy) } else { snapBack() }
  }

  private func snapBack() {
    let start = pose
    animator.move(from: 1, to: 0, .spring(damping: 0.62, stiffness: 520)) { [unowned self] share in
      pose = Pose(x: start.x * share, y: start.y * share)
    }
  }

  /// Gravity is as strong as it must be to have the card out of the window in time.
  private func fall(vx: Double, vy: Double) {
    let (start, seconds) = (pose, Self.fallSeconds)
    let drop = (dialog.layer.height + dialog.card.height) / 2 + dialog.card.width / 3 - start.y
    let gravity = max(3000, 2 * (drop - vy * seconds) / (seconds * seconds))
    let spin = max(-35, min(35, vx / 60))
    animator.move(from: 0, to: seconds, .linear(seconds: seconds)) { [unowned self] time in
      pose = Pose(
        x: start.x + vx * time, y: start.y + (vy + gravity * time / 2) * time, degrees: spin * time)
    }
  }
}
