import HealthBeatModel
import Platform

// How a kind of measurement is found by what a person calls it.

extension MeasurementKind {
  /// Whether the text is its key, its title or its own name. Case does not matter, and nor do
  /// hyphens in place of spaces.
  package func isCalled(_ text: String) -> Bool {
    [name, title].contains { comparable($0) == comparable(text) }
  }
}

extension Records {
  /// Finds a built-in kind by its key or title, or one of the user's own by its name.
  package func kind(named text: String) throws(RecordError) -> MeasurementKind {
    // An own kind that is spelled just so comes first, as a built-in title can be the same word in
    // another language.
    let kinds = allKinds
    let kind = kinds.first { $0.name == text } ?? kinds.first { $0.isCalled(text) }
    guard let kind else { throw .noSuchKind(text) }
    return kind
  }

  /// Returns the own kind to use for a name and a unit: one that the diary has, or else a new one.
  /// Throws if the name means something else already.
  package func ownKind(named name: String, unit: String) throws(RecordError) -> MeasurementKind {
    let kind = try MeasurementKind(own: name, unit: unit)
    let namesakes = allKinds.filter { $0.isCalled(kind.name) }
    if let known = namesakes.first(where: { $0.metricUnit == kind.metricUnit }) { return known }
    let isSeries = namesOfOtherSeries.contains { comparable($0) == comparable(kind.name) }
    guard namesakes.isEmpty, !isSeries else { throw .nameTaken(kind.name) }
    return kind
  }
}

/// The keys and titles of the series that are computed, or are part of a weigh-in.
private var namesOfOtherSeries: [String] {
  [
    "weight", "body-fat", "bmi", "fat-mass", "lean-mass", "waist-to-height",
    tr("Weight"), tr("Body Fat"), tr("BMI"), tr("Fat Mass"), tr("Lean Mass"),
    tr("Waist-to-Height"),
  ]
}

private func comparable(_ name: String) -> [Substring] {
  name.lowercased().split { $0.isWhitespace || $0 == "-" }
}
