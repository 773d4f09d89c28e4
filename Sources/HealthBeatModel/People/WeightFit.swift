/// Whose trend a weight fits, among some candidates.
package enum WeightFit<Candidate> {
  case nobody
  case one(Candidate)
  /// The nearest comes first.
  case several([Candidate])

  /// Someone who has no weigh-in within a year of `date` never fits.
  package init(
    of weight: Weight, on date: LocalDate, among candidates: [Candidate],
    trend: (Candidate) -> Trend
  ) {
    let fitting = candidates.compactMap { candidate -> (Candidate, gap: Double)? in
      guard let expected = trend(candidate).expectedWeight(on: date), expected.fits(weight) else {
        return nil
      }
      return (candidate, abs(weight.kilograms - expected.kilograms))
    }
    let nearestFirst = fitting.sorted { $0.gap < $1.gap }.map(\.0)
    switch nearestFirst.count {
    case 0: self = .nobody
    case 1: self = .one(nearestFirst[0])
    default: self = .several(nearestFirst)
    }
  }

  /// Everyone whom the weight fits, the nearest first.
  package var candidates: [Candidate] {
    switch self {
    case .nobody: []
    case .one(let candidate): [candidate]
    case .several(let candidates): candidates
    }
  }
}

extension WeightFit: Equatable where Candidate: Equatable {}
extension WeightFit: Sendable where Candidate: Sendable {}

/// What someone is expected to weigh on a day.
package struct ExpectedWeight: Equatable, Sendable {
  /// Clothes, a meal and a day's water stay within this share of an adult's weight.
  fileprivate static let tolerance = 0.04
  /// A feed or a wriggle is more than that share of a baby or a cat, so this is always allowed.
  fileprivate static let smallestMarginKilograms = 0.3

  /// The trend on the nearest day with a weigh-in.
  package let kilograms: Double
  /// It widens with the time since that day.
  package let range: ClosedRange<Double>

  package func fits(_ weight: Weight) -> Bool { range.contains(weight.kilograms) }
}

extension Trend {
  /// False if there is no weigh-in within a year of `date` to compare with.
  package func isFar(from weight: Weight, on date: LocalDate) -> Bool {
    expectedWeight(on: date)?.fits(weight) == false
  }

  /// Returns nil if there is no weigh-in within a year of `date`.
  package func expectedWeight(on date: LocalDate) -> ExpectedWeight? {
    let next = days.partitionPoint { $0.date > date }
    let neighbours = [
      days[..<next].last(where: \.isTrusted), days[next...].first(where: \.isTrusted),
    ]
    guard
      let day = neighbours.compactMap({ $0 }).min(by: { abs($0.date - date) < abs($1.date - date) }
      ),
      abs(day.date - date) <= AdaptiveFilter.restartGapDays
    else { return nil }
    let kilograms = day.adaptiveKilograms
    let tolerance = max(
      ExpectedWeight.tolerance, ExpectedWeight.smallestMarginKilograms / kilograms)
    let range = TypoLimits.range(
      from: kilograms, weeklyRate: day.weeklyRate, days: date - day.date, tolerance: tolerance)
    return ExpectedWeight(kilograms: kilograms, range: range)
  }
}
