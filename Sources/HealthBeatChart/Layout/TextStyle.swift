/// How a text is set. The font itself is the same everywhere.
package struct TextStyle: Hashable, Sendable {
  /// The size, as a multiple of the font's own.
  package var scale = 1.0
  package var isBold = false
  /// The width to wrap at. Without one, the text is not wrapped.
  package var wrapWidth: Double?
  /// The number of lines after which wrapped text ends in an ellipsis.
  package var lineLimit: Int?

  package static let body = TextStyle()
  package static let bold = TextStyle(isBold: true)
  package static let small = TextStyle(scale: 0.82)
  package static let smallBold = TextStyle(scale: small.scale, isBold: true)

  /// Returns the style for text that is cut off with an ellipsis at a width.
  func oneLine(width: Double) -> TextStyle {
    TextStyle(scale: scale, isBold: isBold, wrapWidth: max(1, width.rounded(.down)), lineLimit: 1)
  }
}

/// Measures text for layout. The product uses Pango, and tests use characters of a fixed size.
package protocol TextMeasuring {
  func size(of text: String, style: TextStyle) -> Size
}
