import CAdwaita

extension Widget {
  /// Opens the menus of all text fields within this widget when the button is released. GTK opens
  /// them on the press, and then warns of "broken accounting" and leaves the field pressed.
  package func openTextMenusOnRelease(owner: some Owner) {
    let click = addController(gtk_gesture_click_new(), phase: .capture, owner: owner)
    gtk_gesture_single_set_button(click.opaque, guint(GDK_BUTTON_SECONDARY))
    var field: Widget?
    click.connect("pressed", owner: owner) { _, arguments in
      let controller = arguments.controller
      let widget = Widget.wrapping(gtk_event_controller_get_widget(controller.opaque))
      // An empty field has its placeholder under the pointer.
      let clicked = widget?.descendant(at: arguments.point(1))
      field = [clicked, clicked?.parent].compactMap { $0 }.first(where: \.hasTextMenu)
      if field != nil { controller.claim() } else { controller.deny() }
    }
    click.connect("released", owner: owner) { _, _ in
      field?.openTextMenu()
      field = nil
    }
  }

  /// Takes the menu from any text field in a popover of this window, such as the emoji chooser's
  /// search field. Once that menu has closed, GTK no longer closes the popover on a click outside.
  package func removeTextMenusFromPopovers(owner: some Owner) {
    connect("notify::focus-widget", owner: owner) { owner, arguments in
      guard let field = Widget(borrowing: arguments.sender).focusedWidget, field.hasTextMenu,
        field.isInPopover
      else { return }
      field.removeTextMenu(owner: owner)
    }
  }

  /// Ignores the keys that open a popover on a text field within this widget, while the field lies
  /// outside it. There may be no monitor at that place, which is a critical error for GDK.
  package func ignoreMenuKeysOutOfView(owner: some Owner) {
    let keys = addController(gtk_event_controller_key_new(), phase: .capture, owner: owner)
    keys.connect("key-pressed", owner: owner) { _, arguments in
      guard Keystroke(arguments.key, arguments.controller.modifiers).opensTextPopover,
        let area = Widget.wrapping(gtk_event_controller_get_widget(arguments.controller.opaque)),
        let field = area.focusedWidget, field.hasTextMenu
      else { return }
      let corner = field.convert(.zero, to: area)
      let isBeside = corner.x < 0 || corner.x > area.width
      let isAboveOrBelow = corner.y + field.height < 0 || corner.y > area.height
      arguments.reply(isBeside || isAboveOrBelow)
    }
  }

  private var hasTextMenu: Bool {
    ["GtkText", "GtkTextView"].contains(typeName) || (typeName == "GtkLabel" && self["selectable"])
  }

  private func openTextMenu() {
    if typeName == "GtkText" { gtk_text_grab_focus_without_selecting(pointer()) } else { focus() }
    gtk_widget_activate_action_variant(widget, "menu.popup", nil)
    nameBuiltInControls()
  }

  private func removeTextMenu(owner: some Owner) {
    let key = "text-menu-removed"
    let isRemoved: Bool = attached(key) ?? false
    guard !isRemoved else { return }
    attach(true, as: key)
    // The keys go through this action, but a click does not.
    gtk_widget_action_set_enabled(widget, "menu.popup", false.gboolean)
    let click = addController(gtk_gesture_click_new(), phase: .capture, owner: owner)
    gtk_gesture_single_set_button(click.opaque, guint(GDK_BUTTON_SECONDARY))
    click.connect("pressed", owner: owner) { _, arguments in arguments.controller.claim() }
  }
}
