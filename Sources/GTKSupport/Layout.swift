import CAdwaita
import Platform

/// The least that a widget needs in one direction, and what it would like.
package struct Extent: Sendable {
  package var minimum: Double
  package var natural: Double

  package init(minimum: Double = 0, natural: Double = 0) {
    (self.minimum, self.natural) = (minimum, natural)
  }

  /// Enough for each of them.
  package init(covering extents: [Extent]) {
    self.init(
      minimum: extents.map(\.minimum).max() ?? 0, natural: extents.map(\.natural).max() ?? 0)
  }
}

/// Sizes and places a box's children in place of the box's own layout.
@MainActor
package protocol Layout: AnyObject {
  func widths() -> Extent
  /// `width` is none when GTK asks for any width.
  func heights(forWidth width: Double?) -> Extent
  func arrange(width: Double, height: Double)
}

private struct LayoutReference {
  weak var layout: (any Layout)?

  static func using<Result: Sendable>(
    _ widget: UnsafeMutablePointer<GtkWidget>?, _ body: @MainActor ((any Layout)?) -> Result
  ) -> Result {
    let object = UnsafeMutableRawPointer(widget)?.assumingMemoryBound(to: GObject.self)
    return entering(g_object_get_data(object, "layout"), as: Self.self) { body($0.layout) }
  }
}

extension Box {
  /// The caller keeps the layout alive.
  package func use(_ layout: some Layout) {
    attach(LayoutReference(layout: layout), as: "layout")
    let manager = gtk_custom_layout_new(
      { _ in GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH },
      { widget, orientation, other, minimum, natural, _, _ in
        let isWidth = orientation == GTK_ORIENTATION_HORIZONTAL
        let extent = LayoutReference.using(widget) {
          (isWidth ? $0?.widths() : $0?.heights(forWidth: other < 0 ? nil : Double(other)))
            ?? Extent()
        }
        minimum?.pointee = Int32(extent.minimum.rounded(.up))
        natural?.pointee = Int32(max(extent.minimum, extent.natural).rounded(.up))
      },
      { widget, width, height, _ in
        LayoutReference.using(widget) { $0?.arrange(width: Double(width), height: Double(height)) }
      })
    gtk_widget_set_layout_manager(widget, manager)
  }

  /// Has the children placed again before the next frame.
  package func rearrange() { gtk_widget_queue_allocate(widget) }
}

extension Widget {
  package func widths() -> Extent { measure(GTK_ORIENTATION_HORIZONTAL, for: -1) }

  package func heights(forWidth width: Double?) -> Extent {
    measure(GTK_ORIENTATION_VERTICAL, for: width.map { Int32(max($0, widths().minimum)) } ?? -1)
  }

  /// For use in `Layout.arrange`. A widget gets no less than it needs, and whole pixels. Moving one
  /// without resizing it does not draw it again.
  package func place(
    x: Double, y: Double, width: Double, height: Double, turnedBy degrees: Double = 0
  ) {
    let width = max(width, widths().minimum)
    let height = max(height, heights(forWidth: width).minimum)
    var corner = graphene_point_t(x: Float(x.rounded()), y: Float(y.rounded()))
    let transform = gsk_transform_rotate(gsk_transform_translate(nil, &corner), Float(degrees))
    gtk_widget_allocate(widget, Int32(width), Int32(height), -1, transform)
  }

  /// A child that is not shown keeps its state, but is neither drawn nor reachable.
  package func setShownByParent(_ isShown: Bool) {
    gtk_widget_set_child_visible(widget, isShown.gboolean)
  }

  private func measure(_ orientation: GtkOrientation, for other: Int32) -> Extent {
    var (minimum, natural): (Int32, Int32) = (0, 0)
    gtk_widget_measure(widget, orientation, other, &minimum, &natural, nil, nil)
    return Extent(minimum: Double(minimum), natural: Double(natural))
  }
}
