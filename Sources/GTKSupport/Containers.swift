import CAdwaita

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

/// A `GtkListBox` whose rows are replaced together.
package final class RowList: Widget {
  package init(named name: String) {
    super.init(new: gtk_list_box_new())
    setAccessibleName(name)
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

/// A `GtkScrolledWindow`.
package final class Scroller: Widget {
  package func scrollToTop() {
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(opaque), 0)
  }

  /// Ends the glide that follows a scroll, which would undo any move made meanwhile.
  package func stopCoasting() {
    self["kinetic-scrolling"] = false
    self["kinetic-scrolling"] = true
  }
}
