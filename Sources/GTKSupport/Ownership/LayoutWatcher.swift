import CAdwaita

/// Reports the moment between a frame's layout and its painting, when every widget has its place.
/// GTK lays out again before it paints, so a change that is made then shows in the same frame.
@MainActor
package final class LayoutWatcher: Owner {
  package let lifetime = Lifetime()
  /// Emitted at most once a frame, because GTK gives up on a frame that is laid out too often.
  package let laidOut = Signal<Void>()

  private let widget: Widget
  private let ticker: FrameTicker
  private var isConnected = false
  private var isRequested = false
  private var isNewFrame = false

  /// The widget must stay in one window.
  package init(of widget: Widget) {
    self.widget = widget
    ticker = FrameTicker(on: widget)
  }

  /// Has `laidOut` emitted once, after a coming layout.
  package func request() {
    isRequested = true
    if !ticker.isRunning { ticker.start(owner: self) { watcher, _ in watcher.frameStarted() } }
  }

  private func frameStarted() {
    guard let surface = gtk_native_get_surface(gtk_widget_get_native(widget.widget)) else { return }
    if !isConnected {
      // The window connected its own handler earlier, so this one runs after it.
      Object(borrowing: gpointer(surface)).observe("layout", owner: self) { $0.layoutEnded() }
      isConnected = true
    }
    isNewFrame = true
    gdk_surface_request_layout(surface)
  }

  private func layoutEnded() {
    guard isNewFrame else { return }
    isNewFrame = false
    guard isRequested else { return ticker.stop() }
    isRequested = false
    laidOut.emit()
  }
}
