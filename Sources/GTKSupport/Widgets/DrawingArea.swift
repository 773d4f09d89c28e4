import CAdwaita
import Platform

package final class DrawingArea: Widget {
  private typealias Callback = @MainActor (_ cairo: OpaquePointer?) -> Void

  override class var wrappedType: GType { gtk_drawing_area_get_type() }

  /// A screen reader treats the area as an image.
  package convenience init() {
    self.init(new: gtk_drawing_area_new())
    self["accessible-role"] = Int(GTK_ACCESSIBLE_ROLE_IMG.rawValue)
  }

  /// Sets the size that the area asks for. With 0 it asks for nothing in that direction.
  package func setContentSize(width: Double = 0, height: Double) {
    self["content-width"] = Int(width)
    self["content-height"] = Int(height)
  }

  /// The handler is lent a Cairo context. An area has one such handler at a time.
  package func onDraw<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target, _ cairo: OpaquePointer?) -> Void
  ) {
    let callback: Callback = { [weak owner] cairo in
      if let owner { handler(owner, cairo) }
    }
    gtk_drawing_area_set_draw_func(
      pointer(),
      { _, cairo, _, _, data in
        nonisolated(unsafe) let cairo = cairo
        withCallbackData(data, as: Callback.self) { $0(cairo) }
      }, Retained<Callback>.pointer(to: callback), releaseRetained)
    owner.lifetime.onEnd { gtk_drawing_area_set_draw_func(self.pointer(), nil, nil, nil) }
  }

  package func redraw() { gtk_widget_queue_draw(widget) }

  /// A number that changes whenever the widget's font does.
  package var fontVersion: Int {
    Int(pango_context_get_serial(gtk_widget_get_pango_context(widget)))
  }

  /// Returns a new `PangoContext` with the widget's font. The caller owns it.
  package func makeTextContext() -> OpaquePointer? { gtk_widget_create_pango_context(widget) }
}
