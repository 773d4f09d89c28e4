import CGLib
import HealthBeatModel

/// How the user's locale writes and measures things.
package struct Conventions: Sendable {
  package enum DateOrder: Sendable { case dayFirst, monthFirst, yearFirst }

  /// Read once, after `Product.startUp()`.
  package static let current = Conventions()

  package let decimalMark = utf8(hb_locale_decimal_mark()) ?? "."
  package let thousandsMark = utf8(hb_locale_thousands_mark()) ?? ""
  package let weightUnit: WeightUnit = hb_locale_uses_us_units() != 0 ? .pounds : .kilograms
  package let usesLetterPaper = hb_locale_uses_letter_paper() != 0
  /// 1 for Monday to 7 for Sunday.
  package let firstWeekday = Int(hb_locale_first_weekday())
  package let dateOrder: DateOrder
  /// What stands between the numbers of a date.
  package let dateSeparator: Character
  package let usesTwelveHours: Bool

  private init() {
    let date = Self.utf8(hb_locale_date_pattern()) ?? ""
    switch Self.fields(of: date).first {
    case "m", "b", "D": dateOrder = .monthFirst
    case "d", "e": dateOrder = .dayFirst
    default: dateOrder = .yearFirst
    }
    dateSeparator = date.first { "./-".contains($0) } ?? "/"
    let time = Self.fields(of: Self.utf8(hb_locale_time_pattern()) ?? "")
    usesTwelveHours = time.contains { "rIl".contains($0) }
  }

  /// The letters that name a strftime pattern's fields.
  private static func fields(of pattern: String) -> [Character] {
    pattern.split(separator: "%").compactMap { $0.first { $0.isASCII && $0.isLetter && $0 != "O" } }
  }

  private static func utf8(_ text: UnsafePointer<CChar>?) -> String? {
    String(taking: g_locale_to_utf8(text, -1, nil, nil, nil))
  }
}

extension Int {
  /// With the locale's mark between thousands.
  package var text: String {
    guard self >= 1000 else { return String(self) }
    return (self / 1000).text + Conventions.current.thousandsMark + padded(self % 1000, to: 3)
  }
}
