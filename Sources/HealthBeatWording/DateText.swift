import CGLib
import HealthBeatModel
import Platform

// Dates and times as the user's locale writes them.

extension LocalDate {
  /// `25 Dec 2026`
  package var text: String {
    Conventions.current.dateOrder == .monthFirst
      ? formatted("%b %-d, %Y") : formatted(trc("strftime: 25 Dec 2026", "%-d %b %Y"))
  }

  /// `Friday 25 December 2026`
  package var longText: String {
    Conventions.current.dateOrder == .monthFirst
      ? formatted("%A, %B %-d, %Y")
      : formatted(trc("strftime: Friday 25 December 2026", "%A %-d %B %Y"))
  }

  /// `25 Dec`
  package var dayAndMonthText: String {
    Conventions.current.dateOrder == .monthFirst
      ? formatted("%b %-d") : formatted(trc("strftime: 25 Dec", "%-d %b"))
  }

  /// `Friday`
  package var weekdayName: String { formatted("%A") }

  /// `Fri`
  package var shortWeekdayName: String { formatted("%a") }

  /// `Fri 25`
  package var weekdayAndDayText: String { formatted(trc("strftime: Fri 25", "%a %-d")) }

  /// `25/12/2026`, which `init(typed:today:)` reads back.
  package var numericText: String {
    let day = padded(day, to: 2)
    let month = padded(month, to: 2)
    let year = String(year)
    let separator = String(Conventions.current.dateSeparator)
    return switch Conventions.current.dateOrder {
    case .dayFirst: [day, month, year].joined(separator: separator)
    case .monthFirst: [month, day, year].joined(separator: separator)
    case .yearFirst: description
    }
  }

  /// `Today`, `Yesterday`, or the date.
  package func text(today: LocalDate) -> String {
    switch today - self {
    case 0: tr("Today")
    case 1: tr("Yesterday")
    default: text(omittingYear: today.year)
    }
  }

  /// `25 Dec` for a date in `currentYear`, and `25 Dec 2026` for any other.
  package func text(omittingYear currentYear: Int?) -> String {
    year == currentYear ? dayAndMonthText : text
  }

  /// `pattern` is in the form of strftime.
  fileprivate func formatted(_ pattern: String, at time: LocalTime? = nil) -> String {
    let moment = Moment(date: self, time: time)
    guard let instant = g_date_time_new_from_unix_utc(gint64(moment.unixSeconds)) else {
      return description
    }
    defer { g_date_time_unref(instant) }
    return String(taking: g_date_time_format(instant, pattern)) ?? description
  }
}

extension CalendarMonth {
  /// `December 2026`
  package var text: String { firstDay.formatted(trc("strftime: December 2026", "%OB %Y")) }
  /// `December`
  package var name: String { firstDay.formatted("%OB") }
  /// `Dec`
  package var shortName: String { firstDay.formatted("%Ob") }
  /// `Dec 2026`
  package var shortText: String { firstDay.formatted(trc("strftime: Dec 2026", "%Ob %Y")) }
}

extension LocalTime {
  /// `19:05` or `7:05 PM`
  package var text: String {
    let pattern = Conventions.current.usesTwelveHours ? "%-I:%M %p" : "%H:%M"
    return LocalDate(dayNumber: 0).formatted(pattern, at: self)
  }

  /// The locale's word for this half of the day, such as `PM`. It is empty in many locales.
  var halfOfDayText: String { LocalDate(dayNumber: 0).formatted("%p", at: self) }
}

extension Moment {
  /// `25 Dec 2026, 07:10`
  package var text: String { text(withDate: date.text) }

  /// The date in the caller's words, followed by the time if there is one.
  package func text(withDate dateText: String) -> String {
    time.map { tr("{date}, {time}", dateText, $0.text) } ?? dateText
  }
}
