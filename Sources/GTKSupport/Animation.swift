import CAdwaita
import Platform

/// Moves one number, with libadwaita's animations. A new move takes over from the last. Where the
/// system's animations are off, or the widget is not on screen, a move ends at once.
@MainActor
package final class Animator {
  package enum Curve {
    case easeOut(seconds: Double)
    case linear(seconds: Double)
    /// It rests after about `7 / (damping × √stiffness)` seconds. `velocity` is in units a second.
    case spring(damping: Double, stiffness: Double, velocity: Double = 0)
  }

  private typealias Step = @MainActor (Double) -> Void

  private let widget: Widget
  private var animation: Object?

  package init(on widget: Widget) { self.widget = widget }

  package var isRunning: Bool { animation != nil }

  package func move(
    from: Double, to: Double, _ curve: Curve, step: @escaping @MainActor (Double) -> Void,
    done: @escaping @MainActor () -> Void = {}
  ) {
    stop()
    let target = adw_callback_animation_target_new(
      { value, data in entering(data, as: Step.self) { $0(value) } },
      Retained<Step>.pointer(to: step), releaseRetained)
    let animation: Object
    switch curve {
    case .easeOut(let seconds), .linear(let seconds):
      animation = Object(
        taking: adw_timed_animation_new(widget.widget, from, to, guint(seconds * 1000), target))
      if case .linear = curve { adw_timed_animation_set_easing(animation.opaque, ADW_LINEAR) }
    case .spring(let damping, let stiffness, let velocity):
      let spring = adw_spring_params_new(damping, 1, stiffness)
      animation = Object(taking: adw_spring_animation_new(widget.widget, from, to, spring, target))
      adw_spring_animation_set_initial_velocity(animation.opaque, velocity)
    }
    animation.on("done") { [weak self, raw = animation.raw] in
      guard let self, self.animation?.raw == raw else { return }
      letGo()
      done()
    }
    self.animation = animation
    if case .spring = curve {
      trace("animation \(Double(animation["estimated-duration"] as Int) / 1000)")
    } else {
      trace("animation \(Double(animation["duration"] as Int) / 1000)")
    }
    adw_animation_play(animation.pointer())
  }

  /// Stops where it is, without calling `done`.
  package func stop() {
    if let animation { adw_animation_pause(animation.pointer()) }
    letGo()
  }

  /// libadwaita may be in the middle of a step, so the animation must outlive this call.
  private func letGo() {
    if let animation { onMainLoop { withExtendedLifetime(animation) {} } }
    animation = nil
  }
}

extension Widget {
  private typealias Tick = @MainActor (Double) -> Bool

  package var animationsAreOn: Bool { adw_get_enable_animations(widget) != 0 }

  /// Calls back before each frame, with its time in seconds, for as long as the answer is true.
  package func eachFrame(_ tick: @escaping @MainActor (Double) -> Bool) {
    gtk_widget_add_tick_callback(
      widget,
      { _, clock, data in
        let seconds = Double(gdk_frame_clock_get_frame_time(clock)) / 1e6
        return entering(data, as: Tick.self) { $0(seconds) }.gboolean
      }, Retained<Tick>.pointer(to: tick), releaseRetained)
  }
}
