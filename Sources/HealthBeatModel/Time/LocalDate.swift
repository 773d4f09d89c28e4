/// A day in the Gregorian calendar, in no time zone.
public struct LocalDate: Hashable, Strideable, Sendable, CustomStringConvertible {
  /// 1 January 1900, the first day that an entry may have.
  public static let earliest = LocalDate(dayNumber: -25_567)

  /// Day number 0, 1 January 1970, was a Thursday, which is this many days after a Monday.
  private static let daysFromMondayToDayZero = 3
  /// The calendar repeats after 400 years, which have this many months and this many days.
  private static let monthsPerCycle = 4800
  private static let daysPerCycle = 146_097
  private static let daysInShortestMonth = 28

  private let days: Int32

  /// `dayNumber` counts the days since 1 January 1970.
  public init(dayNumber: Int) { days = Int32(clamping: dayNumber) }

  /// Returns nil for a day that the calendar lacks, and outside the years 1 to 9999.
  public init?(year: Int, month: Int, day: Int) {
    guard (1...9999).contains(year), (1...12).contains(month) else { return nil }
    let month = CalendarMonth(year: year, month: month)
    guard day >= 1, day <= Self.daysInShortestMonth || day <= month.dayCount else { return nil }
    self = month.firstDay + (day - 1)
  }

  /// Reads `2026-03-01`.
  public init?(iso text: some StringProtocol) {
    let bytes = Array(text.utf8)
    guard bytes.firstIndex(of: UInt8(ascii: "-")) == 4,
      case (let year, let month, let day?)? = digitGroups(bytes, separator: "-")
    else { return nil }
    self.init(year: year, month: month, day: day)
  }

  public var dayNumber: Int { Int(days) }
  public var year: Int { calendarMonth.year }
  public var month: Int { calendarMonth.month }
  public var day: Int { self - calendarMonth.firstDay + 1 }

  /// 1 for Monday to 7 for Sunday.
  public var weekday: Int {
    let daysSinceMonday = (dayNumber + Self.daysFromMondayToDayZero) % 7
    return (daysSinceMonday < 0 ? daysSinceMonday + 7 : daysSinceMonday) + 1
  }

  public var calendarMonth: CalendarMonth {
    // A guess from the average length of a month is at most one month out.
    let months = dayNumber * Self.monthsPerCycle / Self.daysPerCycle
    let guess = CalendarMonth(year: 1970, month: 1) + months
    if self < guess.firstDay { return guess + -1 }
    return self < (guess + 1).firstDay ? guess : guess + 1
  }

  /// The ISO 8601 form.
  public var description: String {
    let month = calendarMonth
    let day = self - month.firstDay + 1
    return "\(padded(month.year, to: 4))-\(padded(month.month, to: 2))-\(padded(day, to: 2))"
  }

  /// The same day of another month, or that month's last day if it is too short.
  public func adding(months: Int) -> LocalDate {
    let month = calendarMonth + months
    return min(month.firstDay + (day - 1), month.lastDay)
  }

  public func advanced(by days: Int) -> LocalDate { LocalDate(dayNumber: dayNumber + days) }
  public func distance(to other: LocalDate) -> Int { other.dayNumber - dayNumber }

  public static func == (left: LocalDate, right: LocalDate) -> Bool { left.days == right.days }
  public static func < (left: LocalDate, right: LocalDate) -> Bool { left.days < right.days }
  public static func + (date: LocalDate, days: Int) -> LocalDate { date.advanced(by: days) }
  public static func - (date: LocalDate, days: Int) -> LocalDate { date.advanced(by: -days) }
  public static func - (later: LocalDate, earlier: LocalDate) -> Int { earlier.distance(to: later) }
}
