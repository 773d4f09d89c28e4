import CAdwaita
import Platform

package final class Box: Widget {
  package init(vertical: Bool = false, spacing: Int = 0) {
    super.init(
      new: gtk_box_new(
        vertical ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, Int32(spacing)))
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  package func append(_ child: Widget) { gtk_box_append(pointer(), child.widget) }
  package func remove(_ child: Widget) { gtk_box_remove(pointer(), child.widget) }

  package static func separator() -> Widget {
    Widget(new: gtk_separator_new(GTK_ORIENTATION_HORIZONTAL))
  }

  /// Keeps a layout for as long as the box lives.
  package func keepAlive(_ layout: some Layout) { attach(layout, as: "owned-layout") }

  package func setChildren(_ new: [Widget]) {
    for child in children { remove(child) }
    for child in new { append(child) }
  }
}

package final class Overlay: Widget {
  package func add(_ child: Widget) { gtk_overlay_add_overlay(opaque, child.widget) }
  package func remove(_ child: Widget) { gtk_overlay_remove_overlay(opaque, child.widget) }
}

/// Plain text. Nothing in it is read as markup.
package final class Label: Widget {
  /// `styles` are CSS classes.
  package init(_ text: String = "", styles: String..., alignment: Float = 0, wraps: Bool = false) {
    super.init(new: gtk_label_new(text))
    gtk_label_set_xalign(opaque, alignment)
    if wraps {
      gtk_label_set_wrap(opaque, 1)
      gtk_label_set_wrap_mode(opaque, PANGO_WRAP_WORD_CHAR)
    }
    for style in styles { setStyle(style) }
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  package var text: String {
    get { String(cString: gtk_label_get_text(opaque)) }
    set { if newValue != text { gtk_label_set_text(opaque, newValue) } }
  }

  /// Shows the text, or hides the label for none.
  package func show(_ text: String?) {
    self.text = text ?? ""
    isVisible = text != nil
  }

  package func centreLines() { gtk_label_set_justify(opaque, GTK_JUSTIFY_CENTER) }

  /// A word that is too long then asks for more room, and is not broken.
  package func wrapAtSpacesOnly() { gtk_label_set_wrap_mode(opaque, PANGO_WRAP_WORD) }

  package func shortenWhenTight() { gtk_label_set_ellipsize(opaque, PANGO_ELLIPSIZE_END) }
}

/// A `GtkEntry`.
package final class TextField: Widget {
  package var text: String {
    get { self["text"] }
    set { if newValue != text { self["text"] = newValue } }
  }

  package func focusAndSelect() {
    focus()
    gtk_editable_select_region(opaque, 0, -1)
  }

  /// When the focus leaves the field.
  package func onLeave(_ handler: @escaping @MainActor () -> Void) {
    add(Object(taking: gpointer(gtk_event_controller_focus_new()))).on("leave", handler)
  }
}

/// A `GtkTextView`.
package final class TextArea: Widget {
  private var buffer: Object { Object(borrowing: gtk_text_view_get_buffer(pointer())) }

  package var text: String {
    get { buffer["text"] }
    set {
      guard newValue != text else { return }
      gtk_text_buffer_set_text(buffer.pointer(), newValue, -1)
    }
  }

  package func onEdit(_ handler: @escaping @MainActor () -> Void) { buffer.on("changed", handler) }
}

package final class DropDown: Widget {
  package init(name: String) {
    super.init(new: gtk_drop_down_new(nil, nil))
    for part in [self] + children.prefix(1) { part.setAccessibleName(name) }
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  package var selected: Int {
    get { Int(gtk_drop_down_get_selected(opaque)) }
    set { gtk_drop_down_set_selected(opaque, guint(newValue)) }
  }

  package func setChoices(_ titles: [String]) {
    let list = Object(taking: gpointer(gtk_string_list_new(nil)))
    for title in titles { gtk_string_list_append(list.opaque, title) }
    gtk_drop_down_set_model(opaque, list.opaque)
  }
}

/// A `GtkListBox` whose rows are replaced together.
package final class RowList: Widget {
  package init() {
    super.init(new: gtk_list_box_new())
    gtk_list_box_set_selection_mode(opaque, GTK_SELECTION_NONE)
    setStyle("boxed-list")
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  package func setRows(_ rows: [Widget]) {
    while let row = gtk_list_box_get_row_at_index(opaque, 0) {
      gtk_list_box_remove(
        opaque, UnsafeMutableRawPointer(row).assumingMemoryBound(to: GtkWidget.self))
    }
    for row in rows { gtk_list_box_append(opaque, row.widget) }
    isVisible = !rows.isEmpty
  }
}

/// An `AdwActionRow` of plain text.
package final class ActionRow: Widget {
  package init(_ title: String, subtitle: String = "", suffix: Widget? = nil) {
    super.init(new: adw_action_row_new())
    self["use-markup"] = false
    show(title, subtitle: subtitle)
    if let suffix { adw_action_row_add_suffix(pointer(), suffix.widget) }
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  package func show(_ title: String, subtitle: String = "") {
    (self["title"], self["subtitle"]) = (title, subtitle)
  }
}

/// Keys as they are printed on a keyboard, from text such as `<Control>n`.
@MainActor
package func keyNames(_ accelerator: String) -> String {
  var (key, modifiers) = (guint(0), GdkModifierType(rawValue: 0))
  gtk_accelerator_parse(accelerator, &key, &modifiers)
  return String(taking: gtk_accelerator_get_label(key, modifiers)) ?? accelerator
}

package final class Calendar: Widget {
  /// Days since 1970.
  package var dayNumber: Int {
    get {
      let date = gtk_calendar_get_date(opaque)
      defer { g_date_time_unref(date) }
      let local = g_date_time_to_unix(date) + g_date_time_get_utc_offset(date) / 1_000_000
      return Int((Double(local) / 86_400).rounded(.down))
    }
    set {
      guard let date = g_date_time_new_from_unix_utc(gint64(newValue) * 86_400 + 43_200) else {
        return
      }
      hb_calendar_set_date(widget, date)
      g_date_time_unref(date)
    }
  }
}

package final class Popover: Widget {
  /// A menu that belongs to `parent`, to be shown with `open(x:y:)`.
  package init(menu: Object, in parent: Widget) {
    super.init(new: gtk_popover_menu_new_from_model(menu.pointer()))
    gtk_widget_set_parent(widget, parent.widget)
    gtk_popover_set_has_arrow(pointer(), 0)
    align(horizontally: .start)
    nameStockControls()
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  package func open(x: Double, y: Double) {
    var spot = GdkRectangle(x: Int32(x), y: Int32(y), width: 1, height: 1)
    gtk_popover_set_pointing_to(pointer(), &spot)
    gtk_popover_popup(pointer())
  }

  package func close() { gtk_popover_popdown(pointer()) }
}

/// An `AdwToastOverlay` that shows one toast at a time.
package final class Toasts: Widget {
  private var current: Object?

  package func show(_ text: String, button: (title: String, action: @MainActor () -> Void)? = nil) {
    dismiss()
    let toast = Object(
      taking: gpointer(adw_toast_new(String(taking: g_markup_escape_text(text, -1)) ?? "")))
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

package final class DrawingArea: Widget {
  private typealias Draw = @MainActor (_ cairo: OpaquePointer?) -> Void

  package init() { super.init(new: gtk_drawing_area_new()) }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  /// The handler borrows a Cairo context.
  package func onDraw(_ draw: @escaping @MainActor (_ cairo: OpaquePointer?) -> Void) {
    gtk_drawing_area_set_draw_func(
      pointer(),
      { _, cairo, _, _, data in
        nonisolated(unsafe) let cairo = cairo
        entering(data, as: Draw.self) { $0(cairo) }
      }, Retained<Draw>.pointer(to: draw), releaseRetained)
  }

  package func redraw() { gtk_widget_queue_draw(widget) }

  /// Changes whenever the widget's font does.
  package var fontVersion: Int {
    Int(pango_context_get_serial(gtk_widget_get_pango_context(widget)))
  }

  /// A new `PangoContext` with the widget's font, which the caller owns.
  package func makeTextContext() -> OpaquePointer? { gtk_widget_create_pango_context(widget) }
}

package final class ProgressBar: Widget {
  package init(name: String) {
    super.init(new: gtk_progress_bar_new())
    setAccessibleName(name)
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  package var fraction: Double {
    get { self["fraction"] }
    set { if newValue != fraction { self["fraction"] = newValue } }
  }
}

/// A `GtkScrolledWindow`.
package final class Scroller: Widget {
  package func scrollToTop() {
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(opaque), 0)
  }
}
