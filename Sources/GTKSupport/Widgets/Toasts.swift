import CAdwaita
import HealthBeatWording
import Platform

/// Shows one toast at a time in an `AdwToastOverlay`. Freeing this object dismisses its toast.
@MainActor
package final class Toasts: Owner {
  /// A toast with a button stays longer than libadwaita's usual five seconds.
  private static let secondsWithButton = 10

  package let lifetime = Lifetime()
  private let overlay: ToastOverlay
  private var current: Object?

  package init(in overlay: ToastOverlay) { self.overlay = overlay }

  deinit {
    guard let current else { return }
    MainActor.assumeIsolated { adw_toast_dismiss(current.opaque) }
  }

  /// The text is plain, not markup.
  package func show(_ text: String) { present(makeToast(text), announcing: text) }

  package func show<Target: Owner>(
    _ text: String, button title: String, owner: Target,
    onClick handler: @escaping @MainActor (Target) -> Void
  ) {
    let toast = makeToast(text)
    toast["button-label"] = title
    toast["timeout"] = Self.secondsWithButton
    toast.observe("button-clicked", owner: owner, handler)
    present(toast, announcing: text)
  }

  private func makeToast(_ text: String) -> Object {
    let markup = String(taking: g_markup_escape_text(text.safeForLayout(), -1)) ?? ""
    return Object(taking: gpointer(adw_toast_new(markup)))
  }

  private func present(_ toast: Object, announcing text: String) {
    if let current { adw_toast_dismiss(current.opaque) }
    current = toast
    toast.connect("dismissed", owner: self) { toasts, arguments in
      if toasts.current?.raw == arguments.sender { toasts.current = nil }
    }
    adw_toast_overlay_add_toast(overlay.opaque, OpaquePointer(g_object_ref(toast.raw)))
    // The overlay's first child is its content, and the others are toasts.
    for toastWidget in overlay.children.dropFirst() { toastWidget.nameBuiltInControls() }
    overlay.announce(text)
  }
}

package final class ToastOverlay: Widget {
  override class var wrappedType: GType { adw_toast_overlay_get_type() }
}
