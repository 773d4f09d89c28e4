/// When a weigh-in happened, by the clock on the wall there and then. Travel does not move it.
public struct Moment: Hashable, Sendable {
  public var date: LocalDate
  public var time: LocalTime?
  /// Kept for the record. It plays no part in the order of entries.
  public var utcOffset: UTCOffset?

  public init(date: LocalDate, time: LocalTime? = nil, utcOffset: UTCOffset? = nil) {
    (self.date, self.time, self.utcOffset) = (date, time, utcOffset)
  }

  /// What a clock with this offset shows at an instant.
  package init(unixSeconds: Int, utcOffset: UTCOffset?) {
    let local = unixSeconds + (utcOffset?.minutes ?? 0) * 60
    let second = (local % 86_400 + 86_400) % 86_400
    self.init(
      date: LocalDate(dayNumber: (local - second) / 86_400), time: LocalTime(secondOfDay: second),
      utcOffset: utcOffset)
  }

  /// The instant, taking a missing time as midnight and a missing offset as UTC.
  package var unixSeconds: Int {
    date.dayNumber * 86_400 + (time?.secondOfDay ?? 0) - (utcOffset?.minutes ?? 0) * 60
  }

  /// Orders by date, then by time with none first.
  package var sortKey: Int { date.dayNumber * 86_401 + (time?.secondOfDay ?? -1) + 1 }

  /// Refuses a date before 1900 or after tomorrow.
  public func checked(today: LocalDate) throws(InputError) -> Moment {
    guard date >= .earliest, date <= today + 1 else { throw .dateOutOfRange }
    return self
  }
}
