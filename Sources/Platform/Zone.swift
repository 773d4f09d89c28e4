import CGLib
import HealthBeatModel

/// A time zone's rules.
package final class Zone: @unchecked Sendable {  // A GTimeZone never changes.
  private let rules: OpaquePointer

  /// The computer's zone as it is set now.
  package static var local: Zone { Zone(taking: g_time_zone_new_local()) }

  /// From a name such as `Europe/Berlin`.
  package convenience init?(named name: String) {
    guard let rules = g_time_zone_new_identifier(name) else { return nil }
    self.init(taking: rules)
  }

  private init(taking rules: OpaquePointer) { self.rules = rules }

  deinit { g_time_zone_unref(rules) }

  /// What this zone's clocks show at an instant.
  package func moment(unixSeconds: Int) -> Moment {
    let interval = g_time_zone_find_interval(rules, G_TIME_TYPE_UNIVERSAL, gint64(unixSeconds))
    return Moment(unixSeconds: unixSeconds, utcOffset: offset(in: interval))
  }

  /// A wall-clock time with the offset that this zone had then. A date alone gets no offset.
  package func moment(date: LocalDate, time: LocalTime?) -> Moment {
    guard let time else { return Moment(date: date) }
    var wallClock = gint64(Moment(date: date, time: time).unixSeconds)
    let interval = g_time_zone_adjust_time(rules, G_TIME_TYPE_STANDARD, &wallClock)
    return Moment(date: date, time: time, utcOffset: offset(in: interval))
  }

  private func offset(in interval: gint) -> UTCOffset? {
    UTCOffset(minutes: Int(g_time_zone_get_offset(rules, max(0, interval))) / 60)
  }
}

/// The computer's clocks.
package enum SystemClock {
  package static var microseconds: Int64 { Int64(g_get_real_time()) }
  package static var now: Moment { Zone.local.moment(unixSeconds: Int(microseconds / 1_000_000)) }
  package static var today: LocalDate { now.date }
  /// Seconds that only ever go forward, for measuring durations.
  package static var uptime: Double { Double(g_get_monotonic_time()) / 1e6 }
}
