/// The choices that belong to a diary and travel with it. Each is kept as text under its key.
package struct Settings: Equatable, Sendable {
  package enum Key: String, CaseIterable, Sendable {
    case unit, height, goal, trend
  }

  /// None means that the locale decides.
  package var unit: WeightUnit?
  package var height: Height?
  package var goal: Goal?
  /// None means the adaptive method.
  package var trendMethod: TrendMethod?

  package init() {}

  /// A setting in its stored form. Text that cannot be read clears it.
  package subscript(key: Key) -> String? {
    get {
      switch key {
      case .unit: unit?.rawValue
      case .height: height?.description
      case .goal: goal?.storedText
      case .trend: trendMethod?.rawValue
      }
    }
    set {
      switch key {
      case .unit: unit = newValue.flatMap(WeightUnit.init(rawValue:))
      case .height: height = newValue.flatMap { try? Height(parsing: $0) }
      case .goal: goal = newValue.flatMap(Goal.init(storedText:))
      case .trend: trendMethod = newValue.flatMap(TrendMethod.init(rawValue:))
      }
    }
  }
}

extension Goal {
  /// `74.0 kg..76.0 kg;2026-03-01;81.234`: the target, the start date and the trend on that day.
  package var storedText: String {
    let start = startKilograms.map { decimalText(thousandths: roundedThousandths($0)) }
    return "\(targetText);\(startDate);\(start ?? "")"
  }

  /// `75.0 kg`, or `74.0 kg..76.0 kg` for a band.
  package var targetText: String {
    (isBand ? [low, high] : [low]).map { $0.formatted(in: $0.unit) }.joined(separator: "..")
  }

  package init?(storedText: String) {
    let parts = storedText.split(separator: ";", omittingEmptySubsequences: false).map(String.init)
    guard parts.count >= 3, let date = LocalDate(iso: parts[1]) else { return nil }
    let start = (try? Weight(parsing: parts[2]))?.kilograms
    try? self.init(parsing: parts[0], startDate: date, startKilograms: start)
  }
}
