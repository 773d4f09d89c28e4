import HealthBeatModel
import Platform

/// A date as a file writes it: three numbers, whose order and century may not be known yet.
struct WrittenDate: Hashable, Sendable {
  /// A two-digit year is in this century if that puts it at most this far ahead. So a mistyped year
  /// is refused as a future date, and is not moved back a hundred years.
  private static let yearsAhead = 10
  /// Stands in for the present year where dates are only checked or compared with each other.
  private static let referenceYear = 2050
  /// Stands in for a missing year where dates are only checked or compared. It has a 29 February.
  static let leapYear = 2024
  /// The third number of a date that was written without its year.
  private static let missingYear: Int16 = -1

  // The numbers are small integers, because an import may hold a million dates.
  private let first: Int16
  private let second: Int16
  private let third: Int16
  /// It is nil if the date does not show its order, so that the rest of the file must.
  let order: DateOrder?

  init(_ date: LocalDate) {
    first = Int16(clamping: date.year)
    second = Int16(date.month)
    third = Int16(date.day)
    order = .yearFirst
  }

  /// Returns nil if the numbers are not a date in `order`, or in any order if that is nil.
  init?(_ first: Int, _ second: Int, _ third: Int, order: DateOrder?) {
    self.first = Int16(clamping: first)
    self.second = Int16(clamping: second)
    self.third = Int16(clamping: third)
    self.order = order
    guard isValid(in: .dayFirst) || isValid(in: .monthFirst) || isValid(in: .yearFirst) else {
      return nil
    }
  }

  /// A day and a month with no year. Returns nil if no year has such a day.
  init?(withoutYear first: Int, _ second: Int, order: DateOrder?) {
    self.init(first, second, Int(Self.missingYear), order: order)
  }

  var lacksYear: Bool { third == Self.missingYear }

  /// Completes a date that lacks its year. Returns nil if that year has no such day.
  func inYear(_ year: Int) -> WrittenDate? {
    year < 0 ? nil : WrittenDate(Int(first), Int(second), year, order: order)
  }

  /// Returns the day, or nil if there is no such day. `fileOrder` applies if `order` is nil.
  func date(in fileOrder: DateOrder, thisYear: Int) -> LocalDate? {
    func date(year: Int16, month: Int16, day: Int16) -> LocalDate? {
      let fullYear = Self.fullYear(Int(year), thisYear: thisYear)
      return LocalDate(year: fullYear, month: Int(month), day: Int(day))
    }
    guard !lacksYear else { return nil }
    switch order ?? fileOrder {
    case .dayFirst: return date(year: third, month: second, day: first)
    case .monthFirst: return date(year: third, month: first, day: second)
    case .yearFirst: return date(year: first, month: second, day: third)
    }
  }

  /// Returns the day without knowing the present year. A two-digit year may get the wrong century.
  func approximateDate(in fileOrder: DateOrder) -> LocalDate? {
    let complete = lacksYear ? inYear(Self.leapYear) : self
    return complete?.date(in: fileOrder, thisYear: Self.referenceYear)
  }

  /// The numbers in the file's own order, for a message.
  var text: String {
    let numbers = (lacksYear ? [first, second] : [first, second, third]).map {
      padded(Int($0), to: 2)
    }
    return numbers.joined(separator: order == .yearFirst ? "-" : "/")
  }

  private func isValid(in fileOrder: DateOrder) -> Bool { approximateDate(in: fileOrder) != nil }

  private static func fullYear(_ year: Int, thisYear: Int) -> Int {
    guard year < 100 else { return year }
    return 2000 + year <= thisYear + yearsAhead ? 2000 + year : 1900 + year
  }
}
