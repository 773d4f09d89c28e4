/// The chart's colours. Every line also differs in width or dash, so none rests on colour alone.
package struct Palette: Equatable, Sendable {
  private static let gnomeBlue = Colour(hex: 0x35_84E4)

  /// The colours of saved files and of print.
  package static let light = Palette(isDark: false, isHighContrast: false, accent: gnomeBlue)

  /// The background.
  package let paper: Colour
  /// The colour of the trend and of the most important text.
  package let ink: Colour
  package let accent: Colour
  /// The colour of labels and guidelines.
  let faintInk: Colour
  let minorLine: Colour
  let majorLine: Colour
  let goal: Colour
  /// The colour of the series that is laid over the main one, and of its axis.
  let second: Colour
  let dose: Colour
  /// The background of the card that describes what is under the cursor.
  let card: Colour

  package init(isDark: Bool, isHighContrast: Bool, accent: Colour) {
    self.accent = accent
    paper = isDark ? Colour(hex: 0x1E_1E20) : .white
    card = isDark ? Colour(hex: 0x38_383C) : .white

    let foreground: Colour = isDark ? .white : .black
    let tintedInk = foreground.mixed(with: accent, share: 0.2).mixed(with: paper, share: 0.06)
    ink = isHighContrast ? foreground : tintedInk
    faintInk = foreground.mixed(with: paper, share: isHighContrast ? 0.1 : 0.38)

    // The grid takes a tint of the accent, as on printed graph paper.
    let gridTint = accent.mixed(with: foreground, share: 0.3)
    minorLine = paper.mixed(with: gridTint, share: isHighContrast ? 0.18 : 0.07)
    majorLine = paper.mixed(with: gridTint, share: isHighContrast ? 0.5 : 0.19)

    let amber = Colour(hex: isDark ? 0xF5_B85A : 0xA8_5C00)
    goal = amber.mixed(with: foreground, share: isHighContrast ? 0.25 : 0)

    // The second series must not look like the main one, whose colour the user chooses.
    let isAccentPurplish = accent.red > accent.green && accent.blue > accent.green
    let purple = Colour(hex: isDark ? 0xE0_8AE8 : 0xA3_2FA8)
    let teal = Colour(hex: isDark ? 0x5B_C8D8 : 0x00_7484)
    second = (isAccentPurplish ? teal : purple)
      .mixed(with: foreground, share: isHighContrast ? 0.25 : 0)
    dose = foreground.mixed(with: paper, share: isHighContrast ? 0 : 0.25)
  }

  /// The weigh-ins are paler when the trend is shown, so that the trend stands out.
  var weighInsBesideTrend: Colour { accent.mixed(with: paper, share: 0.22) }
  var forecast: Colour { accent.opacity(0.14) }
  var goalBand: Colour { goal.opacity(0.1) }
  /// The dotted line from the end of the trend to the goal.
  var pace: Colour { goal.opacity(0.7) }
  var noteMarker: Colour { faintInk.opacity(0.75) }
  var amountLine: Colour { dose.opacity(0.6) }
  /// Phases are grey, because a colour would suggest a verdict.
  var phaseBand: Colour { faintInk.opacity(0.07) }
  var phaseTab: Colour { faintInk.opacity(0.16) }
  var phaseEdge: Colour { faintInk.opacity(0.35) }

  var timeBeforePhase: Colour { accent.opacity(0.05) }
  var selectedPeriod: Colour { accent.opacity(0.12) }
  var cursorTimeLine: Colour { ink.opacity(0.55) }
  var cursorValueLine: Colour { ink.opacity(0.3) }
  var cardShadow: Colour { Colour.black.opacity(0.05) }
  var cardBorder: Colour { majorLine.mixed(with: faintInk, share: 0.2) }
  /// The card's text, apart from its headline.
  var cardDetail: Colour { faintInk.mixed(with: ink, share: 0.4) }
}
