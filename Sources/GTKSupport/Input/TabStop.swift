import CAdwaita

/// Holds a widget with many focusable parts, such as a list, and makes Tab pass it in one step. The
/// arrow keys still move within it.
package final class TabStop: Widget {
  /// The way that Tab or Shift+Tab is moving the focus.
  package enum Direction: Sendable {
    case forward
    case backward
  }

  fileprivate struct Handlers {
    static let key = "tab-stop"

    let enter: @MainActor () -> Bool
    let moveWithin: @MainActor (Direction) -> Bool
  }

  override class var wrappedType: GType { tabStopType }

  /// `child` must expand if it is to fill the stop.
  package convenience init(child: Widget) {
    self.init(taking: g_object_ref_sink(g_object_new_with_properties(tabStopType, 0, nil, nil)))
    gtk_box_append(pointer(), child.widget)
  }

  /// `enter` gives the focus to a part when it arrives from outside. `moveWithin` may keep a Tab from
  /// leaving, by moving the focus itself. Each returns whether it placed the focus.
  package func onFocusMove<Target: Owner>(
    owner: Target, enter: @escaping @MainActor (Target) -> Bool,
    moveWithin: @escaping @MainActor (Target, Direction) -> Bool = { _, _ in false }
  ) {
    let handlers = Handlers(
      enter: { [weak owner] in owner.map(enter) ?? false },
      moveWithin: { [weak owner] direction in owner.map { moveWithin($0, direction) } ?? false })
    attach(handlers, as: Handlers.key)
  }

  /// Stands in for `GtkWidget.focus`. Returning false sends the focus on to the next widget.
  fileprivate func takeFocus(moving direction: GtkDirectionType) -> Bool {
    guard let handlers: Handlers = attached(Handlers.key) else { return false }
    guard containsFocus else { return handlers.enter() }
    switch direction {
    case GTK_DIR_TAB_FORWARD: return handlers.moveWithin(.forward)
    case GTK_DIR_TAB_BACKWARD: return handlers.moveWithin(.backward)
    default: return gtk_widget_child_focus(gtk_widget_get_first_child(widget), direction) != 0
    }
  }
}

extension Widget {
  /// Moves the focus one step within the widget. Returns false if it is at the widget's end.
  package func moveFocus(_ direction: TabStop.Direction) -> Bool {
    let gtkDirection = direction == .forward ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD
    return gtk_widget_child_focus(widget, gtkDirection) != 0
  }

  /// Sets whether the widget itself can have the focus. Its children are not affected.
  package func setFocusable(_ isFocusable: Bool) { self["focusable"] = isFocusable }
}

/// A subclass of `GtkBox`. Only a class can decide where the focus goes before GTK has moved it.
private let tabStopType: GType = {
  let classSize = guint(MemoryLayout<GtkBoxClass>.stride)
  let instanceSize = guint(MemoryLayout<GtkBox>.stride)
  let initializeClass: GClassInitFunc = { typeClass, _ in
    typeClass?.assumingMemoryBound(to: GtkWidgetClass.self).pointee.focus = { widget, direction in
      nonisolated(unsafe) let widget = gpointer(widget)
      return MainActor.assumeIsolated {
        (TabStop.wrapping(widget)?.takeFocus(moving: direction) ?? false).gboolean
      }
    }
  }
  return g_type_register_static_simple(
    gtk_box_get_type(), "TabStop", classSize, initializeClass, instanceSize, nil, HB_TYPE_FLAG_NONE)
}()
