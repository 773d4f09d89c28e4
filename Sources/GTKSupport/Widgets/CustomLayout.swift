import CAdwaita
import Platform

/// The least room that a widget needs in one direction, and the room that it would like.
package struct SizeRequest: Sendable {
  package var minimum: Double
  package var natural: Double

  package init(minimum: Double = 0, natural: Double = 0) {
    self.minimum = minimum
    self.natural = natural
  }

  /// The smallest request that satisfies each of `requests`.
  package init(covering requests: [SizeRequest]) {
    minimum = requests.map(\.minimum).max() ?? 0
    natural = requests.map(\.natural).max() ?? 0
  }
}

/// Measures and places a box's children, in place of the box's own layout.
@MainActor
package protocol CustomLayout: AnyObject {
  func measureWidth() -> SizeRequest
  /// `width` is nil if GTK has no particular width in mind.
  func measureHeight(forWidth width: Double?) -> SizeRequest
  /// Calls `place` on each child.
  func placeChildren(width: Double, height: Double)
}

/// What a box stores to find its layout from GTK's callbacks.
private struct LayoutReference {
  static let key = "custom-layout"

  weak var layout: (any CustomLayout)?

  static func withLayout<Result: Sendable>(
    of widget: UnsafeMutablePointer<GtkWidget>?, _ body: @MainActor ((any CustomLayout)?) -> Result
  ) -> Result {
    let object = UnsafeMutableRawPointer(widget)?.assumingMemoryBound(to: GObject.self)
    return withCallbackData(g_object_get_data(object, key), as: Self.self) { body($0.layout) }
  }
}

extension Box {
  /// The box holds the layout weakly, so the layout may hold the box.
  package func setLayout(_ layout: some CustomLayout) {
    attach(LayoutReference(layout: layout), as: LayoutReference.key)
    let manager = gtk_custom_layout_new(
      { _ in GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH },
      { widget, orientation, otherSize, minimum, natural, _, _ in
        let isWidth = orientation == GTK_ORIENTATION_HORIZONTAL
        let width = otherSize < 0 ? nil : Double(otherSize)
        let request = LayoutReference.withLayout(of: widget) { layout in
          guard let layout else { return SizeRequest() }
          return isWidth ? layout.measureWidth() : layout.measureHeight(forWidth: width)
        }
        minimum?.pointee = Int32(request.minimum.rounded(.up))
        natural?.pointee = Int32(max(request.minimum, request.natural).rounded(.up))
      },
      { widget, width, height, _ in
        LayoutReference.withLayout(of: widget) { layout in
          layout?.placeChildren(width: Double(width), height: Double(height))
        }
      })
    gtk_widget_set_layout_manager(widget, manager)
  }

  /// The box keeps the layout alive, so the layout must not hold the box.
  package func adoptLayout(_ layout: some CustomLayout) {
    setLayout(layout)
    attach(layout, as: "adopted-layout")
  }

  /// Has the children placed again before the next frame.
  package func setNeedsLayout() { gtk_widget_queue_allocate(widget) }
}

extension Widget {
  /// GTK's value for a size or a baseline that is left open.
  private static let unspecified: Int32 = -1

  package func measureWidth() -> SizeRequest {
    measure(GTK_ORIENTATION_HORIZONTAL, otherSize: Self.unspecified)
  }

  package func measureHeight(forWidth width: Double?) -> SizeRequest {
    let usableWidth = width.map { Int32(max($0, measureWidth().minimum)) }
    return measure(GTK_ORIENTATION_VERTICAL, otherSize: usableWidth ?? Self.unspecified)
  }

  /// For use in `CustomLayout.placeChildren`. The widget gets whole pixels, and at least its minimum
  /// size. A widget that is moved but not resized is not drawn again.
  package func place(
    x: Double, y: Double, width: Double, height: Double, rotatedBy degrees: Double = 0
  ) {
    let width = max(width, measureWidth().minimum)
    let height = max(height, measureHeight(forWidth: width).minimum)
    var corner = graphene_point_t(x: Float(x.rounded()), y: Float(y.rounded()))
    let transform = gsk_transform_rotate(gsk_transform_translate(nil, &corner), Float(degrees))
    gtk_widget_allocate(widget, Int32(width), Int32(height), Self.unspecified, transform)
  }

  /// A child that its parent does not show keeps its state, but is neither drawn nor reachable.
  package func setShownByParent(_ isShown: Bool) {
    gtk_widget_set_child_visible(widget, isShown.gboolean)
  }

  private func measure(_ orientation: GtkOrientation, otherSize: Int32) -> SizeRequest {
    var minimum: Int32 = 0
    var natural: Int32 = 0
    gtk_widget_measure(widget, orientation, otherSize, &minimum, &natural, nil, nil)
    return SizeRequest(minimum: Double(minimum), natural: Double(natural))
  }
}
