import CGLib
import HealthBeatModel

/// How the user's locale writes and measures things.
package struct Conventions: Sendable {
  /// The locale is read on first use, which must come after `Product.startUp()`.
  package static let current = Conventions()

  package let decimalMark = String(localeText: hb_locale_decimal_mark()) ?? "."
  package let thousandsMark = String(localeText: hb_locale_thousands_mark()) ?? ""
  package let weightUnit: WeightUnit = hb_locale_uses_us_units() != 0 ? .pounds : .kilograms
  package let usesLetterPaper = hb_locale_uses_letter_paper() != 0
  /// The day on which a week starts, from 1 for Monday to 7 for Sunday.
  package let firstWeekday = Int(hb_locale_first_weekday())
  package let dateOrder: DateOrder
  /// The character between the numbers of a date.
  package let dateSeparator: Character
  /// Whether times are written with AM and PM.
  package let usesTwelveHours: Bool

  private init() {
    let datePattern = String(localeText: hb_locale_date_pattern()) ?? ""
    switch Self.conversionLetters(in: datePattern).first {
    case "m", "b", "D": dateOrder = .monthFirst
    case "d", "e": dateOrder = .dayFirst
    default: dateOrder = .yearFirst
    }
    dateSeparator = datePattern.first { "./-".contains($0) } ?? "/"

    let timePattern = String(localeText: hb_locale_time_pattern()) ?? ""
    let twelveHourLetters = "rIl"
    usesTwelveHours = Self.conversionLetters(in: timePattern).contains {
      twelveHourLetters.contains($0)
    }
  }

  /// Returns the letter of each conversion in a strftime pattern: d, m and Y for `%d.%m.%Y`. An `O`
  /// only asks for the locale's own digits, so it is passed over.
  private static func conversionLetters(in pattern: String) -> [Character] {
    pattern.split(separator: "%").compactMap { conversion in
      conversion.first { $0.isASCII && $0.isLetter && $0 != "O" }
    }
  }
}

extension String {
  /// Copies a C string that is in the locale's encoding.
  fileprivate init?(localeText: UnsafePointer<CChar>?) {
    self.init(taking: g_locale_to_utf8(localeText, -1, nil, nil, nil))
  }
}

extension Int {
  /// The number with the locale's mark between thousands, such as `1,000`.
  package var text: String {
    guard self >= 1000 else { return String(self) }
    return (self / 1000).text + Conventions.current.thousandsMark + padded(self % 1000, to: 3)
  }
}
