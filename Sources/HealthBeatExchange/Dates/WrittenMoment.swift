import HealthBeatModel
import Platform

/// A date as a file writes it, with its time of day if it has one.
struct WrittenMoment: Equatable, Sendable {
  var date: WrittenDate
  /// The time of day. Nil if the file gives only a date.
  var clock: WrittenTime?
  /// The offset of the person's local time, if the file gives it beside a time in UTC.
  var localOffset: UTCOffset?
  /// Whether the time is a midnight in UTC that stands for no time at all. It still counts towards
  /// the entry's id, which is thus the same as release 1.0 gave it.
  var meansWholeDay = false

  /// Returns the moment for the diary. A time in UTC with no local offset is moved to `zone`.
  func local(on day: LocalDate, in zone: Zone) -> Moment {
    if meansWholeDay { return Moment(date: day) }
    let stated = asStated(on: day)
    let needsLocalZone = clock?.zone == .utc && localOffset == nil
    return needsLocalZone ? zone.moment(unixSeconds: stated.unixSeconds) : stated
  }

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
