import CAdwaita

/// An `AdwApplicationWindow`.
package final class Window: Widget {
  override class var wrappedType: GType { adw_application_window_get_type() }

  /// The size that the window opens at.
  package var defaultWidth: Double { Double(self["default-width"] as Int) }
  package var defaultHeight: Double { Double(self["default-height"] as Int) }

  /// Whether this is the window that the keyboard's input goes to.
  package var isActive: Bool { gtk_window_is_active(pointer()) != 0 }

  /// Whether one of libadwaita's own dialogs, such as About, is open inside the window.
  var hasAdwaitaDialog: Bool { hb_has_adwaita_dialog(widget) != 0 }

  /// Makes the window keep the application running, and gives it the application's shortcuts.
  package func join(_ application: Application) {
    gtk_window_set_application(pointer(), application.pointer())
  }

  package func present() { gtk_window_present(pointer()) }
  package func close() { gtk_window_close(pointer()) }

  /// Calls the handler just before the window closes.
  package func onClose<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("close-request", owner: owner, handler)
  }

  /// Calls the handler when `isActive` changes.
  package func onActiveChange<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("notify::is-active", owner: owner, handler)
  }

  /// Calls the handler after each frame is painted. Call this before the window is first shown.
  package func afterEachFrame<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    connect("realize", owner: owner) { owner, arguments in
      let clock = gtk_widget_get_frame_clock(Widget(borrowing: arguments.sender).widget)
      Object.wrapping(gpointer(clock))?.observe("after-paint", owner: owner, handler)
    }
  }

  package func showAbout(
    name: String, icon: String, version: String, developer: String, comments: String,
    translators: String
  ) {
    hb_show_about(widget, name, icon, version, developer, comments, translators)
  }
}
