/// The area that a chart is laid out in: a widget, an image or a part of a printed page.
package struct Viewport: Equatable, Sendable {
  package var size: Size
  /// The number of device pixels to one unit of `size`.
  package var scale: Double
  /// True for a PDF or an SVG, which may be magnified and so must not be drawn pixel by pixel.
  package var isVector: Bool

  package init(size: Size, scale: Double = 1, isVector: Bool = false) {
    self.size = size
    self.scale = scale
    self.isVector = isVector
  }

  /// The whole viewport, out to the far side of any device pixel that it ends within.
  var bounds: Rect {
    Rect(
      x: 0, y: 0, width: (size.width * scale).rounded(.up) / scale,
      height: (size.height * scale).rounded(.up) / scale)
  }

  /// Returns the nearest line width that is a whole number of device pixels.
  func crispWidth(_ width: Double) -> Double { max(1, (width * scale).rounded()) / scale }

  /// Returns a line from top to bottom that covers exactly one column of device pixels.
  func verticalHairline(atX x: Double) -> Rect {
    Rect(x: (x * scale).rounded(.down) / scale, y: 0, width: 1 / scale, height: bounds.height)
  }

  /// Returns a line from side to side that covers exactly one row of device pixels.
  func horizontalHairline(atY y: Double) -> Rect {
    Rect(x: 0, y: (y * scale).rounded(.down) / scale, width: bounds.width, height: 1 / scale)
  }
}
