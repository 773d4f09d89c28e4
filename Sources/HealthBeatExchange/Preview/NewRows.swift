import HealthBeatModel

/// What an import has that a diary lacks.
struct NewRows: Sendable {
  let allRows: ResolvedRows
  let skipsUnusual: Bool
  private let history: History
  private let diaryRecords: Records

  /// The weigh-ins to add, oldest first.
  private(set) var rows: [ImportRow] = []
  /// The diary's entries that gain a body fat or a note from a duplicate, as they are to be.
  private(set) var completions: [ImportRow] = []
  private(set) var records: NewRecords
  private(set) var duplicateCount = 0
  /// The new readings that are far from their neighbours, whether or not they are in `rows`.
  private(set) var unusual: [WeighIn] = []

  /// The weigh-ins of `allRows` must be sorted by time.
  init(among allRows: ResolvedRows, history: History, records: Records, skipsUnusual: Bool) {
    self.allRows = allRows
    self.history = history
    self.skipsUnusual = skipsUnusual
    diaryRecords = records
    self.records = NewRecords(beside: records)

    let originals = DuplicateFinder.originals(of: allRows.weighIns, in: history)
    var keptIndices = originals.indices.filter { originals[$0] == nil }
    duplicateCount = originals.count - keptIndices.count
    let unusualPlaces = UnusualReadings.indices(
      among: keptIndices.map { allRows.weighIns[$0].weighIn }, history: history)
    unusual = unusualPlaces.map { allRows.weighIns[keptIndices[$0]].weighIn }
    if skipsUnusual {
      let skipped = Set(unusualPlaces.map { keptIndices[$0] })
      keptIndices.removeAll(where: skipped.contains)
    }

    self.records.add(exported: allRows.records)
    addRows(at: keptIndices)
    fillIn(fromDuplicatesOf: originals, keptIndices: keptIndices)
    for measurement in allRows.measurements { self.records.add(alone: measurement) }
  }

  /// Compares the same rows with another diary.
  func rechecked(against history: History, records: Records) -> NewRows {
    guard history != self.history || records != diaryRecords else { return self }
    return NewRows(among: allRows, history: history, records: records, skipsUnusual: skipsUnusual)
  }

  private mutating func addRows(at indices: [Int]) {
    rows.reserveCapacity(indices.count)
    for index in indices {
      let row = allRows.weighIns[index]
      rows.append((row.id, row.weighIn))
      records.add(row.measurements, with: (row.id, row.weighIn))
    }
  }

  /// Lets each duplicate give its original the body fat, note and measurements that it lacks.
  private mutating func fillIn(fromDuplicatesOf originals: [Original?], keptIndices: [Int]) {
    var completedEntries: [Int: WeighIn] = [:]
    for (duplicate, original) in zip(allRows.weighIns, originals) {
      switch original {
      case .entry(let index):
        let entry = history[index]
        let completed = (completedEntries[index] ?? entry.weighIn).filledIn(from: duplicate.weighIn)
        if completed != entry.weighIn { completedEntries[index] = completed }
        records.add(duplicate.measurements, with: (entry.id, entry.weighIn))
      case .row(let index):
        // The original is missing if it was left out as unusual.
        let place = keptIndices.partitionPoint { $0 >= index }
        guard place < keptIndices.count, keptIndices[place] == index else { continue }
        rows[place].weighIn = rows[place].weighIn.filledIn(from: duplicate.weighIn)
        records.add(duplicate.measurements, with: rows[place])
      case nil:
        continue
      }
    }
    completions = completedEntries.sorted { $0.key < $1.key }.map { (history[$0.key].id, $0.value) }
  }
}

extension WeighIn {
  fileprivate func filledIn(from other: WeighIn) -> WeighIn {
    WeighIn(
      moment: moment, weight: weight, bodyFat: bodyFat ?? other.bodyFat, note: note ?? other.note)
  }
}
