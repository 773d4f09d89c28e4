/// When a weigh-in happened, by the clock on the wall there and then. Travel does not move it.
public struct Moment: Hashable, Sendable {
  public var date: LocalDate
  public var time: LocalTime?
  /// The offset is kept for the record. It plays no part in the order of entries.
  public var utcOffset: UTCOffset?

  public init(date: LocalDate, time: LocalTime? = nil, utcOffset: UTCOffset? = nil) {
    self.date = date
    self.time = time
    self.utcOffset = utcOffset
  }

  /// What a clock with this offset shows at an instant.
  package init(unixSeconds: Int, utcOffset: UTCOffset?) {
    let secondsPerDay = LocalTime.secondsPerDay
    let localSeconds = unixSeconds + (utcOffset?.minutes ?? 0) * 60
    // Before 1970 the first remainder is negative.
    let secondOfDay = (localSeconds % secondsPerDay + secondsPerDay) % secondsPerDay
    self.init(
      date: LocalDate(dayNumber: (localSeconds - secondOfDay) / secondsPerDay),
      time: LocalTime(secondOfDay: secondOfDay), utcOffset: utcOffset)
  }

  /// The instant, taking a missing time as midnight and a missing offset as UTC.
  package var unixSeconds: Int {
    let localSeconds = date.dayNumber * LocalTime.secondsPerDay + (time?.secondOfDay ?? 0)
    return localSeconds - (utcOffset?.minutes ?? 0) * 60
  }

  /// A number that orders moments by date and then by time. One without a time comes first.
  package var sortKey: Int {
    let placeInDay = time.map { $0.secondOfDay + 1 } ?? 0
    return date.dayNumber * (LocalTime.secondsPerDay + 1) + placeInDay
  }

  /// Refuses a date before 1900 or after tomorrow.
  public func checked(today: LocalDate) throws(InputError) -> Moment {
    guard date >= .earliest, date <= today + 1 else { throw .dateOutOfRange }
    return self
  }
}
