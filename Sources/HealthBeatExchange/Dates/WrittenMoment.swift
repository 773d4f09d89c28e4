import HealthBeatModel

/// A date as a file writes it, with its time of day if it has one.
struct WrittenMoment: Equatable, Sendable {
  var date: WrittenDate
  /// The time of day. Nil if the file gives only a date.
  var clock: WrittenTime?
  /// The offset of the person's local time, if the file gives it beside a time in UTC.
  var localOffset: UTCOffset?

  /// Whether this is a time in UTC with no local offset, so that it has to be converted to the
  /// computer's time zone.
  var needsLocalZone: Bool { clock?.zone == .utc && localOffset == nil }

  /// Returns the moment as the file states it, which is the same on every computer. `day` is `date`
  /// once the order of its day, month and year has been decided.
  func asStated(on day: LocalDate) -> Moment {
    guard let clock else { return Moment(date: day) }
    switch clock.zone {
    case .unstated:
      return Moment(date: day, time: clock.time)
    case .offset(let offset):
      return Moment(date: day, time: clock.time, utcOffset: offset)
    case .utc:
      let inUTC = Moment(date: day, time: clock.time, utcOffset: UTCOffset(minutes: 0))
      guard let localOffset else { return inUTC }
      return Moment(unixSeconds: inUTC.unixSeconds, utcOffset: localOffset)
    }
  }
}
