import HealthBeatModel

/// The rows of an import that are new to a diary.
struct Selection: Sendable {
  /// In order of time.
  let candidates: [Candidate]
  let history: History
  let skipsUnusual: Bool
  private(set) var rows: [ImportRow] = []
  private(set) var duplicates = 0
  private(set) var unusual: [WeighIn] = []

  init(_ candidates: [Candidate], against history: History, skipsUnusual: Bool) {
    (self.candidates, self.history, self.skipsUnusual) = (candidates, history, skipsUnusual)
    var ids = Set(history.lazy.map(\.id))
    ids.reserveCapacity(ids.count + candidates.count)
    var rest = candidates[...]
    while let date = rest.first?.row.weighIn.moment.date {
      let day = rest.prefix { $0.row.weighIn.moment.date == date }
      rest = rest[day.endIndex...]
      addNewRows(of: day, beside: history[date...date], ids: &ids)
    }
    duplicates = candidates.count - rows.count
    let flagged = Outliers(among: rows.map(\.weighIn), beside: history).indices
    unusual = flagged.map { rows[$0].weighIn }
    if skipsUnusual {
      let left = Set(flagged)
      rows = rows.indices.filter { !left.contains($0) }.map { rows[$0] }
    }
  }

  private mutating func addNewRows(
    of day: ArraySlice<Candidate>, beside entries: Slice<History>, ids: inout Set<EntryID>
  ) {
    // Within one file only the same moment and weight are duplicates, and those share an id.
    if entries.isEmpty, day.allSatisfy({ $0.file == day.first?.file }) {
      for candidate in day where ids.insert(candidate.row.id).inserted {
        rows.append(candidate.row)
      }
      return
    }
    var known = DayIndex()
    for entry in entries { known.insert(entry.weighIn, file: -1) }
    // Of two duplicates, the one that is met first is kept.
    func rank(_ index: Int) -> Int {
      day[index].hasOwnID ? 0 : day[index].row.weighIn.moment.time != nil ? 1 : 2
    }
    var kept: [Int] = []
    for index in day.indices.sorted(by: { rank($0) < rank($1) }) {
      let (candidate, weighIn) = (day[index], day[index].row.weighIn)
      guard candidate.hasOwnID || !known.hasMatch(for: weighIn, outside: candidate.file),
        ids.insert(candidate.row.id).inserted
      else { continue }
      known.insert(weighIn, file: candidate.file)
      kept.append(index)
    }
    rows += kept.sorted().map { day[$0].row }
  }
}

/// One day's weigh-ins by minute and weight, so that even a crowded day is checked quickly.
private struct DayIndex {
  private struct Key: Hashable {
    let minute: Int
    let band: Int
  }

  private static let tolerance = 0.03 + 1e-9
  private static let noTime = -1
  private static let anyTime = -2

  /// For each file, its lowest and highest weight within a band as wide as the tolerance.
  private var spans: [Key: [Int: ClosedRange<Double>]] = [:]

  mutating func insert(_ weighIn: WeighIn, file: Int) {
    let kilograms = weighIn.weight.kilograms
    for minute in [Self.minute(of: weighIn) ?? Self.noTime, Self.anyTime] {
      let key = Key(minute: minute, band: Int(kilograms / Self.tolerance))
      let span = spans[key]?[file] ?? kilograms...kilograms
      spans[key, default: [:]][file] =
        min(span.lowerBound, kilograms)...max(span.upperBound, kilograms)
    }
  }

  func hasMatch(for weighIn: WeighIn, outside file: Int) -> Bool {
    let kilograms = weighIn.weight.kilograms
    let (band, near) = (
      Int(kilograms / Self.tolerance), (kilograms - Self.tolerance)...(kilograms + Self.tolerance)
    )
    let minutes = Self.minute(of: weighIn).map { [$0, Self.noTime] } ?? [Self.anyTime]
    return minutes.contains { minute in
      [band, band - 1, band + 1].contains { band in
        spans[Key(minute: minute, band: band)]?.contains {
          $0.key != file && $0.value.overlaps(near)
        } ?? false
      }
    }
  }

  private static func minute(of weighIn: WeighIn) -> Int? {
    weighIn.moment.time.map { $0.secondOfDay / 60 }
  }
}
