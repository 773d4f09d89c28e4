import HealthBeatModel
import Platform

// The rules for a weigh-in that a person is typing into a form.

extension Diary {
  /// Returns why the user should be asked whether the weight is right, or nil if there is no need.
  /// An edit that leaves the weight of `original` as it was is never questioned.
  package func reasonToQuestion(_ weighIn: WeighIn, replacing original: Entry?) -> TypoSuspicion? {
    guard weighIn.weight != original?.weight else { return nil }
    return typoSuspicion(about: weighIn, replacing: original)
  }
}

extension Moment {
  /// Returns this moment with another date or time. A new time on the same date keeps the UTC
  /// offset, so that correcting a weigh-in made abroad does not move it to the home time zone. Any
  /// other change takes the offset of `zone`.
  package func corrected(date newDate: LocalDate, time newTime: LocalTime?, in zone: Zone) -> Moment
  {
    let keepsOffset = newDate == date && (newTime == time || (newTime != nil && utcOffset != nil))
    guard keepsOffset else { return zone.moment(date: newDate, time: newTime) }
    return Moment(date: newDate, time: newTime, utcOffset: utcOffset)
  }
}
