import CAdwaita

/// A position in pixels from a widget's top left corner.
package struct WidgetPoint: Equatable, Sendable {
  package static let zero = WidgetPoint(x: 0, y: 0)

  package var x: Double
  package var y: Double

  package init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }
}

package class Widget: Object {
  /// The raw values are those of `GtkAlign`.
  package enum Alignment: Int {
    case fill, start, end, centre
  }

  /// The raw values are CSS cursor names.
  package enum PointerShape: String {
    case crosshair
    case grabbing
    case hand = "pointer"
    case resizeVertically = "ns-resize"
  }

  override class var wrappedType: GType { gtk_widget_get_type() }

  var widget: UnsafeMutablePointer<GtkWidget> { pointer() }

  /// Wraps the result of a `gtk_…_new` function.
  convenience init(new pointer: UnsafeMutablePointer<GtkWidget>?) {
    self.init(taking: g_object_ref_sink(pointer))
  }

  // MARK: State

  package var isVisible: Bool {
    get { gtk_widget_get_visible(widget) != 0 }
    set { gtk_widget_set_visible(widget, newValue.gboolean) }
  }

  package var isSensitive: Bool {
    get { gtk_widget_get_sensitive(widget) != 0 }
    set { gtk_widget_set_sensitive(widget, newValue.gboolean) }
  }

  /// If this is false, clicks pass through the widget to whatever is beneath it.
  package var receivesPointer: Bool {
    get { gtk_widget_get_can_target(widget) != 0 }
    set { gtk_widget_set_can_target(widget, newValue.gboolean) }
  }

  package var isInWindow: Bool { gtk_widget_get_root(widget) != nil }

  /// Whether the widget and all its ancestors are being shown.
  package var isMapped: Bool { gtk_widget_get_mapped(widget) != 0 }

  /// Calls the handler each time that `isMapped` becomes true.
  package func onMap<Target: Owner>(owner: Target, _ handler: @escaping @MainActor (Target) -> Void)
  {
    observe("map", owner: owner, handler)
  }

  /// Activates an action of this widget or of one of its ancestors.
  package func activate(_ action: some ActionName) {
    gtk_widget_activate_action_variant(widget, action.detailedName, nil)
  }

  // MARK: Look

  package var opacity: Double {
    get { gtk_widget_get_opacity(widget) }
    set { gtk_widget_set_opacity(widget, newValue) }
  }

  package var tooltip: String {
    get { self["tooltip-text"] }
    set { self["tooltip-text"] = newValue }
  }

  package var animationsAreOn: Bool { adw_get_enable_animations(widget) != 0 }

  /// Adds a CSS class, or removes it.
  package func setStyle(_ name: String, _ isOn: Bool = true) {
    if isOn {
      gtk_widget_add_css_class(widget, name)
    } else {
      gtk_widget_remove_css_class(widget, name)
    }
  }

  /// Nil restores the usual arrow.
  package func setPointerShape(_ shape: PointerShape?) {
    gtk_widget_set_cursor_from_name(widget, shape?.rawValue)
  }

  /// Clips the children to the rounded corners that CSS gives the widget.
  package func clipToCorners() { gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN) }

  // MARK: Size and position

  package var width: Double { Double(gtk_widget_get_width(widget)) }
  package var height: Double { Double(gtk_widget_get_height(widget)) }
  package var isRightToLeft: Bool { gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL }

  /// How many of the screen's pixels make one of the widget's, such as 1.25.
  package var scale: Double { hb_widget_scale(widget) }

  /// Call this before the widget is first shown.
  package func onScaleChange<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("notify::scale-factor", owner: owner, handler)
    // Only the window's surface tells of a change from one fraction to another.
    connect("realize", owner: owner) { owner, arguments in
      let native = gtk_widget_get_native(Widget(borrowing: arguments.sender).widget)
      let surface = Object.wrapping(gpointer(gtk_native_get_surface(native)))
      surface?.observe("notify::scale", owner: owner, handler)
    }
  }

  /// Whether the widget takes up any spare width in its row.
  package var expandsHorizontally: Bool {
    get { gtk_widget_get_hexpand(widget) != 0 }
    set { gtk_widget_set_hexpand(widget, newValue.gboolean) }
  }

  /// Whether the widget takes up any spare height in its column.
  package var expandsVertically: Bool {
    get { gtk_widget_get_vexpand(widget) != 0 }
    set { gtk_widget_set_vexpand(widget, newValue.gboolean) }
  }

  package func align(horizontally: Alignment = .fill, vertically: Alignment = .fill) {
    self["halign"] = horizontally.rawValue
    self["valign"] = vertically.rawValue
  }

  /// Returns where a point of this widget is in another. If the two are not in the same window, it
  /// returns the point unchanged.
  package func convert(_ point: WidgetPoint, to other: Widget) -> WidgetPoint {
    var source = graphene_point_t(x: Float(point.x), y: Float(point.y))
    var result = graphene_point_t()
    guard gtk_widget_compute_point(widget, other.widget, &source, &result) != 0 else {
      return point
    }
    return WidgetPoint(x: Double(result.x), y: Double(result.y))
  }

  // MARK: The widget tree

  package var parent: Widget? { .wrapping(gtk_widget_get_parent(widget)) }

  package var children: [Widget] {
    var children: [Widget] = []
    var next = gtk_widget_get_first_child(widget)
    while let child = next {
      children.append(Widget(borrowing: child))
      next = gtk_widget_get_next_sibling(child)
    }
    return children
  }

  /// Returns the innermost widget at a point.
  package func descendant(at point: WidgetPoint) -> Widget? {
    .wrapping(gtk_widget_pick(widget, point.x, point.y, HB_PICK_DEFAULT))
  }

  /// Whether this widget is `other` or one of its descendants.
  package func isWithin(_ other: Widget) -> Bool {
    raw == other.raw || gtk_widget_is_ancestor(widget, other.widget) != 0
  }

  package var isInButton: Bool { isWithin(type: gtk_button_get_type()) }
  package var isInScrollbar: Bool { isWithin(type: gtk_scrollbar_get_type()) }
  var isInPopover: Bool { isWithin(type: gtk_popover_get_type()) }

  var isInTextField: Bool {
    isWithin(type: gtk_text_get_type()) || isWithin(type: gtk_text_view_get_type())
  }

  /// Moves the widget in front of its siblings.
  package func raise() { gtk_widget_insert_before(widget, gtk_widget_get_parent(widget), nil) }

  private func isWithin(type: GType) -> Bool { gtk_widget_get_ancestor(widget, type) != nil }

  // MARK: Focus

  /// Takes the focus, or gives it to the first descendant that can have it. Returns whether either
  /// worked.
  @discardableResult
  package func focus() -> Bool {
    guard isInWindow else { return false }
    return gtk_widget_grab_focus(widget) != 0
      || gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD) != 0
  }

  /// The widget that has the focus in this widget's window.
  package var focusedWidget: Widget? {
    gtk_widget_get_root(widget).flatMap { .wrapping(gtk_root_get_focus($0)) }
  }

  package var containsFocus: Bool { focusedWidget?.isWithin(self) == true }

  /// If the focus is within this widget, leaves the window with no focus at all.
  package func dropFocus() {
    if containsFocus { gtk_root_set_focus(gtk_widget_get_root(widget), nil) }
  }
}
