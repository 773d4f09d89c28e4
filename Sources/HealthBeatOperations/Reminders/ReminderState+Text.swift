import HealthBeatModel

// A reminder's state as the computer keeps it, in words such as
// `given=2026-03-01/07:30:00 showing=2026-03-01/2026-03-01 offset=+01:00`.
extension ReminderState {
  /// Times beyond the year 9999 can only come from a damaged file.
  private static let plausibleUnixSeconds = 0...250_000_000_000

  var words: [String] {
    var words = given.map { "given=\($0.date)/\($0.time?.description ?? "")" }
    switch notice {
    case .showing(let day, let since): words.append("showing=\(day)/\(since)")
    case .putOff(let day, let until): words.append("put-off=\(day)/\(until)")
    case nil: break
    }
    if let utcOffset { words.append("offset=\(utcOffset)") }
    return words
  }

  /// Passes over any word that it cannot read.
  init(words: some Sequence<Substring>) {
    var given: [Moment] = []
    var notice: Notice?
    var utcOffset: UTCOffset?
    for word in words {
      let parts = word.split { $0 == "=" || $0 == "/" }
      if parts.count == 2, parts[0] == "offset" { utcOffset = UTCOffset(iso: parts[1]) }
      guard parts.count == 3, let day = LocalDate(iso: parts[1]) else { continue }
      switch parts[0] {
      case "given": given.append(Moment(date: day, time: LocalTime(iso: parts[2])))
      case "showing": notice = LocalDate(iso: parts[2]).map { .showing(day: day, since: $0) }
      case "put-off":
        guard let until = Int(parts[2]), Self.plausibleUnixSeconds.contains(until) else { continue }
        notice = .putOff(day: day, untilUnixSeconds: until)
      default: continue
      }
    }
    self.init(given: given, notice: notice, utcOffset: utcOffset)
  }
}
