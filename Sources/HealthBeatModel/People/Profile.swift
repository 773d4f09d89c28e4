/// Whose diary it is. This is kept among the diary's settings, and travels with them.
package struct Profile: Equatable, Sendable {
  /// Nil for someone who has never given one, as nobody need while they are alone.
  package var name: PersonName?
  /// Nil means an adult.
  package var kind: PersonKind?
  /// Nil means the first colour.
  package var colour: AvatarColour?

  package init(name: PersonName? = nil, kind: PersonKind? = nil, colour: AvatarColour? = nil) {
    self.name = name
    self.kind = kind
    self.colour = colour
  }
}

/// The raw values are stored.
package enum PersonKind: String, CaseIterable, Sendable {
  case adult, child, pet
}

/// The raw values are stored. New people get the colours in this order.
package enum AvatarColour: String, CaseIterable, Sendable {
  case blue, orange, green, purple, red, teal, yellow, brown
}

/// A person's name: one short line of any script.
package struct PersonName: Hashable, Sendable {
  /// The most characters in a name.
  package static let limit = 60

  package let text: String

  /// Spaces are tidied, and characters that could steer a terminal or turn the rest of a line round
  /// are left out.
  package init(_ typed: String) throws(RecordError) {
    let scalars = typed.unicodeScalars.filter { scalar in
      let properties = scalar.properties
      let steers = properties.generalCategory == .control || properties.isBidiControl
      return properties.isWhitespace || !steers
    }
    guard let line = try RecordText.line(from: String(scalars), limit: Self.limit) else {
      throw .nameMissing
    }
    text = line
  }

  /// Whether the two differ at most in case.
  package func isLike(_ other: PersonName) -> Bool { text.lowercased() == other.text.lowercased() }
}

extension Diary {
  /// Whether BMI, energy, remarks on losing weight and cautions about a goal apply. All of them rest
  /// on figures for adults, so a child or a pet gets none.
  package var isAboutAdult: Bool { settings.profile.kind ?? .adult == .adult }

  /// The remarks on the last day with a weigh-in up to `date`. Returns nil if there is none.
  package func remarks(asOf date: LocalDate) -> Remarks? {
    Remarks(trend, asOf: date, isAboutAdult: isAboutAdult)
  }
}
