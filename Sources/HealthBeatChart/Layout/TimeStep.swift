import HealthBeatModel
import HealthBeatWording
import Platform

/// The time between two major lines of the chart's grid.
enum TimeStep {
  case days(Int)
  case months(Int)

  static let shortestFirst: [TimeStep] =
    [1, 2, 7].map(days) + [1, 2, 3, 6].map(months) + [1, 2, 5, 10, 20, 50].map(years)
  static let century = years(100)

  private static let monthsPerYear = 12
  private static let averageDaysPerMonth = 30.44
  /// Day 0 is 1 January 1970, a Thursday.
  private static let dayNumberOfASunday = 3

  private static func years(_ count: Int) -> TimeStep { .months(count * monthsPerYear) }

  var averageDays: Double {
    switch self {
    case .days(let count): Double(count)
    case .months(let count): Double(count) * Self.averageDaysPerMonth
    }
  }

  var isShorterThanAYear: Bool {
    switch self {
    case .days: true
    case .months(let count): count < Self.monthsPerYear
    }
  }

  /// The numbers of parts that the step divides into naturally: whole hours for a day or two, days
  /// or half days for a week, and whole quarters of a month for anything longer.
  var preferredDivisions: [Int] {
    switch self {
    case .days(1), .days(2): [2, 3, 4, 6, 8, 12, 24]
    case .days: [7, 14]
    case .months(let count): (1...12).filter { (4 * count).isMultiple(of: $0) }
    }
  }

  /// Returns the dates on which a step begins, from before a range of day numbers until after it.
  func boundaries(around period: ClosedRange<Double>) -> [LocalDate] {
    let firstDay = Int(period.lowerBound.rounded(.down))
    let lastDay = Int(period.upperBound.rounded(.up))
    switch self {
    case .days(let count):
      // Weekdays are numbered from 1 for Monday.
      let aWeekStart = Self.dayNumberOfASunday + Conventions.current.firstWeekday
      return Self.steps(of: count, covering: firstDay...lastDay, alignedTo: aWeekStart)
        .map { LocalDate(dayNumber: $0) }
    case .months(let count):
      // A month's index counts from January of the year 0.
      let firstMonth = LocalDate(dayNumber: firstDay).calendarMonth.index
      let lastMonth = LocalDate(dayNumber: lastDay).calendarMonth.index
      return Self.steps(of: count, covering: firstMonth...lastMonth, alignedTo: 0)
        .map { CalendarMonth(year: 0, month: $0 + 1).firstDay }
    }
  }

  /// Among months, January is labelled with its year in place of its name.
  func isLabelledWithYear(_ date: LocalDate) -> Bool {
    switch self {
    case .days: false
    case .months: date.month == 1
    }
  }

  /// Returns the label of the line on a date.
  func text(for date: LocalDate, withYear: Bool = false) -> String {
    if case .days = self { return withYear ? date.text : date.dayAndMonthText }
    if !isShorterThanAYear || isLabelledWithYear(date) { return String(date.year) }
    return withYear ? date.calendarMonth.shortText : date.calendarMonth.shortName
  }

  /// Returns numbers that are `size` apart and a whole number of steps from `anchor`. The first is
  /// at or before the start of the range, and the last is after its end.
  private static func steps(of size: Int, covering range: ClosedRange<Int>, alignedTo anchor: Int)
    -> StrideThrough<Int>
  {
    let remainder = (range.lowerBound - anchor) % size
    let distancePastStep = remainder < 0 ? remainder + size : remainder
    return stride(
      from: range.lowerBound - distancePastStep, through: range.upperBound + size, by: size)
  }
}
