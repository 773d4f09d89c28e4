import HealthBeatModel
import Platform

// Figures as the user's locale writes them.

extension Double {
  /// Rounded to one decimal.
  package var tenthsText: String {
    let rounded = roundedThousandths(self, step: 100)
    return decimalText(thousandths: rounded, decimals: 1, mark: Conventions.current.decimalMark)
  }

  /// A percentage rounded to one decimal.
  package var percentText: String { tr("{number}%", tenthsText) }
}

extension Figure {
  /// `81.4`. Stones count as pounds.
  package var number: String { digits(mark: Conventions.current.decimalMark) }

  /// `81.4 kg` or `12 st 11.0 lb`.
  package var text: String {
    unit == .stones
      ? "\(stonesAndPounds.stones) st \(stonesAndPounds.pounds.text)" : "\(number) \(unit.rawValue)"
  }

  /// The size of a difference, such as `0.2 kg`. Differences of stones are told in pounds.
  package var magnitudeText: String {
    Figure(thousandths: abs(thousandths), unit: unit.storedUnit).text
  }

  /// A difference, such as `−0.2 kg`.
  package var signedText: String { sign + magnitudeText }

  /// A difference without its unit.
  package var signedNumber: String {
    sign + Figure(thousandths: abs(thousandths), unit: unit).number
  }

  /// The weight with its unit in words, for a screen reader.
  package var spokenText: String {
    switch unit {
    case .kilograms: tr("{number} kilograms", number)
    case .pounds: tr("{number} pounds", number)
    case .stones:
      tr(
        "{stones} stone {pounds} pounds", stonesAndPounds.stones.text, stonesAndPounds.pounds.number
      )
    }
  }

  private var sign: String { thousandths == 0 ? "" : thousandths < 0 ? "−" : "+" }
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
