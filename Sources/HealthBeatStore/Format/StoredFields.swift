import HealthBeatModel

/// A revision of an entry as the plain numbers and text that are stored. The SQL row, the checksum
/// and the sync line each write these out in a way of their own.
struct EntryFields {
  var entryID: Int64
  var created: Stamp
  /// The local date, in days since 1970-01-01.
  var day: Int64
  /// The local time, in seconds since midnight.
  var second: Int64?
  /// Minutes ahead of UTC.
  var utcOffset: Int64?
  /// Thousandths of a kilogram or of a pound.
  var weight: Int64
  var isInPounds: Bool
  /// Thousandths of a percent.
  var bodyFat: Int64?
  var note: String?
  var stamp: Stamp
  var parent: Stamp?
  var isDeletion: Bool
}

extension EntryFields {
  init(_ revision: Revision) {
    let entry = revision.entry
    self.init(
      entryID: entry.id.bits,
      created: entry.created,
      day: Int64(entry.date.dayNumber),
      second: entry.moment.time.map { Int64($0.secondOfDay) },
      utcOffset: entry.moment.utcOffset.map { Int64($0.minutes) },
      weight: Int64(entry.weight.thousandths),
      isInPounds: entry.weight.unit == .pounds,
      bodyFat: entry.weighIn.bodyFat.map { Int64($0.thousandths) },
      note: entry.weighIn.note,
      stamp: revision.stamp,
      parent: revision.parent,
      isDeletion: revision.isDeletion)
  }

  /// The revision, or nil if a value is one that no release writes.
  var revision: Revision? {
    guard let weighIn, Stamp.validClocks.contains(created.clock), stamp.isValid(after: parent)
    else { return nil }
    let entry = Entry(id: EntryID(bits: entryID), created: created, weighIn: weighIn)
    return Revision(entry: entry, stamp: stamp, parent: parent, isDeletion: isDeletion)
  }

  private var weighIn: WeighIn? {
    let date = LocalDate(dayNumber: Int(day))
    let time = second.flatMap { LocalTime(secondOfDay: Int($0)) }
    let offset = utcOffset.flatMap { UTCOffset(minutes: Int($0)) }
    let fat = bodyFat.flatMap { try? BodyFat(thousandths: Int($0)) }
    guard date.isStorable,
      (time == nil) == (second == nil),
      (offset == nil) == (utcOffset == nil),
      (fat == nil) == (bodyFat == nil),
      let weight = try? Weight(thousandths: Int(weight), of: isInPounds ? .pounds : .kilograms)
    else { return nil }
    let moment = Moment(date: date, time: time, utcOffset: offset)
    return WeighIn(moment: moment, weight: weight, bodyFat: fat, note: note)
  }
}

extension Stamp {
  /// Makes a stamp from two stored values. Returns nil if the clock is NULL.
  init?(storedClock: Int64?, device: Int64?) {
    guard let storedClock else { return nil }
    self.init(clock: storedClock, device: device ?? 0)
  }

  /// Whether a release could have written this stamp. A parent is always the earlier of the two,
  /// so a chain of parents cannot run in a circle.
  func isValid(after parent: Stamp?) -> Bool {
    Stamp.validClocks.contains(clock) && parent.map { $0 < self } ?? true
  }
}

extension LocalDate {
  private static let dayNumberOfYear10000 = 2_932_897

  /// Whether the date is from 1900 to 9999. A typed date may be no later than tomorrow, but a
  /// stored one is not held to that, because a computer's clock can be wrong.
  var isStorable: Bool { self >= .earliest && dayNumber < Self.dayNumberOfYear10000 }
}
