/// A month of a particular year.
public struct CalendarMonth: Hashable, Comparable, Sendable {
  /// The days from 1 March of the year 0 to 1 January 1970, which is day number 0.
  private static let daysBeforeDayZero = 719_468

  /// The months since January of the year 0.
  package let index: Int

  /// A month past 12 runs on into the next year.
  public init(year: Int, month: Int) { index = year * 12 + month - 1 }

  public var year: Int { index / 12 }
  /// 1 for January.
  public var month: Int { index % 12 + 1 }
  public var lastDay: LocalDate { (self + 1).firstDay - 1 }
  public var days: ClosedRange<LocalDate> { firstDay...lastDay }
  package var dayCount: Int { (self + 1).firstDay - firstDay }

  public var firstDay: LocalDate {
    // Years are counted from March here. Then the leap day comes last, and the lengths of the
    // months repeat every five, which take 153 days.
    let (years, months) = (index - 2).quotientAndRemainder(dividingBy: 12)
    let leapDays = years / 4 - years / 100 + years / 400
    let daysSinceMarch = (153 * months + 2) / 5
    return LocalDate(dayNumber: years * 365 + leapDays + daysSinceMarch - Self.daysBeforeDayZero)
  }

  public static func + (month: CalendarMonth, count: Int) -> CalendarMonth {
    CalendarMonth(year: 0, month: month.index + count + 1)
  }

  public static func < (left: CalendarMonth, right: CalendarMonth) -> Bool {
    left.index < right.index
  }
}
