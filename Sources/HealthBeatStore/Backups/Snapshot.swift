import HealthBeatModel
import Platform

/// A copy of the diary that was taken without being asked for. Its file's name says all of this,
/// as in `000042_2026-03-01_07-30-00_daily_3650.sqlite`.
package struct Snapshot: Hashable, Sendable {
  /// The raw values are stored.
  package enum Reason: String, Sendable {
    case daily, `import`, restore, migration

    package var text: String {
      switch self {
      case .daily: trc("snapshot", "Daily")
      case .import: tr("Before an import")
      case .restore: tr("Before a restore")
      case .migration: tr("Before an upgrade")
      }
    }
  }

  /// Counts up, so that the order survives a wrong clock.
  let number: Int
  /// By the clock on the wall when it was taken.
  package let moment: Moment
  package let reason: Reason
  package let entryCount: Int
  let folder: String

  package var path: String {
    let time = (moment.time?.description ?? "").split(separator: ":").joined(separator: "-")
    return
      "\(folder)/\(padded(number, to: 6))_\(moment.date)_\(time)_\(reason)_\(entryCount).sqlite"
  }
}

extension Snapshot {
  /// Fails for any name that `path` would not give.
  init?(name: String, in folder: String) {
    let parts = name.split { $0 == "_" || $0 == "." }
    guard parts.count == 6, let number = digitsValue(parts[0].utf8),
      let date = LocalDate(iso: parts[1]),
      let time = LocalTime(iso: parts[2].split(separator: "-").joined(separator: ":")),
      let reason = Reason(rawValue: String(parts[3])), let count = digitsValue(parts[4].utf8)
    else { return nil }
    self.init(
      number: number, moment: Moment(date: date, time: time), reason: reason, entryCount: count,
      folder: folder)
    guard path == "\(folder)/\(name)" else { return nil }
  }
}
