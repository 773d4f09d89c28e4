import HealthBeatModel

/// Tells from their weights whether two diaries are of different people.
///
/// It errs towards "the same person", since a wrong "different" stops sync until the user steps in.
enum WeightComparison {
  /// One person's weights on one day are never further apart than this share of the lower.
  private static let greatestSwing = 0.08
  /// The fewer the weigh-ins, the further apart they must be. The first row applies for which the
  /// smaller diary has at least `fewer` weigh-ins and the larger at least `more`. `share` is then
  /// the least difference between two people, as a share of the lower weight.
  private static let thresholds: [(fewer: Int, more: Int, share: Double)] = [
    (fewer: 5, more: 5, share: greatestSwing),
    (fewer: 3, more: 3, share: 0.2),
    (fewer: 1, more: 5, share: 0.2),
  ]
  /// How much a weight may change in a day, as a share, while neither diary has a weigh-in.
  private static let dailyChange = 0.01 / 7
  /// The same for a baby or a young animal, which weighs less than `growingKilograms`.
  private static let dailyGrowth = 0.015
  private static let growingKilograms = 15.0
  /// Only their weigh-ins that are close in time to ours are compared: the closest one, and any
  /// whose distance from ours is at most this many days greater.
  private static let evidenceDays = 30
  /// Each of their weigh-ins is compared with our nearest in time, and with any of ours that is at
  /// most this many days further from it.
  private static let neighbourDays = 3
  /// The share of the compared weigh-ins that must be far off.
  private static let requiredShare = 0.8

  static func areDifferentPeople(_ ours: History, _ theirs: History) -> Bool {
    let fewer = min(ours.count, theirs.count)
    let more = max(ours.count, theirs.count)
    guard let threshold = thresholds.first(where: { fewer >= $0.fewer && more >= $0.more }) else {
      return false
    }
    return shareFarApart(ours, theirs, by: threshold.share) >= requiredShare
  }

  /// Whether the weights could well be one person's, however few they are.
  static func areAlike(_ ours: History, _ theirs: History) -> Bool {
    !ours.isEmpty && !theirs.isEmpty
      && shareFarApart(ours, theirs, by: greatestSwing) <= 1 - requiredShare
  }

  /// Takes their weigh-ins that are close in time to ours, and returns the fraction of them whose
  /// weight differs from ours by more than `share`.
  private static func shareFarApart(_ ours: History, _ theirs: History, by share: Double) -> Double
  {
    let gaps = theirs.map { daysToNearest(in: ours, from: $0.date) }
    let longestGap = (gaps.min() ?? 0) + evidenceDays
    let evidence = zip(theirs, gaps).filter { $0.1 <= longestGap }
    let farCount = evidence.count { entry, gap in
      let reach = gap + neighbourDays
      return ours[(entry.date - reach)...(entry.date + reach)].allSatisfy { neighbour in
        areFarApart(entry, neighbour, share: share)
      }
    }
    return Double(farCount) / Double(evidence.count)
  }

  private static func areFarApart(_ one: Entry, _ other: Entry, share: Double) -> Bool {
    let lower = min(one.weight.kilograms, other.weight.kilograms)
    let higher = max(one.weight.kilograms, other.weight.kilograms)
    let changePerDay = lower < growingKilograms ? dailyGrowth : dailyChange
    let allowed = share + changePerDay * Double(abs(one.date - other.date))
    return higher / lower - 1 > allowed
  }

  /// The history must not be empty.
  private static func daysToNearest(in history: History, from date: LocalDate) -> Int {
    let next = history.partitionPoint { $0.date >= date }
    let neighbours = [next - 1, next].filter(history.indices.contains)
    return neighbours.map { abs(history[$0].date - date) }.min() ?? 0
  }
}
