import CCairo

/// Draws on a Cairo context that someone else owns.
package struct Canvas {
  private let context: OpaquePointer?

  package init(borrowing context: OpaquePointer?) { self.context = context }

  package func fill(_ rects: [Rect], with colour: Colour) {
    for rect in rects { cairo_rectangle(context, rect.x, rect.y, rect.width, rect.height) }
    fillPath(with: colour)
  }

  /// Fills only whole pixels, so that a hairline stays sharp wherever its widget starts.
  func fillWholePixels(of rects: [Rect], with colour: Colour) {
    cairo_save(context)
    cairo_set_antialias(context, CAIRO_ANTIALIAS_NONE)
    fill(rects, with: colour)
    cairo_restore(context)
  }

  package func fill(polygons: [[Point]], with colour: Colour) {
    for polygon in polygons { addPath(through: polygon) }
    fillPath(with: colour)
  }

  package func fill(circlesAt centres: [Point], radius: Double, with colour: Colour) {
    for centre in centres {
      cairo_new_sub_path(context)
      cairo_arc(context, centre.x, centre.y, radius, 0, 2 * .pi)
    }
    fillPath(with: colour)
  }

  package func fill(_ rect: Rect, cornerRadius radius: Double, with colour: Colour) {
    let quarterTurn = Double.pi / 2
    let inner = rect.expanded(by: -radius)
    cairo_new_sub_path(context)
    cairo_arc(context, inner.maxX, inner.maxY, radius, 0, quarterTurn)
    cairo_arc(context, inner.x, inner.maxY, radius, quarterTurn, 2 * quarterTurn)
    cairo_arc(context, inner.x, inner.y, radius, 2 * quarterTurn, 3 * quarterTurn)
    cairo_arc(context, inner.maxX, inner.y, radius, 3 * quarterTurn, 4 * quarterTurn)
    fillPath(with: colour)
  }

  /// `dash` gives the length of a dash and of the gap after it. Without it the line is solid.
  package func stroke(_ points: [Point], with colour: Colour, width: Double, dash: [Double] = []) {
    addPath(through: points)
    setColour(colour)
    cairo_set_line_width(context, width)
    cairo_set_line_join(context, dash.isEmpty ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER)
    cairo_set_line_cap(context, dash.isEmpty ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT)
    cairo_set_dash(context, dash, Int32(dash.count), 0)
    cairo_stroke(context)
  }

  /// `corner` is the top left of the text, also for text that is written from right to left.
  package func write(
    _ text: String, at corner: Point, style: TextStyle, with colour: Colour,
    by typesetter: Typesetter
  ) {
    let pangoLayout = typesetter.pangoLayout(for: text, style: style)
    var extent = PangoRectangle()
    pango_layout_get_pixel_extents(pangoLayout, nil, &extent)
    setColour(colour)
    cairo_move_to(context, corner.x - Double(extent.x), corner.y)
    pango_cairo_show_layout(context, pangoLayout)
    cairo_new_path(context)
  }

  /// Copies a picture that has the screen's scale. At a scale such as 125% a widget may start between
  /// two pixels. The picture then moves to the nearer one, as blending would be blurred and slow.
  package func draw(_ picture: Picture) {
    cairo_set_source_surface(context, picture.surface, 0, 0)
    cairo_pattern_set_filter(cairo_get_source(context), CAIRO_FILTER_NEAREST)
    cairo_paint(context)
  }

  /// Clips what `body` draws to a frame, whose top left corner becomes the origin.
  package func within(_ frame: Rect, scaledBy scale: Double = 1, _ body: (Canvas) -> Void) {
    cairo_save(context)
    cairo_rectangle(context, frame.x, frame.y, frame.width, frame.height)
    cairo_clip(context)
    cairo_translate(context, frame.x, frame.y)
    cairo_scale(context, scale, scale)
    body(self)
    cairo_restore(context)
  }

  /// Throws if anything so far could not be drawn.
  func checkForError() throws { try checkCairoStatus(cairo_status(context)) }

  func finishPage() { cairo_show_page(context) }

  private func addPath(through points: [Point]) {
    cairo_new_sub_path(context)
    for point in points { cairo_line_to(context, point.x, point.y) }
  }

  private func fillPath(with colour: Colour) {
    setColour(colour)
    cairo_fill(context)
  }

  private func setColour(_ colour: Colour) {
    cairo_set_source_rgba(context, colour.red, colour.green, colour.blue, colour.alpha)
  }
}
