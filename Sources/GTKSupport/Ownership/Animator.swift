import CAdwaita
import Platform

/// Animates one number with libadwaita. A new animation replaces the one before, and freeing the
/// animator stops it. If the system's animations are off, or the widget is not on screen, the
/// number jumps to its end at once.
@MainActor
package final class Animator: Owner {
  package enum Curve {
    case easeOut(seconds: Double)
    case linear(seconds: Double)
    /// Comes to rest after about `7 / (damping × √stiffness)` seconds. `velocity` is the speed at
    /// the start, in units a second.
    case spring(damping: Double, stiffness: Double, velocity: Double = 0)
  }

  private typealias Callback = @MainActor (Double) -> Void

  package let lifetime = Lifetime()
  private let widget: Widget
  private var animation: Object?

  package init(on widget: Widget) { self.widget = widget }

  deinit {
    guard let animation else { return }
    MainActor.assumeIsolated { Self.discard(animation) }
  }

  /// Calls `step` with the number for each frame, and `done` after the last one.
  package func animate<Target: Owner>(
    from start: Double, to end: Double, _ curve: Curve, owner: Target,
    step: @escaping @MainActor (Target, Double) -> Void,
    done: @escaping @MainActor (Target) -> Void = { _ in }
  ) {
    stop()
    let animation = makeAnimation(from: start, to: end, curve) { [weak owner] value in
      if let owner { step(owner, value) }
    }
    animation.connect("done", owner: self) { [weak owner] animator, arguments in
      guard animator.animation?.raw == arguments.sender else { return }
      animator.stop()
      if let owner { done(owner) }
    }
    self.animation = animation
    adw_animation_play(animation.pointer())
  }

  /// Leaves the number where it is, and does not call `done`.
  package func stop() {
    if let animation { Self.discard(animation) }
    animation = nil
  }

  private static func discard(_ animation: Object) {
    adw_animation_pause(animation.pointer())
    // libadwaita may be in the middle of a step, so the animation must outlive this call.
    onMainLoop { withExtendedLifetime(animation) {} }
  }

  private func makeAnimation(
    from start: Double, to end: Double, _ curve: Curve, callback: @escaping Callback
  ) -> Object {
    let target = adw_callback_animation_target_new(
      { value, data in withCallbackData(data, as: Callback.self) { $0(value) } },
      Retained<Callback>.pointer(to: callback), releaseRetained)
    switch curve {
    case .easeOut(let seconds), .linear(let seconds):
      let animation = Object(
        taking: adw_timed_animation_new(widget.widget, start, end, guint(seconds * 1000), target))
      if case .linear = curve { adw_timed_animation_set_easing(animation.opaque, ADW_LINEAR) }
      trace("animation \(seconds)")
      return animation
    case .spring(let damping, let stiffness, let velocity):
      let mass = 1.0
      let spring = adw_spring_params_new(damping, mass, stiffness)
      let animation = Object(
        taking: adw_spring_animation_new(widget.widget, start, end, spring, target))
      adw_spring_animation_set_initial_velocity(animation.opaque, velocity)
      trace("animation \(Double(animation["estimated-duration"] as Int) / 1000)")
      return animation
    }
  }
}
