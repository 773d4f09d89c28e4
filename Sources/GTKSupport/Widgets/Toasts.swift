import CAdwaita
import HealthBeatWording
import Platform

package final class ToastOverlay: Widget {
  override class var wrappedType: GType { adw_toast_overlay_get_type() }
}

/// Shows one toast at a time in a `ToastOverlay`.
///
/// libadwaita 1.2 uses freed memory if a toast is dismissed while it is still sliding in. During
/// that time a new message therefore takes over the same toast, and any dismissal waits.
@MainActor
package final class Toasts: Owner {
  /// The longest that libadwaita takes to slide a toast in.
  private static let slideInSeconds = 0.5
  private static let secondsWithoutButton = 5
  private static let secondsWithButton = 10
  private static let mostLines = 4

  package let lifetime = Lifetime()
  private let overlay: ToastOverlay
  /// Runs while the current toast is sliding in.
  private let slideInTicker: FrameTicker
  private var current: Object?
  private var buttonHandler: (@MainActor () -> Void)?
  private var message: (text: String, buttonTitle: String?)?
  private var isDismissalPending = false
  /// Whether the user has closed the toast that is sliding in, and the overlay has yet to be told.
  private var isClosingHeldBack = false

  package init(in overlay: ToastOverlay) {
    self.overlay = overlay
    slideInTicker = FrameTicker(on: overlay)
  }

  /// The text is plain, not markup.
  package func show(_ text: String) {
    buttonHandler = nil
    present(text, buttonTitle: nil)
  }

  package func show<Target: Owner>(
    _ text: String, button title: String, owner: Target,
    onClick handler: @escaping @MainActor (Target) -> Void
  ) {
    buttonHandler = { [weak owner] in
      if let owner { handler(owner) }
    }
    present(text, buttonTitle: title)
  }

  package func dismiss() {
    isDismissalPending = slideInTicker.isRunning
    if let current, !isDismissalPending { adw_toast_dismiss(current.opaque) }
  }

  private func present(_ text: String, buttonTitle: String?) {
    message = (text, buttonTitle)
    isDismissalPending = false
    if let current, slideInTicker.isRunning {
      fill(current, text: text, buttonTitle: buttonTitle)
    } else {
      dismiss()
      let toast = Object(taking: gpointer(adw_toast_new("")))
      fill(toast, text: text, buttonTitle: buttonTitle)
      add(toast)
    }
    // The overlay's first child is its content, and the others are toasts.
    for toastWidget in overlay.children.dropFirst() { toastWidget.nameBuiltInControls() }
    overlay.announce(text)
  }

  private func fill(_ toast: Object, text: String, buttonTitle: String?) {
    // A toast's own title is cut short in a narrow window, so it gets a label that wraps.
    let label = Label(text, styles: "heading", "toast-text", wraps: true)
    label.limit(toLines: Self.mostLines)
    adw_toast_set_custom_title(toast.opaque, label.widget)
    adw_toast_set_button_label(toast.opaque, buttonTitle)
    toast["timeout"] = buttonTitle == nil ? Self.secondsWithoutButton : Self.secondsWithButton
  }

  private func add(_ toast: Object) {
    current = toast
    toast.connect("button-clicked", owner: self) { toasts, arguments in
      if toasts.current?.raw == arguments.sender { toasts.buttonClicked() }
    }
    toast.connect("dismissed", owner: self) { toasts, arguments in
      if toasts.current?.raw == arguments.sender { toasts.toastDismissed() }
    }
    adw_toast_overlay_add_toast(overlay.opaque, OpaquePointer(g_object_ref(toast.raw)))
    if overlay.isMapped, overlay.animationsAreOn { waitForSlideIn() }
  }

  /// A toast whose closing is held back could be clicked again, and must not act twice.
  private func buttonClicked() {
    let handler = buttonHandler
    buttonHandler = nil
    handler?()
  }

  private func toastDismissed() {
    guard let toast = current, slideInTicker.isRunning else {
      current = nil
      return
    }
    g_signal_stop_emission_by_name(toast.raw, "dismissed")
    isClosingHeldBack = true
    isDismissalPending = true
  }

  private func waitForSlideIn() {
    var startTime: Double?
    slideInTicker.start(owner: self) { toasts, time in
      let elapsed = time - (startTime ?? time)
      if startTime == nil { startTime = time }
      if elapsed >= Self.slideInSeconds { toasts.finishSlideIn() }
    }
  }

  private func finishSlideIn() {
    slideInTicker.stop()
    if isClosingHeldBack, let current {
      isClosingHeldBack = false
      hb_emit_toast_dismissed(current.opaque)
      // A closed toast cannot be closed again, so a message that took it over needs a new one.
      if !isDismissalPending, let message {
        present(message.text, buttonTitle: message.buttonTitle)
      }
    }
    if isDismissalPending { dismiss() }
  }
}
