import CAdwaita
import Platform

/// Calls a handler before each frame of a widget. Freeing the ticker stops it.
@MainActor
package final class FrameTicker {
  private typealias Callback = @MainActor (_ seconds: Double) -> Void

  private let widget: Widget
  private var callbackID: guint?

  package init(on widget: Widget) { self.widget = widget }

  deinit {
    guard let callbackID else { return }
    let widget = widget
    MainActor.assumeIsolated { gtk_widget_remove_tick_callback(widget.widget, callbackID) }
  }

  package var isRunning: Bool { callbackID != nil }

  /// The handler is given the frame's time in seconds, and is called until `stop()`.
  package func start<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target, _ seconds: Double) -> Void
  ) {
    stop()
    let callback: Callback = { [weak self, weak owner] seconds in
      if let owner { handler(owner, seconds) } else { self?.stop() }
    }
    callbackID = gtk_widget_add_tick_callback(
      widget.widget,
      { _, clock, data in
        let seconds = Double(gdk_frame_clock_get_frame_time(clock)) / Double(G_USEC_PER_SEC)
        withCallbackData(data, as: Callback.self) { $0(seconds) }
        return true.gboolean  // Call again for the next frame.
      }, Retained<Callback>.pointer(to: callback), releaseRetained)
  }

  package func stop() {
    if let callbackID { gtk_widget_remove_tick_callback(widget.widget, callbackID) }
    callbackID = nil
  }
}
