import HealthBeatModel

/// The weigh-in that is kept where a row duplicates it.
enum Original: Hashable, Comparable, Sendable {
  /// An entry of the diary, by its index in the history.
  case entry(Int)
  /// Another row of the import, by its index.
  case row(Int)
}

/// Finds the rows of an import that the diary or another row already has.
/// docs/reference/importing.md gives the rules.
struct DuplicateFinder {
  /// One instant can fall on dates this far apart, since offsets differ by up to 26 hours.
  private static let daysOfOneInstant = 2

  private let rows: [ResolvedRow]
  private let history: History
  private let isFromOneFile: Bool
  private var originalsByID: [EntryID: Original] = [:]
  /// Holds only the days around the one that is being checked.
  private var indexByDay: [LocalDate: SameDayIndex] = [:]

  /// Returns the original of each row, or nil for a row that is new. `rows` must be sorted by time.
  static func originals(of rows: [ResolvedRow], in history: History) -> [Original?] {
    var finder = DuplicateFinder(rows: rows, history: history)
    var originals = [Original?](repeating: nil, count: rows.count)
    var remaining = rows[...]
    while let date = remaining.first?.weighIn.moment.date {
      let day = remaining.prefix { $0.weighIn.moment.date == date }
      remaining = remaining[day.endIndex...]
      finder.check(day.indices, on: date, originals: &originals)
    }
    return originals
  }

  private init(rows: [ResolvedRow], history: History) {
    self.rows = rows
    self.history = history
    isFromOneFile = rows.allSatisfy { $0.fileNumber == rows.first?.fileNumber }
    originalsByID.reserveCapacity(max(history.count, rows.count))
    for index in history.indices { originalsByID[history[index].id] = .entry(index) }
  }

  private mutating func check(_ day: Range<Int>, on date: LocalDate, originals: inout [Original?]) {
    let nearDays = (date - Self.daysOfOneInstant)...(date + Self.daysOfOneInstant)
    // Within one file, only rows with the same moment and weight are duplicates. Such rows have the
    // same id, so the usual day needs no other check.
    if isFromOneFile, history[nearDays].isEmpty {
      for index in day { originals[index] = originalByID(of: rows[index]) ?? keep(index) }
      return
    }

    indexByDay = indexByDay.filter { nearDays.contains($0.key) }
    for index in day.sorted(by: { Precedence(rows[$0]) < Precedence(rows[$1]) }) {
      let row = rows[index]
      originals[index] = originalByID(of: row) ?? nearMatch(for: row) ?? keep(index)
      // No later row of this file can match it, so it is indexed only for other files.
      guard originals[index] == nil, !isFromOneFile else { continue }
      loadIndex(of: date)
      indexByDay[date]?.insert(row.weighIn, as: .row(index), fileNumber: row.fileNumber)
    }
  }

  /// Notes that a row is new, and returns its original, which is none.
  private mutating func keep(_ index: Int) -> Original? {
    originalsByID[rows[index].id] = .row(index)
    return nil
  }

  private func originalByID(of row: ResolvedRow) -> Original? {
    if let original = originalsByID[row.id] { return original }
    guard row.weighIn.moment.time == nil, !row.hasIDFromFile else { return nil }
    // Release 1.0 took a Unix stamp at midnight UTC for an instant, and gave its entry this id.
    let midnight = Moment(
      date: row.weighIn.moment.date, time: LocalTime(secondOfDay: 0),
      utcOffset: UTCOffset(minutes: 0))
    let original = originalsByID[EntryID(importing: row.weighIn.weight, at: midnight)]
    if case .entry = original { return original } else { return nil }
  }

  private mutating func nearMatch(for row: ResolvedRow) -> Original? {
    // A row of our own export is a duplicate only if its id is taken.
    guard !row.hasIDFromFile else { return nil }
    let moment = row.weighIn.moment
    var places: [(date: LocalDate, time: SameDayIndex.TimeKey)] = []
    if let instant = SameDayIndex.TimeKey(instantOf: moment) {
      let offsets = -Self.daysOfOneInstant...Self.daysOfOneInstant
      places += offsets.map { (moment.date + $0, instant) }
    }
    // A weigh-in with no time matches one at any time of its day.
    places.append((moment.date, SameDayIndex.TimeKey(clockOf: moment)))
    places.append((moment.date, moment.time == nil ? .anyTime : .noTime))

    for (date, time) in places {
      loadIndex(of: date)
      let index = indexByDay[date]
      let match = index?.match(for: row.weighIn.weight, at: time, outsideFile: row.fileNumber)
      if let match { return match }
    }
    return nil
  }

  /// Indexes the diary's entries of a day, unless that has been done.
  private mutating func loadIndex(of date: LocalDate) {
    guard indexByDay[date] == nil else { return }
    var index = SameDayIndex()
    for place in history[date...date].indices {
      index.insert(history[place].weighIn, as: .entry(place), fileNumber: SameDayIndex.diary)
    }
    indexByDay[date] = index
  }

  /// Of two rows that duplicate each other, the one whose case comes first here is kept.
  private enum Precedence: Comparable {
    case fromOurExport, withTime, dateOnly

    init(_ row: ResolvedRow) {
      if row.hasIDFromFile {
        self = .fromOurExport
      } else {
        self = row.weighIn.moment.time == nil ? .dateOnly : .withTime
      }
    }
  }
}
