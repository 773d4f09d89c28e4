import CAdwaita

extension Scroller {
  /// Scrolls a column of widgets, and keeps the focused one in view. With a `maximumHeight`, the
  /// scroller asks for the column's own height up to that.
  package convenience init(column: Widget, maximumHeight: Double? = nil) {
    self.init(new: gtk_scrolled_window_new())
    gtk_scrolled_window_set_policy(opaque, GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC)
    gtk_scrolled_window_set_child(opaque, column.widget)
    Widget.wrapping(gtk_scrolled_window_get_child(opaque))?["scroll-to-focus"] = true
    setFocusable(false)
    guard let maximumHeight else { return }
    self["max-content-height"] = Int(maximumHeight)
    self["propagate-natural-height"] = true
    self["propagate-natural-width"] = true
  }

  private var adjustment: Object { Object(borrowing: gtk_scrolled_window_get_vadjustment(opaque)) }

  package var isScrolledDown: Bool { gtk_adjustment_get_value(adjustment.pointer()) > 0 }

  /// Scrolls down by some pixels, or up if they are negative.
  package func scroll(by pixels: Double) {
    let position = gtk_adjustment_get_value(adjustment.pointer())
    gtk_adjustment_set_value(adjustment.pointer(), position + pixels)
  }

  /// Calls the handler when the content is scrolled or changes its height. Its widgets take their new
  /// places only with the next frame.
  package func onContentMove<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    for signal in ["value-changed", "changed"] { adjustment.observe(signal, owner: owner, handler) }
  }
}
