/// A weight to reach, or a band to stay within.
public struct Goal: Hashable, Sendable {
  public let low: Weight
  /// The same as `low`, except for a band.
  public let high: Weight
  /// The day that progress counts from.
  public let startDate: LocalDate
  /// The trend on the start date. Nil if it was not known when the goal was set.
  public let startKilograms: Double?

  public init(
    low: Weight, high: Weight? = nil, startDate: LocalDate, startKilograms: Double?
  ) throws(InputError) {
    let high = high ?? low
    guard low.kilograms <= high.kilograms else { throw .reversedBand }
    self.low = low
    self.high = high
    self.startDate = startDate
    self.startKilograms = startKilograms.map(Self.roundedToGrams)
  }

  /// Reads `75 kg`, or a band such as `74 kg..76 kg` or `160..165 lb`.
  public init(
    parsing text: String, defaultUnit: WeightUnit = .kilograms, startDate: LocalDate,
    startKilograms: Double?
  ) throws(InputError) {
    let dots = zip(text.indices, text.dropFirst()).first { text[$0] == "." && $1 == "." }?.0
    let lowText = String(text[..<(dots ?? text.endIndex)])
    let highText = dots.map { String(text[$0...].drop { $0 == "." }) } ?? lowText
    // A unit that is named once holds for both ends.
    let namedUnit = [lowText, highText].lazy
      .compactMap { try? TypedQuantity.scan($0)[0].word }
      .compactMap(WeightUnit.init(spelling:)).first
    let low = try Weight(parsing: lowText, defaultUnit: namedUnit ?? defaultUnit)
    let high = try Weight(parsing: highText, defaultUnit: namedUnit ?? defaultUnit)
    try self.init(low: low, high: high, startDate: startDate, startKilograms: startKilograms)
  }

  /// The target of another goal, with a start of its own.
  package init(targetOf goal: Goal, startDate: LocalDate, startKilograms: Double?) {
    low = goal.low
    high = goal.high
    self.startDate = startDate
    self.startKilograms = startKilograms.map(Self.roundedToGrams)
  }

  public var isBand: Bool { low.kilograms < high.kilograms }
  public var kilograms: ClosedRange<Double> { low.kilograms...high.kilograms }

  /// The signed distance in kg from a weight to the nearest edge of the goal. It is negative if
  /// weight has to be lost, and 0 within the goal.
  func distance(from weight: Double) -> Double { weight.clamped(to: kilograms) - weight }

  /// The start is stored to the gram, so a goal is the same before and after it is saved.
  private static func roundedToGrams(_ kilograms: Double) -> Double {
    (kilograms.clamped(to: Weight.kilogramLimits) * 1000).rounded() / 1000
  }
}

// A goal as the text of the `goal` setting. Every release reads and writes this form.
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
    guard parts.count >= 3, let startDate = LocalDate(iso: parts[1]) else { return nil }
    let startKilograms = (try? Weight(parsing: parts[2]))?.kilograms
    try? self.init(parsing: parts[0], startDate: startDate, startKilograms: startKilograms)
  }
}
