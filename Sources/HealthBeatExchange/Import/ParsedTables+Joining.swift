import HealthBeatModel

// Some files give the weight, the body fat and the waist of one weigh-in in rows of their own, or
// even in tables of their own.

extension [ParsedTable] {
  /// Measurements belong to a weigh-in that is at most this many seconds away.
  private static var sameOccasionSeconds: Int { 10 * 60 }

  private struct Day: Hashable {
    let date: WrittenDate
    let person: String?
  }

  /// Where a row is, and its time of day in seconds.
  private struct Place {
    let table: Int
    let row: Int
    let second: Int?
  }

  /// Moves what each row without a weight holds to the nearest weigh-in of its day and person. Body
  /// fat can be kept nowhere else, so it goes there however far that is.
  mutating func joinRowsWithoutWeights() {
    let looseRows = places { $0.weight == nil }
    guard !looseRows.isEmpty else { return }
    let days = Set(looseRows.map(day))
    var weighInsByDay = Dictionary(
      grouping: places {
        $0.weight != nil && days.contains(Day(date: $0.moment.date, person: $0.person))
      },
      by: day)
    for day in weighInsByDay.keys { weighInsByDay[day]?.sort { $0.second ?? 0 < $1.second ?? 0 } }

    let pairs = looseRows.compactMap { loose in
      Self.nearest(to: loose, among: weighInsByDay[day(of: loose)] ?? []).map { (loose, $0) }
    }
    // Of two rows that compete for a weigh-in, the nearer has it.
    for (loose, weighIn) in pairs.sorted(by: {
      Self.distance($0.0, $0.1) < Self.distance($1.0, $1.1)
    }) {
      var looseRow = self[loose.table].rows[loose.row]
      let isSameOccasion = Self.distance(loose, weighIn) <= Self.sameOccasionSeconds
      self[weighIn.table].rows[weighIn.row].take(from: &looseRow, isSameOccasion: isSameOccasion)
      self[loose.table].rows[loose.row] = looseRow
    }
    for index in indices {
      self[index].rows.removeAll {
        $0.weight == nil && $0.fat == nil && $0.measurements.isEmpty && $0.note == nil
      }
    }
  }

  private func places(where test: (ParsedRow) -> Bool) -> [Place] {
    var places: [Place] = []
    for (tableIndex, table) in enumerated() where table.joinsRows {
      for (rowIndex, row) in table.rows.enumerated() where test(row) {
        places.append(
          Place(table: tableIndex, row: rowIndex, second: row.moment.clock?.time.secondOfDay))
      }
    }
    return places
  }

  private func day(of place: Place) -> Day {
    let row = self[place.table].rows[place.row]
    return Day(date: row.moment.date, person: row.person)
  }

  /// `weighIns` must be sorted by time.
  private static func nearest(to loose: Place, among weighIns: [Place]) -> Place? {
    let next = weighIns.partitionPoint { $0.second ?? 0 >= loose.second ?? 0 }
    let neighbours = weighIns[((next - 1)..<(next + 1)).clamped(to: weighIns.indices)]
    return neighbours.min { distance(loose, $0) < distance(loose, $1) }
  }

  /// A row without a time is near to any other of its day.
  private static func distance(_ one: Place, _ other: Place) -> Int {
    guard let first = one.second, let second = other.second else { return sameOccasionSeconds }
    return abs(first - second)
  }
}

extension ParsedRow {
  /// Takes from another row what this one lacks, and what it merely repeats.
  fileprivate mutating func take(from other: inout ParsedRow, isSameOccasion: Bool) {
    if fat == nil { fat = other.fat }
    if fat == other.fat { other.fat = nil }
    guard isSameOccasion || other.measurements.isEmpty else { return }
    if note == nil { note = other.note }
    if note == other.note { other.note = nil }
    for measurement in other.measurements
    where !measurements.contains(where: { $0.kind == measurement.kind }) {
      measurements.append(measurement)
    }
    other.measurements.removeAll { [measurements] in measurements.contains($0) }
  }
}
