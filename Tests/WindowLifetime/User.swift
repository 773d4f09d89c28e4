import CAdwaita
import Platform

/// Runs GTK's main loop until the condition holds. The program stops if that takes too long.
@MainActor
func runMainLoop(until description: String, _ condition: () -> Bool) {
  let deadline = SystemClock.uptime + 30
  let idleMicroseconds: gulong = 1000
  while !condition() {
    guard SystemClock.uptime < deadline else { fatalError("Gave up waiting until \(description)") }
    let didWork = g_main_context_iteration(nil, 0) != 0
    if !didWork { g_usleep(idleMicroseconds) }
  }
}

/// Works the program's only window through GTK, knowing nothing of the Swift objects behind it.
@MainActor
struct User {
  private typealias GTKWidget = UnsafeMutablePointer<GtkWidget>

  /// The rows before it are a month's heading, and the summary or another entry of today.
  private static let firstEntryRow: guint32 = 2
  /// A dialog is invisible in the first frames of its fade.
  private static let framesToPaintAScreen: gint64 = 4

  /// Whether each screen is painted before the next action. GTK loads an icon when it first paints
  /// it, and a quick user may leave a screen before that.
  var waitsForPainting = false
  private let window: GTKWidget

  init() {
    guard let toplevel = g_list_model_get_item(gtk_window_get_toplevels(), 0) else {
      fatalError("There is no window")
    }
    window = toplevel.assumingMemoryBound(to: GtkWidget.self)
  }

  func activate(_ action: String) {
    waitForPainting()
    let exists = gtk_widget_activate_action_variant(window, action, nil) != 0
    precondition(exists, "There is no action \(action)")
  }

  func waitFor(_ text: String) { _ = find(text) { shows(text, $0) } }

  func waitUntilGone(_ text: String) {
    runMainLoop(until: "“\(text)” goes") { firstReachable(in: window) { shows(text, $0) } == nil }
  }

  func click(_ title: String) {
    waitForPainting()
    let label = find(title) { shows(title, $0) && button(around: $0) != nil }
    click(button(around: label))
  }

  func activateRow(_ title: String) {
    waitForPainting()
    func row(around widget: GTKWidget) -> GTKWidget? {
      gtk_widget_get_ancestor(widget, gtk_list_box_row_get_type())
    }
    gtk_widget_activate(row(around: find(title) { shows(title, $0) && row(around: $0) != nil }))
  }

  func openMenu(of title: String) {
    let label = find(title) { shows(title, $0) }
    gtk_menu_button_popup(OpaquePointer(gtk_widget_get_ancestor(label, gtk_menu_button_get_type())))
  }

  /// Replaces the text of the field that has the focus.
  func replaceText(with text: String) {
    gtk_editable_set_text(OpaquePointer(gtk_root_get_focus(OpaquePointer(window))), text)
  }

  func closeDialog() {
    waitForPainting()
    click(find("a close button") { gtk_widget_has_css_class($0, "dialog-close") != 0 })
  }

  func openFirstEntry() { activate(row: Self.firstEntryRow) }

  func openOverview() { activate(row: Self.firstEntryRow - 1) }

  func closePopover() {
    let popover = find("a popover") { gtk_widget_get_ancestor($0, gtk_popover_get_type()) == $0 }
    waitForPainting()
    gtk_popover_popdown(UnsafeMutableRawPointer(popover).assumingMemoryBound(to: GtkPopover.self))
  }

  /// Fills the field that has the focus.
  func type(_ text: String) {
    let field = gtk_root_get_focus(OpaquePointer(window))
    gtk_editable_set_text(OpaquePointer(field), text)
  }

  private func activate(row: guint32) {
    let list = find("the list") { gtk_widget_has_css_class($0, "history") != 0 }
    gtk_widget_activate_action_variant(list, "list.activate-item", g_variant_new_uint32(row))
  }

  private func waitForPainting() {
    guard waitsForPainting, let clock = gtk_widget_get_frame_clock(window) else { return }
    let lastFrame = gdk_frame_clock_get_frame_counter(clock) + Self.framesToPaintAScreen
    runMainLoop(until: "the screen is painted") {
      gtk_widget_queue_draw(window)
      return gdk_frame_clock_get_frame_counter(clock) >= lastFrame
    }
  }

  private func click(_ button: GTKWidget?) {
    var sender = GValue()
    g_value_init_from_instance(&sender, button)
    defer { g_value_unset(&sender) }
    g_signal_emitv(&sender, g_signal_lookup("clicked", gtk_button_get_type()), 0, nil)
  }

  private func button(around widget: GTKWidget) -> GTKWidget? {
    gtk_widget_get_ancestor(widget, gtk_button_get_type())
  }

  private func shows(_ text: String, _ widget: GTKWidget) -> Bool {
    let isLabel = gtk_widget_get_ancestor(widget, gtk_label_get_type()) == widget
    return isLabel && String(cString: gtk_label_get_text(OpaquePointer(widget))) == text
  }

  /// Waits until a widget that matches can be reached.
  private func find(_ description: String, where matches: (GTKWidget) -> Bool) -> GTKWidget {
    var found: GTKWidget?
    runMainLoop(until: "“\(description)” appears") {
      found = firstReachable(in: window, where: matches)
      return found != nil
    }
    return found ?? window
  }

  /// Leaves out whatever is hidden, or behind a dialog.
  private func firstReachable(in widget: GTKWidget, where matches: (GTKWidget) -> Bool)
    -> GTKWidget?
  {
    guard gtk_widget_get_mapped(widget) != 0, gtk_widget_get_can_target(widget) != 0 else {
      return nil
    }
    if matches(widget) { return widget }
    var next = gtk_widget_get_first_child(widget)
    while let child = next {
      if let found = firstReachable(in: child, where: matches) { return found }
      next = gtk_widget_get_next_sibling(child)
    }
    return nil
  }
}
