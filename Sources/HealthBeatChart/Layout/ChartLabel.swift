/// A text and its place on the chart.
package struct ChartLabel: Equatable, Sendable {
  static let padding = Size(width: 4, height: 1)

  package let text: String
  package let style: TextStyle
  /// The text's rectangle, with padding on every side.
  package private(set) var frame: Rect

  /// Measures a label, and leaves it at the origin.
  init(_ text: String, style: TextStyle, measuring: some TextMeasuring) {
    self.text = text
    self.style = style
    let size = measuring.size(of: text, style: style)
    frame = Rect(
      x: 0, y: 0, width: size.width + 2 * Self.padding.width,
      height: size.height + 2 * Self.padding.height)
  }

  /// Measures a label of one line, which ends in an ellipsis if it would be wider than `width`.
  init(_ text: String, style: TextStyle, atMost width: Double, measuring: some TextMeasuring) {
    let textWidth = width - 2 * Self.padding.width
    let fits = measuring.size(of: text, style: style).width <= textWidth
    self.init(text, style: fits ? style : style.oneLine(width: textWidth), measuring: measuring)
  }

  /// Returns the label with its top left corner at the nearest whole position, where text is crisp.
  func placed(x: Double, y: Double) -> ChartLabel {
    var label = self
    label.frame.x = x.rounded()
    label.frame.y = y.rounded()
    return label
  }
}
