import CAdwaita
import Platform

package final class Application: Object {
  /// `resources` is a compiled GResource in base 64. A unique application hands later launches
  /// over to the first.
  package init(id: String, name: String, isUnique: Bool, resources: StaticString) {
    var size: gsize = 0
    let data = g_base64_decode(
      UnsafeRawPointer(resources.utf8Start).assumingMemoryBound(to: gchar.self), &size)
    g_resources_register(g_resource_new_from_data(g_bytes_new_take(data, size), nil))
    g_set_prgname(id)  // X11 matches a window to its desktop file by this.
    g_set_application_name(name)
    let flags =
      HB_APPLICATION_HANDLES_OPEN.rawValue | (isUnique ? 0 : HB_APPLICATION_NON_UNIQUE.rawValue)
    super.init(taking: adw_application_new(id, GApplicationFlags(rawValue: flags)))
    on("startup") {
      hb_add_style_sheet(Interface.resourceFolder + "/style.css")
      gtk_icon_theme_add_resource_path(
        gtk_icon_theme_get_for_display(gdk_display_get_default()),
        Interface.resourceFolder + "/icons")
    }
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  package func setShortcuts(_ accelerators: [String], for action: String) {
    withStringVector(accelerators) { vector in
      vector.withMemoryRebound(to: UnsafePointer<CChar>?.self) {
        gtk_application_set_accels_for_action(pointer(), action, $0.baseAddress)
      }
    }
  }

  package func onOpen(_ handler: @escaping @MainActor ([String]) -> Void) {
    on("open") { arguments in
      let files = arguments.pointer(0)?.assumingMemoryBound(to: gpointer?.self)
      handler((0..<arguments.int(1)).map { path(ofFile: files?[$0]) })
    }
  }

  /// Runs until the last window closes, or passes the action and the files to the first instance.
  package func run(action: String?, files: [String]) throws(Failure) -> Int32 {
    var error: UnsafeMutablePointer<GError>?
    guard g_application_register(pointer(), nil, &error) != 0 else { throw Failure(taking: error) }
    if let action { g_action_group_activate_action(opaque, action, nil) }
    let words = ["health-beat"] + (files.isEmpty ? [] : ["--"] + files)
    return withStringVector(words) {
      g_application_run(pointer(), Int32(words.count), $0.baseAddress)
    }
  }
}

package final class Window: Widget {
  package func present() { gtk_window_present(pointer()) }
  package func close() { gtk_window_close(pointer()) }

  package var hasStockDialog: Bool { hb_has_stock_dialog(widget) != 0 }

  /// The handler returns whether to stay open.
  package func onCloseRequest(_ handler: @escaping @MainActor () -> Bool) {
    handle("close-request") { _ in handler() }
  }

  /// Call it before the window is first shown.
  package func afterEachFrame(_ handler: @escaping @MainActor () -> Void) {
    on("realize") { [widget] in
      Object.wrapping(gpointer(gtk_widget_get_frame_clock(widget)))?.on("after-paint", handler)
    }
  }

  package func showAbout(
    name: String, icon: String, version: String, developer: String, comments: String,
    translators: String
  ) {
    hb_show_about(widget, name, icon, version, developer, comments, translators)
  }
}

/// Lends the strings as a C vector that ends in NULL.
func withStringVector<Result>(
  _ strings: [String], _ body: (UnsafeMutableBufferPointer<UnsafeMutablePointer<CChar>?>) -> Result
) -> Result {
  let copies: [UnsafeMutablePointer<CChar>?] = strings.map { g_strdup($0) }
  defer { for copy in copies { g_free(copy) } }
  var vector = copies + [nil]
  return vector.withUnsafeMutableBufferPointer { body($0) }
}
