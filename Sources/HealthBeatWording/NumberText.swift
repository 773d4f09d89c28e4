import HealthBeatModel
import Platform

// Figures as the user's locale writes them.

extension Double {
  /// Rounded to one decimal.
  package var tenthsText: String {
    let rounded = roundedThousandths(self, step: Figure.tenth)
    return decimalText(thousandths: rounded, decimals: 1, mark: Conventions.current.decimalMark)
  }

  /// A percentage rounded to one decimal.
  package var percentText: String { tr("{number}%", tenthsText) }

  /// A change in percent, rounded to one decimal, such as `−7.3%`.
  package var signedPercentText: String {
    plusOrMinus(forChange: roundedThousandths(self, step: Figure.tenth)) + abs(self).percentText
  }
}

/// A plus or a true minus sign, or nothing for no change.
private func plusOrMinus(forChange change: Int) -> String {
  guard change != 0 else { return "" }
  return change < 0 ? "−" : "+"
}

extension Int {
  /// A whole percentage.
  package var percentText: String { tr("{number}%", text) }
}

extension Figure {
  private static let gramsPerKilogram = 1000

  /// The number without its unit, such as `81.4`. Stones are given as pounds.
  package var number: String {
    digits(decimals: isFine && unit == .kilograms ? 3 : 1, mark: Conventions.current.decimalMark)
  }

  /// `81.4 kg` or `12 st 11.0 lb`, and for a small body `3.290 kg` or `7 lb 4 oz`.
  package var text: String {
    if isInOunces { return "\(poundsAndOunces.pounds) lb \(ouncesNumber) oz" }
    guard unit == .stones else { return "\(number) \(unit.rawValue)" }
    return "\(stonesAndPounds.stones) st \(stonesAndPounds.pounds.text)"
  }

  /// The size of a difference, such as `0.2 kg`, `190 g` or `6 oz`. Stones are given as pounds.
  package var magnitudeText: String {
    var size = magnitude
    size.unit = unit.storedUnit
    if size.isInOunces, size.poundsAndOunces.pounds == 0 { return "\(size.ouncesNumber) oz" }
    if isFine, unit == .kilograms, size.thousandths < Self.gramsPerKilogram {
      return "\(size.thousandths) g"
    }
    return size.text
  }

  /// A difference, such as `−0.2 kg`.
  package var signedText: String { plusOrMinus(forChange: thousandths) + magnitudeText }

  /// A difference without its unit, such as `−0.2`, to show beside a weight that has the unit. A
  /// difference in grams or ounces keeps its unit.
  package var signedNumber: String {
    isFine ? signedText : plusOrMinus(forChange: thousandths) + magnitude.number
  }

  /// A change in a week, such as `−0.5 kg a week`.
  package var weeklyText: String { tr("{change} a week", signedText) }

  /// This difference as a share of the weight that it started from, such as `−7.3%`.
  package func signedPercentText(of start: Figure) -> String {
    (100 * Double(thousandths) / Double(max(1, start.thousandths))).signedPercentText
  }

  /// The weight with its unit in words, for a screen reader.
  package var spokenText: String {
    if isInOunces {
      return tr("{pounds} pounds {ounces} ounces", poundsAndOunces.pounds.text, ouncesNumber)
    }
    return switch unit {
    case .kilograms: tr("{number} kilograms", number)
    case .pounds: tr("{number} pounds", number)
    case .stones:
      tr(
        "{stones} stone {pounds} pounds", stonesAndPounds.stones.text, stonesAndPounds.pounds.number
      )
    }
  }

  /// Whether the text has two numbers: stones and pounds, or pounds and ounces.
  package var hasTwoParts: Bool { unit == .stones || isInOunces }

  private var isInOunces: Bool { isFine && unit != .kilograms }

  private var ouncesNumber: String {
    decimalText(
      thousandths: poundsAndOunces.ounceThousandths, mark: Conventions.current.decimalMark)
  }
}

extension Weight {
  package func text(in unit: WeightUnit) -> String { figure(in: unit).text }
}

extension BodyFat {
  /// As it was typed, without the percent sign.
  package var number: String {
    decimalText(thousandths: thousandths, decimals: 1, mark: Conventions.current.decimalMark)
  }

  package var text: String { tr("{number}%", number) }
}

extension Height {
  package var text: String {
    description.split(separator: ".").joined(separator: Conventions.current.decimalMark)
  }
}

extension Goal {
  /// `75.0 kg` or `74.0 kg – 76.0 kg`.
  package func text(in unit: WeightUnit) -> String {
    isBand ? "\(low.text(in: unit)) – \(high.text(in: unit))" : low.text(in: unit)
  }
}
