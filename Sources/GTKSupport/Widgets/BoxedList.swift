import CAdwaita

/// A `GtkListBox` in libadwaita's boxed style. It is hidden when it is given no rows.
package final class BoxedList: Widget {
  override class var wrappedType: GType { gtk_list_box_get_type() }

  package convenience init(accessibleName: String) {
    self.init(new: gtk_list_box_new())
    setAccessibleName(accessibleName)
    gtk_list_box_set_selection_mode(opaque, GTK_SELECTION_NONE)
    setStyle("boxed-list")
  }

  package func setRows(_ rows: [Widget]) {
    while let row = Widget.wrapping(gtk_list_box_get_row_at_index(opaque, 0)) {
      gtk_list_box_remove(opaque, row.widget)
    }
    for row in rows { gtk_list_box_append(opaque, row.widget) }
    isVisible = !rows.isEmpty
  }

  /// Adds a row and leaves the others in place, so that the focus stays where it is.
  package func insert(_ row: Widget, at index: Int) {
    gtk_list_box_insert(opaque, row.widget, Int32(index))
    isVisible = true
  }

  package func append(_ row: Widget) { insert(row, at: -1) }

  package func remove(_ row: Widget) {
    gtk_list_box_remove(opaque, row.widget)
    isVisible = gtk_list_box_get_row_at_index(opaque, 0) != nil
  }
}

/// An `AdwActionRow`. Its title and subtitle are plain text, not markup.
package final class ActionRow: Widget {
  override class var wrappedType: GType { adw_action_row_get_type() }

  /// `suffix` is shown at the end of the row.
  package convenience init(_ title: String, subtitle: String = "", suffix: Widget? = nil) {
    self.init(new: adw_action_row_new())
    self["use-markup"] = false
    show(title, subtitle: subtitle)
    if let suffix { adw_action_row_add_suffix(pointer(), suffix.widget) }
  }

  package var title: String {
    get { self["title"] }
    set { self["title"] = newValue }
  }

  package var subtitle: String {
    get { self["subtitle"] }
    set { self["subtitle"] = newValue }
  }

  package func show(_ title: String, subtitle: String = "") {
    self.title = title
    self.subtitle = subtitle
  }
}
