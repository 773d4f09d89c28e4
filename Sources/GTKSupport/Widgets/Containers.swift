import CAdwaita

package final class Box: Widget {
  override class var wrappedType: GType { gtk_box_get_type() }

  package convenience init(vertical: Bool = false, spacing: Int = 0) {
    let orientation = vertical ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL
    self.init(new: gtk_box_new(orientation, Int32(spacing)))
  }

  /// Returns a vertical box that a screen reader treats as a group, and so can name.
  package static func nameableColumn() -> Box {
    let box = Box(new: hb_new_named_group(wrappedType))
    gtk_orientable_set_orientation(box.opaque, GTK_ORIENTATION_VERTICAL)
    return box
  }

  /// Whether every child is given the same size.
  package var isHomogeneous: Bool {
    get { self["homogeneous"] }
    set { self["homogeneous"] = newValue }
  }

  package func append(_ child: Widget) { gtk_box_append(pointer(), child.widget) }
  package func remove(_ child: Widget) { gtk_box_remove(pointer(), child.widget) }

  package func prepend(_ child: Widget) { gtk_box_prepend(pointer(), child.widget) }

  package func move(_ child: Widget, after sibling: Widget) {
    gtk_box_reorder_child_after(pointer(), child.widget, sibling.widget)
  }

  /// Keeps the children in the order of a time axis, also in a right-to-left language.
  package func keepLeftToRight() {
    for part in [self] + children { gtk_widget_set_direction(part.widget, GTK_TEXT_DIR_LTR) }
  }

  /// Appends a child to a box that outlives `owner`, and removes it when `owner` is freed.
  package func append(_ child: Widget, owner: some Owner) {
    append(child)
    owner.lifetime.onEnd {
      child.dropFocus()
      self.remove(child)
    }
  }

  package func setChildren(_ newChildren: [Widget]) {
    for child in children { remove(child) }
    for child in newChildren { append(child) }
  }
}

/// A horizontal line.
package final class Separator: Widget {
  override class var wrappedType: GType { gtk_separator_get_type() }

  package convenience init() { self.init(new: gtk_separator_new(GTK_ORIENTATION_HORIZONTAL)) }
}

/// Shows widgets in front of its main child.
package final class Overlay: Widget {
  override class var wrappedType: GType { gtk_overlay_get_type() }

  /// Adds a child in front of the others, and removes it when `owner` is freed.
  package func add(_ child: Widget, owner: some Owner) {
    gtk_overlay_add_overlay(opaque, child.widget)
    owner.lifetime.onEnd { gtk_overlay_remove_overlay(self.opaque, child.widget) }
  }
}

/// A `GtkScrolledWindow`.
package final class Scroller: Widget {
  override class var wrappedType: GType { gtk_scrolled_window_get_type() }

  package func scrollToTop() {
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(opaque), 0)
  }

  /// Stops the movement that goes on after the fingers have lifted. While that lasts, it overrides
  /// any scrolling that the program does.
  package func stopKineticScrolling() {
    self["kinetic-scrolling"] = false
    self["kinetic-scrolling"] = true
  }
}

/// Lets a `Scroller` scroll a widget that cannot scroll itself.
package final class ScrollViewport: Widget {
  override class var wrappedType: GType { gtk_viewport_get_type() }

  package func setChild(_ child: Widget) { gtk_viewport_set_child(opaque, child.widget) }
}

/// An `AdwClampScrollable`, which limits the width of a list.
package final class Clamp: Widget {
  override class var wrappedType: GType { adw_clamp_scrollable_get_type() }

  /// The child fills the width up to `fullWidthUpTo`, and then grows ever more slowly to `maximum`.
  package func setWidths(maximum: Int, fullWidthUpTo threshold: Int) {
    self["maximum-size"] = maximum
    self["tightening-threshold"] = threshold
  }
}

/// An `AdwStatusPage`: an icon, a title and a description that fill an empty view.
package final class StatusPage: Widget {
  override class var wrappedType: GType { adw_status_page_get_type() }

  package var title: String {
    get { self["title"] }
    set { self["title"] = newValue }
  }

  package func setIcon(named name: String) { self["icon-name"] = name }
}

/// An `AdwViewStack`: named pages, one of which is visible.
package final class ViewStack: Widget {
  override class var wrappedType: GType { adw_view_stack_get_type() }

  package var visiblePageName: String {
    get { self["visible-child-name"] }
    set { self["visible-child-name"] = newValue }
  }

  package func onPageChange<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("notify::visible-child-name", owner: owner, handler)
  }
}

/// An `AdwViewSwitcherBar`: the tabs of a `ViewStack`, for the bottom of a narrow window.
package final class ViewSwitcherBar: Widget {
  override class var wrappedType: GType { adw_view_switcher_bar_get_type() }

  package func setStack(_ stack: ViewStack) {
    adw_view_switcher_bar_set_stack(opaque, stack.opaque)
  }
}
