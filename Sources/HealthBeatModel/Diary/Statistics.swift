/// Figures for a run of entries, such as `history[month.days]`.
public struct Statistics: Equatable, Sendable {
  public let count: Int
  public let first: Entry
  public let last: Entry
  /// Of equal weights, the latest.
  public let lowest: Entry
  public let highest: Entry
  public let meanKilograms: Double

  /// Fails for no entries. They must be oldest first.
  public init?(_ entries: some BidirectionalCollection<Entry>) {
    guard let first = entries.first, let last = entries.last else { return nil }
    var (lowest, highest, excess) = (first, first, 0.0)
    let base = first.weight.kilograms
    for entry in entries {
      let kilograms = entry.weight.kilograms
      if kilograms <= lowest.weight.kilograms { lowest = entry }
      if kilograms >= highest.weight.kilograms { highest = entry }
      excess += kilograms - base  // Summing differences keeps the mean of equal weights exact.
    }
    (self.first, self.last, self.lowest, self.highest) = (first, last, lowest, highest)
    count = entries.count
    meanKilograms = base + excess / Double(count)
  }

  /// The last weight less the first.
  public var changeKilograms: Double { last.weight.kilograms - first.weight.kilograms }

  /// The mean of equal weights is shown as they are, with all their decimals.
  package func mean(in unit: WeightUnit) -> Figure {
    lowest.weight == highest.weight
      ? lowest.weight.figure(in: unit) : Figure(kilograms: meanKilograms, in: unit)
  }

  /// The difference of the last and the first figure as they are shown.
  package func change(in unit: WeightUnit) -> Figure {
    last.weight.figure(in: unit) - first.weight.figure(in: unit)
  }
}
