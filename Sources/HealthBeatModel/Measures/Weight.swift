/// A body weight exactly as it was given: whole thousandths of a kilogram or of a pound.
///
/// Two weights are equal when they were given alike. Compare `kilograms` to order them.
public struct Weight: Hashable, Sendable {
  public static let kilogramLimits = 0.5...700.0

  private let count: Int32
  /// Kilograms or pounds, never stones.
  public let unit: WeightUnit

  /// With `.stones`, the thousandths are of a pound.
  public init(thousandths: Int, of unit: WeightUnit) throws(InputError) {
    guard Self.kilogramLimits.contains(Double(thousandths) / 1000 * unit.kilogramsPerStoredUnit)
    else {
      throw .weightOutOfRange(suggestion: nil)
    }
    count = Int32(thousandths)
    self.unit = unit.storedUnit
  }

  public var thousandths: Int { Int(count) }

  public var kilograms: Double {
    // One division of exact integers gives the nearest double to the true value.
    unit == .kilograms ? Double(count) / 1000 : Double(thousandths * 45_359_237) / 1e11
  }

  /// The weight with its unit, such as `80.95 kg` or `12 st 11.0 lb`, whatever the locale.
  public func formatted(in unit: WeightUnit) -> String {
    let figure = figure(in: unit)
    guard unit == .stones else { return "\(figure.digits()) \(unit.rawValue)" }
    let (stones, pounds) = figure.stonesAndPounds
    return "\(stones) st \(pounds.digits()) lb"
  }

  /// The figure to show: as typed in its own unit, and otherwise to one decimal.
  package func figure(in unit: WeightUnit) -> Figure {
    unit == self.unit
      ? Figure(thousandths: thousandths, unit: unit) : Figure(kilograms: kilograms, in: unit)
  }
}

/// A weight, or a difference of weights, rounded as it is shown.
package struct Figure: Hashable, Sendable {
  /// Of the unit's counted unit.
  package var thousandths: Int
  package var unit: WeightUnit

  package init(thousandths: Int, unit: WeightUnit) {
    (self.thousandths, self.unit) = (thousandths, unit)
  }

  package init(kilograms: Double, in unit: WeightUnit, step: Int = 100) {
    self.init(
      thousandths: roundedThousandths(kilograms / unit.kilogramsPerStoredUnit, step: step),
      unit: unit)
  }

  package var stonesAndPounds: (stones: Int, pounds: Figure) {
    (thousandths / 14_000, Figure(thousandths: thousandths % 14_000, unit: .pounds))
  }

  package func digits(decimals: Int = 1, mark: String = ".") -> String {
    decimalText(thousandths: thousandths, decimals: decimals, mark: mark)
  }

  package static func - (later: Figure, earlier: Figure) -> Figure {
    Figure(thousandths: later.thousandths - earlier.thousandths, unit: later.unit)
  }
}
