import CAdwaita
import HealthBeatWording
import Platform

/// An `AdwToastOverlay` that shows one toast at a time.
package final class Toasts: Widget {
  private var current: Object?

  package func show(_ text: String, button: (title: String, action: @MainActor () -> Void)? = nil) {
    dismiss()
    let toast = Object(
      taking: gpointer(
        adw_toast_new(String(taking: g_markup_escape_text(text.safeForLayout(), -1)) ?? "")))
    if let button {
      toast["button-label"] = button.title
      toast["timeout"] = 10
      toast.on("button-clicked", button.action)
    }
    toast.on("dismissed") { [weak self, raw = toast.raw] in
      if self?.current?.raw == raw { self?.current = nil }
    }
    current = toast
    adw_toast_overlay_add_toast(opaque, OpaquePointer(g_object_ref(toast.raw)))
    for child in children.dropFirst() { child.nameStockControls() }
    announce(text)
  }

  package func dismiss() {
    if let current { adw_toast_dismiss(current.opaque) }
  }
}
