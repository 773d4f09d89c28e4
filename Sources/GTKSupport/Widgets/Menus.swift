import CAdwaita
import Platform

/// A `GMenuModel`, as a `<menu>` in a `.ui` file makes.
package final class Menu: Object {
  override class var wrappedType: GType { g_menu_model_get_type() }
}

package final class MenuButton: Widget {
  private typealias MenuLoader = @MainActor () -> Menu

  override class var wrappedType: GType { gtk_menu_button_get_type() }

  package var title: String {
    get { self["label"] }
    set { self["label"] = newValue }
  }

  /// Whether F10 opens this button's menu.
  package var isPrimary: Bool {
    get { self["primary"] }
    set { self["primary"] = newValue }
  }

  /// Gives the button the menu with this id in a `.ui` file, which is loaded when it is first opened.
  package func setMenu(id: String, inInterface interfaceName: String) {
    useTooltipAsAccessibleName()
    let loadMenu: MenuLoader = { Interface(interfaceName)[id] }
    gtk_menu_button_set_create_popup_func(
      opaque,
      { button, data in
        guard gtk_menu_button_get_menu_model(button) == nil else { return }
        nonisolated(unsafe) let button = gpointer(button)
        withCallbackData(data, as: MenuLoader.self) { loadMenu in
          MenuButton.wrapping(button)?.install(loadMenu())
        }
      }, Retained<MenuLoader>.pointer(to: loadMenu), releaseRetained)
  }

  func install(_ menu: Menu) {
    gtk_menu_button_set_menu_model(opaque, menu.pointer())
    // An item loses its accessible name whenever its check mark changes.
    Widget.wrapping(gtk_menu_button_get_popover(opaque))?.connectForLife("map") { arguments in
      Widget(borrowing: arguments.sender).nameBuiltInControls()
    }
  }
}

package final class Popover: Widget {
  override class var wrappedType: GType { gtk_popover_get_type() }

  /// Makes a context menu for `parent`, to be shown with `open(at:)`.
  package convenience init(menu: Menu, in parent: Box) {
    self.init(new: gtk_popover_menu_new_from_model(menu.pointer()))
    gtk_widget_set_parent(widget, parent.widget)
    gtk_popover_set_has_arrow(pointer(), false.gboolean)
    align(horizontally: .start)
    nameBuiltInControls()
  }

  /// Makes a popover for `parent` that holds any widget, and drops down as a list of choices does.
  package convenience init(content: Widget, in parent: Box) {
    self.init(new: hb_new_named_group(Self.wrappedType))
    gtk_popover_set_child(pointer(), content.widget)
    gtk_widget_set_parent(widget, parent.widget)
    gtk_popover_set_has_arrow(pointer(), false.gboolean)
    align(horizontally: .start)
  }

  /// Opens below a widget within its parent, or above it if there is no room.
  package func open(pointingAt target: Widget) {
    guard let parent else { return }
    open(at: target.convert(.zero, to: parent), width: target.width, height: target.height)
  }

  /// Opens at a point of its parent.
  package func open(at point: WidgetPoint) { open(at: point, width: 1, height: 1) }

  /// A key can ask for the popover of a row that has been scrolled out of view, and even off the
  /// screen. It then opens at the parent's nearest edge. It stays shut for a row that is still beside
  /// the window, on a page that is sliding in.
  private func open(at corner: WidgetPoint, width: Double, height: Double) {
    guard let parent, let window = Widget.wrapping(gpointer(gtk_widget_get_root(widget))) else {
      return
    }
    let left = parent.convert(corner, to: window).x
    guard left + width > 0, left < window.width else { return }
    let top = max(0, min(corner.y, parent.height - height))
    var anchor = GdkRectangle(
      x: Int32(corner.x), y: Int32(top), width: Int32(width), height: Int32(height))
    gtk_popover_set_pointing_to(pointer(), &anchor)
    gtk_popover_popup(pointer())
  }

  package func close() { gtk_popover_popdown(pointer()) }

  package func onOpen<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("show", owner: owner, handler)
  }

  package func onClose<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("closed", owner: owner, handler)
  }
}
