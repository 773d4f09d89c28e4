import CAdwaita
import Platform

package final class DrawingArea: Widget {
  private typealias Draw = @MainActor (_ cairo: OpaquePointer?) -> Void

  package init() {
    super.init(new: gtk_drawing_area_new())
    self["accessible-role"] = Int(GTK_ACCESSIBLE_ROLE_IMG.rawValue)
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  /// The handler borrows a Cairo context.
  package func onDraw(_ draw: @escaping @MainActor (_ cairo: OpaquePointer?) -> Void) {
    gtk_drawing_area_set_draw_func(
      pointer(),
      { _, cairo, _, _, data in
        nonisolated(unsafe) let cairo = cairo
        entering(data, as: Draw.self) { $0(cairo) }
      }, Retained<Draw>.pointer(to: draw), releaseRetained)
  }

  package func redraw() { gtk_widget_queue_draw(widget) }

  /// Changes whenever the widget's font does.
  package var fontVersion: Int {
    Int(pango_context_get_serial(gtk_widget_get_pango_context(widget)))
  }

  /// A new `PangoContext` with the widget's font, which the caller owns.
  package func makeTextContext() -> OpaquePointer? { gtk_widget_create_pango_context(widget) }
}
