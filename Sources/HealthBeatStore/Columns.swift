import HealthBeatModel

/// A revision's values in their stored order: a row of the diary, or a line of a sync file.
protocol Columns {
  func isNull(_ column: Int32) -> Bool
  func int64(_ column: Int32) -> Int64
  func text(_ column: Int32) -> String?
}

// Each reader gives none for a value that no release writes, which means damage.
extension Columns {
  func entry() -> Entry? {
    let (date, created) = (LocalDate(dayNumber: int(3)), stamp(1))
    guard date.isStorable, Stamp.clocks.contains(created.clock),
      let weight = try? Weight(thousandths: int(6), of: int(7) == 0 ? .kilograms : .pounds),
      let time = optional(4, LocalTime.init(secondOfDay:)),
      let offset = optional(5, UTCOffset.init(minutes:)),
      let bodyFat = optional(8, { try? BodyFat(thousandths: $0) })
    else { return nil }
    let weighIn = WeighIn(
      moment: Moment(date: date, time: time, utcOffset: offset), weight: weight, bodyFat: bodyFat,
      note: text(9))
    return Entry(id: EntryID(bits: int64(0)), created: created, weighIn: weighIn)
  }

  func revision() -> Revision? {
    guard let entry = entry(), let (stamp, parent) = stamps(10) else { return nil }
    return Revision(entry: entry, stamp: stamp, parent: parent, isDeletion: int(14) != 0)
  }

  func settingRevision() -> SettingRevision? {
    guard let key = text(0), let (stamp, parent) = stamps(2) else { return nil }
    return SettingRevision(key: key, value: text(1), stamp: stamp, parent: parent)
  }

  private func int(_ column: Int32) -> Int { Int(int64(column)) }

  /// A column that may be NULL. The outer optional is none for a value that `make` refuses.
  private func optional<Value>(_ column: Int32, _ make: (Int) -> Value?) -> Value?? {
    isNull(column) ? .some(nil) : make(int(column)).map(Optional.some)
  }

  /// A clock, and the device in the next column.
  private func stamp(_ column: Int32) -> Stamp {
    Stamp(clock: int64(column), device: int64(column + 1))
  }

  /// A stamp and its parent's. The parent is the earlier, so a lineage cannot run in a circle.
  private func stamps(_ column: Int32) -> (Stamp, Stamp?)? {
    let (own, parent) = (stamp(column), isNull(column + 2) ? nil : stamp(column + 2))
    guard Stamp.clocks.contains(own.clock), parent.map({ $0 < own }) ?? true else { return nil }
    return (own, parent)
  }
}

extension LocalDate {
  /// From 1900 to 9999. "Up to tomorrow" is a rule for typing, as clocks can be wrong.
  var isStorable: Bool { self >= .earliest && dayNumber < 2_932_897 }
}

extension Revision {
  var columns: [SQLValue] {
    [
      SQLValue(entry.id.bits), SQLValue(entry.created.clock), SQLValue(entry.created.device),
      SQLValue(entry.date.dayNumber), SQLValue(entry.moment.time?.secondOfDay),
      SQLValue(entry.moment.utcOffset?.minutes), SQLValue(entry.weight.thousandths),
      SQLValue(entry.weight.unit == .pounds), SQLValue(entry.weighIn.bodyFat?.thousandths),
      SQLValue(entry.weighIn.note), SQLValue(stamp.clock), SQLValue(stamp.device),
      SQLValue(parent?.clock), SQLValue(parent?.device), SQLValue(isDeletion),
    ]
  }
}

extension SettingRevision {
  var columns: [SQLValue] {
    [
      SQLValue(key), SQLValue(value), SQLValue(stamp.clock), SQLValue(stamp.device),
      SQLValue(parent?.clock), SQLValue(parent?.device),
    ]
  }
}
