import HealthBeatModel
import Platform

extension Moment {
  /// Parses an ISO 8601 date, with or without a time and a UTC offset. A time with no offset is
  /// taken to be in `zone`. A time marked `Z` is in UTC, and is converted to `zone`.
  init(iso text: String, zone: Zone = .local) throws(InputError) {
    let parts = text.uppercased().split(maxSplits: 1) { $0 == "T" || $0 == " " }
    guard let dateText = parts.first, let date = LocalDate(iso: dateText) else { throw .notADate }
    guard parts.count > 1 else {
      self.init(date: date)
      return
    }
    let timeAndOffset = parts[1].filter { $0 != " " }
    let timeText = timeAndOffset.prefix { !"Z+-".contains($0) }
    let offsetText = timeAndOffset.dropFirst(timeText.count)
    guard let time = LocalTime(iso: timeText) else { throw .notATime }
    if offsetText.isEmpty {
      self = zone.moment(date: date, time: time)
    } else if offsetText == "Z" {
      self = zone.moment(unixSeconds: Moment(date: date, time: time).unixSeconds)
    } else {
      guard let offset = UTCOffset(iso: offsetText) else { throw .notATime }
      self.init(date: date, time: time, utcOffset: offset)
    }
  }
}
