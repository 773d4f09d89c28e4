import HealthBeatModel

/// A copy of the diary that was taken without being asked for. Its file's name says all that is
/// known of it, as in `000042_2026-03-01_07-30-00_daily_3650.sqlite`.
package struct Snapshot: Hashable, Sendable {
  /// Why it was taken. The raw values are stored.
  package enum Reason: String, Sendable {
    /// After the day's first change.
    case daily
    /// After an import.
    case imported
    /// Before an import, a restore, an upgrade of the format, or a sync round that joins another
    /// diary or removes many entries.
    case `import`, restore, migration, sync
  }

  static let suffix = "sqlite"

  /// The start of the file's name, which says which computer wrote it. It is used only in a folder
  /// that several computers may share, and is nil elsewhere.
  let owner: String?
  /// Counts up, so that the order survives a wrong clock.
  let number: Int
  /// When it was taken, by the local clock.
  package let moment: Moment
  package let reason: Reason
  package let entryCount: Int
  let folder: String

  package var path: String { "\(folder)/\(name)" }

  private var name: String {
    let time = (moment.time?.description ?? "").split(separator: ":").joined(separator: "-")
    let parts = [
      owner, padded(number, to: 6), "\(moment.date)", time, reason.rawValue, "\(entryCount)",
    ]
    return parts.compactMap { $0 }.joined(separator: "_") + "." + Self.suffix
  }
}

extension Snapshot {
  /// Returns nil unless `name` is exactly the name of a snapshot.
  init?(name: String, in folder: String) {
    var parts = name.dropLast(Self.suffix.count + 1).split(separator: "_").map(String.init)
    guard let entryCount = parts.popLast().flatMap({ Int($0) }),
      let reason = parts.popLast().flatMap(Reason.init),
      let timeParts = parts.popLast()?.split(separator: "-"),
      let time = LocalTime(iso: timeParts.joined(separator: ":")),
      let date = parts.popLast().flatMap({ LocalDate(iso: $0) }),
      let number = parts.popLast().flatMap({ digitsValue($0.utf8) })
    else { return nil }
    self.init(
      owner: parts.popLast(), number: number, moment: Moment(date: date, time: time),
      reason: reason, entryCount: entryCount, folder: folder)
    guard self.name == name else { return nil }
  }
}
