import HealthBeatModel
import Platform

/// Gives years to the dates that were written without one. The earliest is in the first year, and
/// the year moves on each time the dates start again from January.
struct MissingYears {
  /// A date that is at most this many days before the one above it is only out of order.
  private static let greatestStepBack = 31
  private static let daysInLeapYear = 366

  /// How far one person's dates in one file have come.
  private struct Position {
    var year: Int
    /// The last date, as it falls in `WrittenDate.leapYear`.
    var day: LocalDate?

    mutating func move(to next: LocalDate) {
      let step = next - (day ?? next)
      if step < -greatestStepBack { year += 1 }
      if step >= daysInLeapYear - greatestStepBack { year -= 1 }
      day = next
    }
  }

  private let firstYear: Int
  /// The file of the last table. A sheet for each month continues the one before it.
  private var file = ""
  private var positionsByPerson: [String?: Position] = [:]
  /// The latest date that took its year from `firstYear`.
  private(set) var latestDate: LocalDate?

  init(firstYear: Int) { self.firstYear = firstYear }

  /// Call it for the tables in their order.
  mutating func supply(to table: inout ParsedTable, order: DateOrder) {
    guard table.lacksYears else { return }
    if table.statedYear != nil || table.wholeFile != file { positionsByPerson = [:] }
    file = table.wholeFile
    let start = Position(year: table.statedYear ?? firstYear)

    var days = table.rows.enumerated().compactMap { index, row in
      let date = row.moment.date
      return date.lacksYear ? date.approximateDate(in: order).map { (index: index, day: $0) } : nil
    }
    if Self.isNewestFirst(days.map(\.day)) { days.reverse() }
    for (index, day) in days {
      let row = table.rows[index]
      var position = positionsByPerson[row.person] ?? start
      position.move(to: day)
      positionsByPerson[row.person] = position
      guard let date = row.moment.date.inYear(position.year) else { continue }
      table.rows[index].moment.date = date
      if table.statedYear == nil, let day = date.approximateDate(in: order) {
        latestDate = max(latestDate ?? day, day)
      }
    }
  }

  /// Whether the shorter way round the calendar from one row to the next is mostly backwards.
  private static func isNewestFirst(_ days: [LocalDate]) -> Bool {
    let steps = zip(days, days.dropFirst()).map { ($1 - $0 + daysInLeapYear) % daysInLeapYear }
    return steps.count { $0 > daysInLeapYear / 2 } * 2 > steps.count { $0 > 0 }
  }
}

/// Returns the year in a sheet's name or a title such as `Weight 2024`, if that is its only number.
func year(statedIn title: String) -> Int? {
  let numbers = DateToken.split(title)?.filter(\.isNumber) ?? []
  guard numbers.count == 1, let year = numbers.first?.value, (1900..<2100).contains(year) else {
    return nil
  }
  let heading = ColumnHeading(title)
  return heading.has(.derived) || heading.has(.birth) || heading.has(.bookkeeping) ? nil : year
}
