import HealthBeatModel
import Platform

/// A date as a file has it: three numbers, whose order and century may be open.
struct WrittenDate: Equatable, Sendable {
  private let first: Int16
  private let second: Int16
  private let third: Int16
  /// None where the rest of the file must tell.
  private(set) var order: DateOrder?

  init(_ date: LocalDate) {
    (first, second, third) = (Int16(clamping: date.year), Int16(date.month), Int16(date.day))
    order = .yearFirst
  }

  /// Fails where no order makes a date of the numbers.
  init?(_ first: Int, _ second: Int, _ third: Int, order: DateOrder?) {
    (self.first, self.second) = (Int16(clamping: first), Int16(clamping: second))
    (self.third, self.order) = (Int16(clamping: third), order)
    guard fits(.dayFirst) || fits(.monthFirst) || fits(.yearFirst) else { return nil }
  }

  /// A year of two digits is the latest that is at most ten years off, so that a slip of the
  /// finger is refused as a future date and not sent back a century.
  func date(in fileOrder: DateOrder, thisYear: Int) -> LocalDate? {
    var (year, month, day) =
      switch order ?? fileOrder {
      case .dayFirst: (Int(third), Int(second), Int(first))
      case .monthFirst: (Int(third), Int(first), Int(second))
      case .yearFirst: (Int(first), Int(second), Int(third))
      }
    if year < 100 { year += 2000 + year <= thisYear + 10 ? 2000 : 1900 }
    return LocalDate(year: year, month: month, day: day)
  }

  /// The day in some order, in a century that is good enough to compare dates.
  func roughDate(in order: DateOrder) -> LocalDate? { date(in: order, thisYear: 2050) }

  func fits(_ order: DateOrder) -> Bool { roughDate(in: order) != nil }

  var text: String {
    [first, second, third].map { padded(Int($0), to: 2) }.joined(
      separator: order == .yearFirst ? "-" : "/")
  }
}

/// A time of day as a file has it.
struct WrittenTime: Equatable, Sendable {
  enum Zone: Equatable, Sendable {
    case unstated
    /// An instant, to be shown in the computer's zone.
    case utc
    case offset(UTCOffset)
  }

  var time: LocalTime
  var zone = Zone.unstated
}

struct WrittenMoment: Equatable, Sendable {
  var date: WrittenDate
  var clock: WrittenTime?
  /// The wall clock's offset, where the file gives it beside a time in UTC.
  var shift: UTCOffset?

  init(date: WrittenDate, clock: WrittenTime? = nil) { (self.date, self.clock) = (date, clock) }

  init(_ moment: Moment, zone: WrittenTime.Zone) {
    self.init(
      date: WrittenDate(moment.date), clock: moment.time.map { WrittenTime(time: $0, zone: zone) })
  }

  /// The moment as the file states it, which is the same on every computer.
  func stated(on day: LocalDate) -> Moment {
    switch clock?.zone {
    case .utc where shift != nil:
      Moment(unixSeconds: Moment(date: day, time: clock?.time).unixSeconds, utcOffset: shift)
    case .utc: Moment(date: day, time: clock?.time, utcOffset: UTCOffset(minutes: 0))
    case .offset(let offset): Moment(date: day, time: clock?.time, utcOffset: offset)
    case .unstated, nil: Moment(date: day, time: clock?.time)
    }
  }
}
