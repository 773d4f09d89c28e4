/// A weight, or a difference of weights, rounded as it is shown.
package struct Figure: Hashable, Sendable {
  /// A body lighter than this is shown to the gram.
  package static let gramsBelowKilograms = 10.0
  /// A body lighter than this is shown in pounds and ounces.
  private static let ouncesBelowPounds = 30.0
  /// A tenth, in thousandths. Other weights that are computed or converted are rounded to this.
  package static let tenth = 100
  private static let hundredth = 10

  /// Thousandths of a kilogram, or of a pound for both pounds and stones.
  package var thousandths: Int
  package var unit: WeightUnit
  /// Whether it belongs to a small body, such as a baby's, and is shown in grams or ounces.
  package var isFine: Bool

  package init(thousandths: Int, unit: WeightUnit, isFine: Bool = false) {
    self.thousandths = thousandths
    self.unit = unit
    self.isFine = isFine
  }

  /// A body's weight, to a tenth of the unit. A small body's is to the gram or the ounce.
  package init(kilograms: Double, in unit: WeightUnit) {
    self.init(change: kilograms, ofBody: kilograms, in: unit)
  }

  /// A weight or a difference, rounded to a multiple of `step` thousandths whatever its size.
  package init(kilograms: Double, in unit: WeightUnit, step: Int) {
    let amount = kilograms / unit.kilogramsPerStoredUnit
    self.init(thousandths: roundedThousandths(amount, step: step), unit: unit)
  }

  /// A difference in kg, rounded as finely as the weight of the body that it belongs to.
  package init(change kilograms: Double, ofBody bodyKilograms: Double, in unit: WeightUnit) {
    let isFine = Self.isFine(bodyKilograms: bodyKilograms, in: unit)
    if isFine, unit != .kilograms {
      let ounces = kilograms / unit.kilogramsPerStoredUnit * Double(WeightUnit.ouncesPerPound)
      self.init(ounces: ounces.rounded(), unit: unit)
    } else {
      self.init(kilograms: kilograms, in: unit, step: isFine ? 1 : Self.tenth)
      self.isFine = isFine
    }
  }

  /// A weekly change, given in kg. It is rounded to hundredths of a kilogram or tenths of a pound,
  /// and to hundredths of a pound if it would otherwise be zero. A small body's is rounded to
  /// thousandths.
  package init(weeklyChange kilograms: Double, ofBody bodyKilograms: Double, in unit: WeightUnit) {
    if Self.isFine(bodyKilograms: bodyKilograms, in: unit) {
      self.init(kilograms: kilograms, in: unit, step: 1)
      isFine = true
    } else {
      self.init(kilograms: kilograms, in: unit, step: Self.tenth)
      if unit == .kilograms || thousandths == 0 {
        self.init(kilograms: kilograms, in: unit, step: Self.hundredth)
      }
    }
  }

  /// A small weight or difference in ounces. `unit` is pounds or stones.
  package init(ounces: Double, unit: WeightUnit) {
    let pounds = ounces / Double(WeightUnit.ouncesPerPound)
    self.init(thousandths: roundedThousandths(pounds), unit: unit, isFine: true)
  }

  /// Whether a body of this weight is shown in grams or ounces.
  package static func isFine(bodyKilograms: Double, in unit: WeightUnit) -> Bool {
    let limit = unit == .kilograms ? gramsBelowKilograms : ouncesBelowPounds
    return bodyKilograms / unit.kilogramsPerStoredUnit < limit
  }

  package var kilograms: Double { Double(thousandths) / 1000 * unit.kilogramsPerStoredUnit }

  /// The same figure without its sign.
  package var magnitude: Figure {
    Figure(thousandths: abs(thousandths), unit: unit, isFine: isFine)
  }

  /// The figure some steps higher, or lower if negative. A step is the least that it is rounded to:
  /// a tenth of the unit, or else a gram or an ounce.
  package func moved(bySteps steps: Int) -> Figure {
    guard isFine, unit != .kilograms else {
      let step = isFine ? 1 : Self.tenth
      return Figure(thousandths: thousandths + steps * step, unit: unit, isFine: isFine)
    }
    let ounces = Double(thousandths * WeightUnit.ouncesPerPound) / 1000
    return Figure(ounces: ounces.rounded() + Double(steps), unit: unit)
  }

  /// A figure in pounds, split into whole stones and the pounds left over.
  package var stonesAndPounds: (stones: Int, pounds: Figure) {
    let (stones, rest) = thousandths.quotientAndRemainder(
      dividingBy: 1000 * WeightUnit.poundsPerStone)
    return (stones, Figure(thousandths: rest, unit: .pounds))
  }

  /// A figure in pounds, split into whole pounds and the ounces left over, to a tenth of an ounce.
  package var poundsAndOunces: (pounds: Int, ounceThousandths: Int) {
    let ounces = Double(thousandths * WeightUnit.ouncesPerPound) / 1000
    let (pounds, rest) = roundedThousandths(ounces, step: Self.tenth).quotientAndRemainder(
      dividingBy: 1000 * WeightUnit.ouncesPerPound)
    return (pounds, rest)
  }

  /// The number alone, with at least `decimals` places.
  package func digits(decimals: Int = 1, mark: String = ".") -> String {
    decimalText(thousandths: thousandths, decimals: decimals, mark: mark)
  }

  /// The difference of two figures as they are shown.
  package static func - (later: Figure, earlier: Figure) -> Figure {
    let thousandths = later.thousandths - earlier.thousandths
    guard later.isFine != earlier.isFine else {
      return Figure(thousandths: thousandths, unit: later.unit, isFine: later.isFine)
    }
    // One figure is less precise than the other, so the difference is rounded to tenths.
    return Figure(
      thousandths: roundedThousandths(Double(thousandths) / 1000, step: tenth), unit: later.unit)
  }
}
