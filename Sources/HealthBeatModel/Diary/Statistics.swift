/// Figures for a run of entries, such as `history[month.days]`.
public struct Statistics: Equatable, Sendable {
  public let count: Int
  public let first: Entry
  public let last: Entry
  /// If several entries share the lowest or the highest weight, this is the latest of them.
  public let lowest: Entry
  public let highest: Entry
  public let meanKilograms: Double

  /// Returns nil if there are no entries. They must be oldest first.
  public init?(_ entries: some BidirectionalCollection<Entry>) {
    guard let first = entries.first, let last = entries.last else { return nil }
    var lowest = first
    var highest = first
    // Summing the differences from the first weight keeps the mean of equal weights exact.
    var sumOfDifferences = 0.0
    for entry in entries {
      let kilograms = entry.weight.kilograms
      if kilograms <= lowest.weight.kilograms { lowest = entry }
      if kilograms >= highest.weight.kilograms { highest = entry }
      sumOfDifferences += kilograms - first.weight.kilograms
    }
    self.first = first
    self.last = last
    self.lowest = lowest
    self.highest = highest
    count = entries.count
    meanKilograms = first.weight.kilograms + sumOfDifferences / Double(count)
  }

  /// The last weight less the first.
  public var changeKilograms: Double { last.weight.kilograms - first.weight.kilograms }

  /// The mean as it is shown. If all the weights are equal, it keeps all their decimals.
  package func mean(in unit: WeightUnit) -> Figure {
    lowest.weight == highest.weight
      ? lowest.weight.figure(in: unit) : Figure(kilograms: meanKilograms, in: unit)
  }

  /// The difference of the last and the first figure as they are shown.
  package func change(in unit: WeightUnit) -> Figure {
    last.weight.figure(in: unit) - first.weight.figure(in: unit)
  }
}
