/// A body weight exactly as it was given: whole thousandths of a kilogram or of a pound.
///
/// Two weights are equal when they were given alike. Compare `kilograms` to order them.
public struct Weight: Hashable, Sendable {
  public static let kilogramLimits = 0.5...700.0
  /// A lighter body is a young child's or an animal's. It may grow fast, and what is known of
  /// adults' BMI, pace and energy does not hold for it.
  package static let smallBodyKilograms = 20.0
  /// A pound is exactly 0.45359237 kg.
  private static let poundInHundredMillionthsOfAKilogram = 45_359_237

  private let storedThousandths: Int32
  /// Kilograms or pounds, never stones.
  public let unit: WeightUnit

  /// With `.stones`, the thousandths are of a pound.
  public init(thousandths: Int, of unit: WeightUnit) throws(InputError) {
    let kilograms = Double(thousandths) / 1000 * unit.kilogramsPerStoredUnit
    guard Self.kilogramLimits.contains(kilograms) else { throw .weightOutOfRange(suggestion: nil) }
    storedThousandths = Int32(thousandths)
    self.unit = unit.storedUnit
  }

  public var thousandths: Int { Int(storedThousandths) }

  public var kilograms: Double {
    // One division of exact integers gives the nearest double to the true value.
    unit == .kilograms
      ? Double(thousandths) / 1000
      : Double(thousandths * Self.poundInHundredMillionthsOfAKilogram) / 1e11
  }

  /// The weight with its unit, such as `80.95 kg` or `12 st 11.0 lb`, whatever the locale.
  public func formatted(in unit: WeightUnit) -> String {
    let figure =
      unit == self.unit
      ? Figure(thousandths: thousandths, unit: unit)
      : Figure(kilograms: kilograms, in: unit, step: Figure.tenth)
    guard unit == .stones else { return "\(figure.digits()) \(unit.rawValue)" }
    let (stones, pounds) = figure.stonesAndPounds
    return "\(stones) st \(pounds.digits()) lb"
  }

  /// The figure to show. It is as typed in the weight's own unit, and rounded in any other.
  package func figure(in unit: WeightUnit) -> Figure {
    let isFine = Figure.isFine(bodyKilograms: kilograms, in: unit)
    // A small weight is in pounds and ounces, also for someone who counts in stones.
    guard self.unit == (isFine ? unit.storedUnit : unit) else {
      return Figure(kilograms: kilograms, in: unit)
    }
    return Figure(thousandths: thousandths, unit: unit, isFine: isFine)
  }
}
