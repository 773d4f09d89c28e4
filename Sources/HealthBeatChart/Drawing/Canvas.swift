import CCairo

/// Draws on a Cairo context that someone else owns.
package struct Canvas {
  private let context: OpaquePointer?
  private let raster: Raster?

  package init(borrowing context: OpaquePointer?) { self.init(borrowing: context, raster: nil) }

  init(borrowing context: OpaquePointer?, raster: Raster?) {
    (self.context, self.raster) = (context, raster)
  }

  package func fill(_ rects: [Rect], with colour: Colour) {
    for rect in rects { cairo_rectangle(context, rect.x, rect.y, rect.width, rect.height) }
    fill(with: colour)
  }

  package func fill(polygons: [[Point]], with colour: Colour) {
    polygons.forEach(trace)
    fill(with: colour)
  }

  package func fill(circlesAt centres: [Point], radius: Double, with colour: Colour) {
    for centre in centres {
      cairo_new_sub_path(context)
      cairo_arc(context, centre.x, centre.y, radius, 0, 2 * .pi)
    }
    fill(with: colour)
  }

  package func fill(_ rect: Rect, cornerRadius radius: Double, with colour: Colour) {
    let inner = rect.expanded(by: -radius)
    let corners = [
      (inner.maxX, inner.maxY), (inner.x, inner.maxY), (inner.x, inner.y), (inner.maxX, inner.y),
    ]
    cairo_new_sub_path(context)
    for (quarter, (x, y)) in corners.enumerated() {
      cairo_arc(context, x, y, radius, Double(quarter) * .pi / 2, Double(quarter + 1) * .pi / 2)
    }
    fill(with: colour)
  }

  /// `dash` gives the lengths that are on and off in turn.
  package func stroke(_ points: [Point], with colour: Colour, width: Double, dash: [Double] = []) {
    trace(points)
    use(colour)
    cairo_set_line_width(context, width)
    cairo_set_line_join(context, dash.isEmpty ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER)
    cairo_set_line_cap(context, dash.isEmpty ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT)
    cairo_set_dash(context, dash, Int32(dash.count), 0)
    cairo_stroke(context)
  }

  /// A solid stroke through points that never turn back to the left.
  package func stroke(rightwards points: [Point], withOpaque colour: Colour, width: Double) {
    guard let raster else { return stroke(points, with: colour, width: width) }
    bypassingCairo { raster.stroke(rightwards: points, withOpaque: colour, width: width) }
  }

  /// For rectangles whose edges lie between device pixels.
  package func fill(wholePixels rects: [Rect], withOpaque colour: Colour) {
    guard let raster else { return fill(rects, with: colour) }
    bypassingCairo { raster.fill(rects, withOpaque: colour) }
  }

  /// For a background that is the same from top to bottom.
  func drawStripes(across width: Double, _ draw: () -> Void) {
    guard let raster else { return draw() }
    within(Rect(x: 0, y: 0, width: width + 1, height: 1)) { _ in draw() }
    bypassingCairo(raster.repeatTopRow)
  }

  /// `corner` is the top left of the text, in either direction of writing.
  package func write(
    _ text: String, at corner: Point, style: TextStyle, with colour: Colour,
    by typesetter: Typesetter
  ) {
    let layout = typesetter.layout(text, style: style)
    var extent = PangoRectangle()
    pango_layout_get_pixel_extents(layout, nil, &extent)
    use(colour)
    cairo_move_to(context, corner.x - Double(extent.x), corner.y)
    pango_cairo_show_layout(context, layout)
    cairo_new_path(context)
  }

  package func draw(_ picture: Picture) {
    cairo_set_source_surface(context, picture.surface, 0, 0)
    cairo_paint(context)
  }

  /// Draws within a frame, whose corner becomes the origin.
  package func within(_ frame: Rect, scaledBy scale: Double = 1, _ body: (Canvas) -> Void) {
    cairo_save(context)
    cairo_rectangle(context, frame.x, frame.y, frame.width, frame.height)
    cairo_clip(context)
    cairo_translate(context, frame.x, frame.y)
    cairo_scale(context, scale, scale)
    body(Canvas(borrowing: context))
    cairo_restore(context)
  }

  func checkForError() throws { try check(cairo_status(context)) }

  func finishPage() { cairo_show_page(context) }

  private func bypassingCairo(_ draw: () -> Void) {
    cairo_surface_flush(cairo_get_target(context))
    draw()
    cairo_surface_mark_dirty(cairo_get_target(context))
  }

  private func trace(_ points: [Point]) {
    cairo_new_sub_path(context)
    for point in points { cairo_line_to(context, point.x, point.y) }
  }

  private func fill(with colour: Colour) {
    use(colour)
    cairo_fill(context)
  }

  private func use(_ colour: Colour) {
    cairo_set_source_rgba(context, colour.red, colour.green, colour.blue, colour.alpha)
  }
}
