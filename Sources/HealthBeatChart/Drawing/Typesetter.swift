import CCairo
import HealthBeatWording

/// Lays out plain text with Pango, and caches the results. Any text may be given to it.
package final class Typesetter: TextMeasuring {
  private struct StyledText: Hashable {
    let text: String
    let style: TextStyle
  }

  private static let cacheLimit = 200
  /// The OpenType feature that gives every digit the same width.
  private static let tabularNumbers = "tnum"

  private let context: OpaquePointer?
  private var cache: [StyledText: OpaquePointer] = [:]

  /// Takes ownership of a `PangoContext`, such as a widget's, and uses its font and text scale.
  package init(taking context: OpaquePointer?) { self.context = context }

  /// Makes a typesetter for files, where there is no widget to take the font from. `points` is the
  /// font's size, and `resolution` is the number of drawing units to an inch.
  package convenience init(points: Double = 11, resolution: Double = 96) {
    self.init(taking: pango_font_map_create_context(pango_cairo_font_map_get_default()))
    let font = pango_font_description_from_string("Adwaita Sans, Cantarell, Sans \(points)")
    pango_context_set_font_description(context, font)
    pango_font_description_free(font)
    pango_cairo_context_set_resolution(context, resolution)

    // A file may be shown at any size, so its text is not fitted to a grid of pixels.
    let options = cairo_font_options_create()
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
    pango_cairo_context_set_font_options(context, options)
    cairo_font_options_destroy(options)
    pango_context_set_round_glyph_positions(context, 0)
  }

  deinit {
    emptyCache()
    g_object_unref(gpointer(context))
  }

  package func size(of text: String, style: TextStyle) -> Size {
    var width: Int32 = 0
    var height: Int32 = 0
    pango_layout_get_pixel_size(pangoLayout(for: text, style: style), &width, &height)
    return Size(width: Double(width), height: Double(height))
  }

  /// Returns the lines that the text wraps into, so that a page can break between any two.
  func lines(of text: String, style: TextStyle) -> [String] {
    let layout = pangoLayout(for: text, style: style)
    let utf8 = Array(String(cString: pango_layout_get_text(layout)).utf8)
    return (0..<pango_layout_get_line_count(layout)).compactMap { number in
      guard let line = pango_layout_get_line_readonly(layout, number)?.pointee else { return nil }
      let bytes = utf8.dropFirst(Int(line.start_index)).prefix(Int(line.length))
      return String(decoding: bytes, as: UTF8.self)
    }
  }

  /// Returns a `PangoLayout` that the cache owns. It is valid only until the next call.
  func pangoLayout(for text: String, style: TextStyle) -> OpaquePointer? {
    let key = StyledText(text: text, style: style)
    if let cached = cache[key] { return cached }
    if cache.count >= Self.cacheLimit { emptyCache() }
    let layout = pango_layout_new(context)
    pango_layout_set_text(layout, text.safeForLayout(), -1)
    apply(style, to: layout)
    cache[key] = layout
    return layout
  }

  private func apply(_ style: TextStyle, to layout: OpaquePointer?) {
    let attributes = pango_attr_list_new()
    pango_attr_list_insert(attributes, pango_attr_scale_new(style.scale))
    pango_attr_list_insert(attributes, pango_attr_font_features_new(Self.tabularNumbers))
    if style.isBold { pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD)) }
    pango_layout_set_attributes(layout, attributes)
    pango_attr_list_unref(attributes)
    if let width = style.wrapWidth {
      pango_layout_set_width(layout, Int32(width) * PANGO_SCALE)
      pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR)
    }
    if let limit = style.lineLimit {
      // Pango reads a negative height as a number of lines.
      pango_layout_set_height(layout, -Int32(limit))
      pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END)
    }
  }

  private func emptyCache() {
    for layout in cache.values { g_object_unref(gpointer(layout)) }
    cache.removeAll()
  }
}
