package struct Colour: Equatable, Sendable {
  package var red: Double
  package var green: Double
  package var blue: Double
  package var alpha = 1.0

  package init(red: Double, green: Double, blue: Double) {
    (self.red, self.green, self.blue) = (red, green, blue)
  }

  package init(hex: Int) {
    self.init(
      red: Double(hex >> 16) / 255, green: Double(hex >> 8 & 255) / 255,
      blue: Double(hex & 255) / 255)
  }

  package func opacity(_ alpha: Double) -> Colour {
    var colour = self
    colour.alpha = alpha
    return colour
  }

  func mixed(with other: Colour, _ share: Double) -> Colour {
    Colour(
      red: red + (other.red - red) * share, green: green + (other.green - green) * share,
      blue: blue + (other.blue - blue) * share)
  }
}

/// The chart's colours. Every line also differs in width or dash, so none rests on colour alone.
package struct Palette: Equatable, Sendable {
  package let paper: Colour
  package let ink: Colour
  package let accent: Colour
  let faintInk: Colour
  let fineLine: Colour
  let strongLine: Colour
  let goal: Colour
  let card: Colour

  /// For files and for print.
  package static let light = Palette(
    isDark: false, isHighContrast: false, accent: Colour(hex: 0x35_84E4))

  package init(isDark: Bool, isHighContrast: Bool, accent: Colour) {
    self.accent = accent
    paper = Colour(hex: isDark ? 0x1E_1E20 : 0xFF_FFFF)
    card = Colour(hex: isDark ? 0x38_383C : 0xFF_FFFF)
    let pure = Colour(hex: isDark ? 0xFF_FFFF : 0)
    ink = isHighContrast ? pure : pure.mixed(with: accent, 0.2).mixed(with: paper, 0.06)
    faintInk = pure.mixed(with: paper, isHighContrast ? 0.1 : 0.38)
    // The lines take a tint of the accent, as on printed graph paper.
    let ruling = accent.mixed(with: pure, 0.3)
    fineLine = paper.mixed(with: ruling, isHighContrast ? 0.18 : 0.07)
    strongLine = paper.mixed(with: ruling, isHighContrast ? 0.5 : 0.19)
    goal = Colour(hex: isDark ? 0xF5_B85A : 0xA8_5C00).mixed(with: pure, isHighContrast ? 0.25 : 0)
  }
}
