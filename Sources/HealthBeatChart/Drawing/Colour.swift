/// An sRGB colour. Each component runs from 0 to 1.
package struct Colour: Equatable, Sendable {
  static let black = Colour(hex: 0x00_0000)
  package static let white = Colour(hex: 0xFF_FFFF)

  package var red: Double
  package var green: Double
  package var blue: Double
  package var alpha = 1.0

  package init(red: Double, green: Double, blue: Double) {
    self.red = red
    self.green = green
    self.blue = blue
  }

  /// Takes a colour written as 0xRRGGBB.
  package init(hex: Int) {
    red = Double(hex >> 16 & 0xFF) / 255
    green = Double(hex >> 8 & 0xFF) / 255
    blue = Double(hex & 0xFF) / 255
  }

  package func opacity(_ alpha: Double) -> Colour {
    var colour = self
    colour.alpha = alpha
    return colour
  }

  /// Returns an opaque blend, in which `other` has a share from 0 to 1.
  func mixed(with other: Colour, share: Double) -> Colour {
    Colour(
      red: red + (other.red - red) * share, green: green + (other.green - green) * share,
      blue: blue + (other.blue - blue) * share)
  }
}
