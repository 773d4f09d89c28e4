import CGLib
import HealthBeatModel

/// A time zone's rules.
package final class Zone: @unchecked Sendable {  // A GTimeZone never changes.
  private let rules: OpaquePointer

  /// The computer's zone as it is set now.
  package static var local: Zone {
    hostZoneFile.flatMap(Zone.init(named:)) ?? Zone(taking: g_time_zone_new_local())
  }

  /// A Flatpak's own zone stays as it was at the launch, which may be weeks ago. Flatpak keeps this
  /// copy of the computer's zone up to date.
  private static let hostZoneFile =
    Sandbox.isFlatpak && environmentValue("TZ") == nil ? "/run/host/monitor/localtime" : nil

  /// Looks up a name such as `Europe/Berlin`. Returns nil if there is no such zone.
  package convenience init?(named name: String) {
    guard let rules = g_time_zone_new_identifier(name) else { return nil }
    self.init(taking: rules)
  }

  private init(taking rules: OpaquePointer) { self.rules = rules }

  deinit { g_time_zone_unref(rules) }

  /// Returns the date and time that this zone's clocks show at an instant.
  package func moment(unixSeconds: Int) -> Moment {
    let interval = g_time_zone_find_interval(rules, G_TIME_TYPE_UNIVERSAL, gint64(unixSeconds))
    return Moment(unixSeconds: unixSeconds, utcOffset: offset(in: interval))
  }

  /// Returns a wall-clock time together with the UTC offset that this zone had then. A date with no
  /// time gets no offset.
  package func moment(date: LocalDate, time: LocalTime?) -> Moment {
    guard let time else { return Moment(date: date) }
    var wallClock = gint64(Moment(date: date, time: time).unixSeconds)
    let interval = g_time_zone_adjust_time(rules, G_TIME_TYPE_STANDARD, &wallClock)
    return Moment(date: date, time: time, utcOffset: offset(in: interval))
  }

  /// An interval is GLib's number for a span of time in which the zone's offset does not change.
  private func offset(in interval: gint) -> UTCOffset? {
    let seconds = Int(g_time_zone_get_offset(rules, max(0, interval)))
    return UTCOffset(minutes: seconds / 60)
  }
}
