import CAdwaita

/// A `GtkImage` that shows a symbolic icon. It is decoration, so a screen reader passes over it.
package final class SymbolicIcon: Widget {
  override class var wrappedType: GType { gtk_image_get_type() }

  package convenience init(named name: String) {
    self.init(new: gtk_image_new_from_icon_name(name))
    setReachable(false)
  }
}

extension ActionRow {
  /// Shows a widget before the title.
  package func addPrefix(_ prefix: Widget) { adw_action_row_add_prefix(pointer(), prefix.widget) }

  /// Makes the whole row act as a button.
  package func onActivate<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    self["activatable"] = true
    observe("activated", owner: owner, handler)
  }
}

extension MenuButton {
  /// Closes the button's popover, if it is open.
  package func closePopover() { gtk_menu_button_popdown(opaque) }
}
