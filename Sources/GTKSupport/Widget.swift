import CAdwaita
import HealthBeatWording
import Platform

package class Widget: Object {
  var widget: UnsafeMutablePointer<GtkWidget> { pointer() }

  /// For the result of a `gtk_…_new` function.
  init(new pointer: UnsafeMutablePointer<GtkWidget>?) {
    super.init(taking: g_object_ref_sink(pointer))
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  package var isVisible: Bool {
    get { gtk_widget_get_visible(widget) != 0 }
    set { gtk_widget_set_visible(widget, newValue.gboolean) }
  }

  package var isSensitive: Bool {
    get { gtk_widget_get_sensitive(widget) != 0 }
    set { gtk_widget_set_sensitive(widget, newValue.gboolean) }
  }

  package var isInWindow: Bool { gtk_widget_get_root(widget) != nil }
  package var isMapped: Bool { gtk_widget_get_mapped(widget) != 0 }
  package var width: Double { Double(gtk_widget_get_width(widget)) }
  package var height: Double { Double(gtk_widget_get_height(widget)) }
  package var scale: Double { Double(gtk_widget_get_scale_factor(widget)) }
  package var isRightToLeft: Bool { gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL }
  package var parent: Widget? { .wrapping(gtk_widget_get_parent(widget)) }

  package var children: [Widget] {
    sequence(state: gtk_widget_get_first_child(widget)) { next -> Widget? in
      defer { next = next.flatMap { gtk_widget_get_next_sibling($0) } }
      return .wrapping(next)
    }.map { $0 }
  }

  package func setStyle(_ name: String, _ isOn: Bool = true) {
    if isOn {
      gtk_widget_add_css_class(widget, name)
    } else {
      gtk_widget_remove_css_class(widget, name)
    }
  }

  /// A CSS cursor name, or none for the usual one.
  package func setCursor(_ name: String?) { gtk_widget_set_cursor_from_name(widget, name) }

  package enum Alignment: Int { case fill, start, end, centre }

  package func align(horizontally: Alignment = .fill, vertically: Alignment = .fill) {
    (self["halign"], self["valign"]) = (horizontally.rawValue, vertically.rawValue)
  }

  /// Cuts the children to the corners that CSS gives the widget.
  package func clipToCorners() { gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN) }

  /// Puts the widget over its siblings.
  package func raise() { gtk_widget_insert_before(widget, gtk_widget_get_parent(widget), nil) }

  package func activate(action name: String) {
    gtk_widget_activate_action_variant(widget, name, nil)
  }

  // MARK: Focus and position

  /// Takes the focus, or gives it to the first thing inside that can have it.
  @discardableResult
  package func focus() -> Bool {
    isInWindow
      && (gtk_widget_grab_focus(widget) != 0
        || gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD) != 0)
  }

  /// What has the focus in this widget's window.
  package var focused: Widget? {
    gtk_widget_get_root(widget).flatMap { .wrapping(gtk_root_get_focus($0)) }
  }

  package func dropFocus() { gtk_root_set_focus(gtk_widget_get_root(widget), nil) }

  package var containsFocus: Bool { focused?.isWithin(self) == true }

  package func isWithin(_ other: Widget) -> Bool {
    raw == other.raw || gtk_widget_is_ancestor(widget, other.widget) != 0
  }

  /// The innermost widget at a point.
  package func pick(x: Double, y: Double) -> Widget? {
    .wrapping(gtk_widget_pick(widget, x, y, HB_PICK_DEFAULT))
  }

  var takesText: Bool {
    [gtk_text_get_type(), gtk_text_view_get_type()].contains {
      gtk_widget_get_ancestor(widget, $0) != nil
    }
  }

  package var isInButton: Bool { gtk_widget_get_ancestor(widget, gtk_button_get_type()) != nil }
  package var isInScrollbar: Bool {
    gtk_widget_get_ancestor(widget, gtk_scrollbar_get_type()) != nil
  }

  /// Where one of this widget's points is in another widget.
  package func locate(x: Double, y: Double, in other: Widget) -> (x: Double, y: Double) {
    var (from, to) = (graphene_point_t(x: Float(x), y: Float(y)), graphene_point_t())
    return gtk_widget_compute_point(widget, other.widget, &from, &to) != 0
      ? (Double(to.x), Double(to.y)) : (x, y)
  }

  /// Whether the pointer, the keys and a screen reader can reach the widget. It looks the same.
  package func setReachable(_ isReachable: Bool) {
    gtk_widget_set_can_focus(widget, isReachable.gboolean)
    gtk_widget_set_can_target(widget, isReachable.gboolean)
    hb_set_accessibly_hidden(widget, (!isReachable).gboolean)
  }

  // MARK: Accessibility

  package func setAccessibleName(_ name: String) {
    // A button's own label would win over the name, or be read out with it.
    gtk_accessible_reset_relation(opaque, GTK_ACCESSIBLE_RELATION_LABELLED_BY)
    hb_set_accessible_text(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name.safeForLayout())
  }

  package func nameAfterTooltip() { setAccessibleName(self["tooltip-text"]) }

  package func setAccessibleDescription(_ text: String) {
    hb_set_accessible_text(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text.safeForLayout())
  }

  package func setInvalid(_ isInvalid: Bool) {
    setStyle("error", isInvalid)
    hb_set_accessibly_invalid(widget, isInvalid.gboolean)
  }

  package func announce(_ message: String) { hb_announce(widget, message.safeForLayout()) }
}
