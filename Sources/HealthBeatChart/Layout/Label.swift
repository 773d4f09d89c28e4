/// A size and weight of the one font.
package struct TextStyle: Hashable, Sendable {
  /// Relative to the font's own size.
  package var scale = 1.0
  package var isBold = false
  /// Where to wrap, and after how many lines to cut the text short.
  package var wrapWidth: Double?
  package var lineLimit: Int?

  package static let body = TextStyle()
  package static let strong = TextStyle(isBold: true)
  package static let small = TextStyle(scale: 0.82)
  package static let smallStrong = TextStyle(scale: 0.82, isBold: true)
}

/// Tells layout how large text will be. Tests bring a simple one.
package protocol TextMeasuring {
  func size(of text: String, style: TextStyle) -> Size
}

/// Text on a patch of paper.
package struct Label: Equatable, Sendable {
  package static let padding = Size(width: 4, height: 1)

  package let text: String
  package let style: TextStyle
  /// The patch.
  package var frame: Rect

  init(_ text: String, style: TextStyle, measuring: some TextMeasuring) {
    let size = measuring.size(of: text, style: style)
    (self.text, self.style) = (text, style)
    frame = Rect(
      x: 0, y: 0, width: size.width + 2 * Self.padding.width,
      height: size.height + 2 * Self.padding.height)
  }

  func at(x: Double, y: Double) -> Label {
    var moved = self
    (moved.frame.x, moved.frame.y) = (x.rounded(), y.rounded())
    return moved
  }
}
