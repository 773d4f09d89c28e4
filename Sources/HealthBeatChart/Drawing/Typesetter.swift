import CCairo
import HealthBeatWording

/// Sets plain text with Pango, and remembers what it has set.
package final class Typesetter: TextMeasuring {
  private struct Key: Hashable {
    let text: String
    let style: TextStyle
  }

  private let context: OpaquePointer?
  private var layouts: [Key: OpaquePointer] = [:]

  /// Takes over a `PangoContext`, such as a widget's, with its font and text scale.
  package init(taking context: OpaquePointer?) { self.context = context }

  /// For files, where no widget gives the font. One point is `resolution / 72` units.
  package convenience init(points: Double = 11, resolution: Double = 96) {
    self.init(taking: pango_font_map_create_context(pango_cairo_font_map_get_default()))
    let font = pango_font_description_from_string("Adwaita Sans, Cantarell, Sans \(points)")
    pango_context_set_font_description(context, font)
    pango_font_description_free(font)
    pango_cairo_context_set_resolution(context, resolution)
    let options = cairo_font_options_create()
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
    pango_cairo_context_set_font_options(context, options)
    cairo_font_options_destroy(options)
    pango_context_set_round_glyph_positions(context, 0)
  }

  deinit {
    forget()
    g_object_unref(gpointer(context))
  }

  package func size(of text: String, style: TextStyle) -> Size {
    var (width, height): (Int32, Int32) = (0, 0)
    pango_layout_get_pixel_size(layout(text, style: style), &width, &height)
    return Size(width: Double(width), height: Double(height))
  }

  /// Wrapped text as its lines, so that it can run over a page break.
  func lines(of text: String, style: TextStyle) -> [String] {
    let (layout, bytes) = (layout(text, style: style), Array(text.safeForLayout().utf8))
    return (0..<pango_layout_get_line_count(layout)).compactMap { number in
      guard let line = pango_layout_get_line_readonly(layout, number)?.pointee else { return nil }
      return String(
        decoding: bytes.dropFirst(Int(line.start_index)).prefix(Int(line.length)), as: UTF8.self)
    }
  }

  /// Valid until the next call.
  func layout(_ text: String, style: TextStyle) -> OpaquePointer? {
    let key = Key(text: text, style: style)
    if let known = layouts[key] { return known }
    if layouts.count >= 200 { forget() }
    let layout = pango_layout_new(context)
    pango_layout_set_text(layout, text.safeForLayout(), -1)
    let attributes = pango_attr_list_new()
    pango_attr_list_insert(attributes, pango_attr_scale_new(style.scale))
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"))
    if style.isBold { pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD)) }
    pango_layout_set_attributes(layout, attributes)
    pango_attr_list_unref(attributes)
    if let width = style.wrapWidth {
      pango_layout_set_width(layout, Int32(width) * PANGO_SCALE)
      pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR)
    }
    if let limit = style.lineLimit {
      pango_layout_set_height(layout, -Int32(limit))
      pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END)
    }
    layouts[key] = layout
    return layout
  }

  private func forget() {
    for layout in layouts.values { g_object_unref(gpointer(layout)) }
    layouts.removeAll()
  }
}
