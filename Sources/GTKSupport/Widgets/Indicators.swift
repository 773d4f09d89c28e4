import CAdwaita

/// The small arrow which says that a row opens something. A screen reader passes over it.
package final class DisclosureArrow: Widget {
  package convenience init() {
    self.init(new: gtk_image_new_from_icon_name("pan-down-symbolic"))
    setReachable(false)
  }

  /// An arrow that is not open points along the line.
  package func setOpen(_ isOpen: Bool) {
    self["icon-name"] = isOpen ? "pan-down-symbolic" : "pan-end-symbolic"
  }
}

/// Shows whether a row is selected. The row takes the input, and tells a screen reader.
package final class SelectionMark: Widget {
  package convenience init(accessibleName: String) {
    self.init(new: gtk_check_button_new())
    setStyle("selection-mode")
    align(vertically: .centre)
    setAccessibleName(accessibleName)
    setReachable(false)
  }

  package func setChecked(_ isChecked: Bool) { self["active"] = isChecked }
}

/// Gives its widgets the width of the widest, which lines up a column across rows.
package final class WidthGroup: Object {
  package convenience init() {
    self.init(taking: gpointer(gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL)))
  }

  package func add(_ member: Widget) { gtk_size_group_add_widget(pointer(), member.widget) }
}
