import CGLib
import HealthBeatModel

/// The computer's clocks.
package enum SystemClock {
  private static let microsecondsPerSecond: Int64 = 1_000_000

  /// The microseconds since the start of 1970 in UTC.
  package static var microseconds: Int64 { Int64(g_get_real_time()) }

  /// The date and time in the computer's zone.
  package static var now: Moment {
    Zone.local.moment(unixSeconds: Int(microseconds / microsecondsPerSecond))
  }

  package static var today: LocalDate { now.date }

  /// A count of seconds that never goes back, even if the clock is set. Use it for durations.
  package static var uptime: Double {
    Double(g_get_monotonic_time()) / Double(microsecondsPerSecond)
  }
}
