import HealthBeatModel

/// The rows of an import that a diary does not have yet. docs/importing.md gives the rules for
/// duplicates.
struct NewRows: Sendable {
  /// Every readable row of the import, oldest first.
  private let allRows: [ResolvedRow]
  private let history: History
  private let skipsUnusual: Bool

  /// The rows to add, oldest first.
  private(set) var rows: [ImportRow] = []
  private(set) var duplicateCount = 0
  /// The new readings that are far from their neighbours, whether or not they are in `rows`.
  private(set) var unusual: [WeighIn] = []

  /// `allRows` must be sorted by time.
  init(among allRows: [ResolvedRow], history: History, skipsUnusual: Bool) {
    self.allRows = allRows
    self.history = history
    self.skipsUnusual = skipsUnusual

    var takenIDs = Set(history.lazy.map(\.id))
    takenIDs.reserveCapacity(takenIDs.count + allRows.count)
    var remaining = allRows[...]
    while let date = remaining.first?.weighIn.moment.date {
      let day = remaining.prefix { $0.weighIn.moment.date == date }
      remaining = remaining[day.endIndex...]
      addNewRows(of: day, diaryEntries: history[date...date], takenIDs: &takenIDs)
    }
    duplicateCount = allRows.count - rows.count

    let unusualIndices = UnusualReadings.indices(among: rows.map(\.weighIn), history: history)
    unusual = unusualIndices.map { rows[$0].weighIn }
    if skipsUnusual {
      let skippedIndices = Set(unusualIndices)
      rows = rows.indices.filter { !skippedIndices.contains($0) }.map { rows[$0] }
    }
  }

  /// Compares the same rows with another history.
  func rechecked(against history: History) -> NewRows {
    guard history != self.history else { return self }
    return NewRows(among: allRows, history: history, skipsUnusual: skipsUnusual)
  }

  /// Adds those of one day's rows that are not duplicates.
  private mutating func addNewRows(
    of day: ArraySlice<ResolvedRow>, diaryEntries: Slice<History>, takenIDs: inout Set<EntryID>
  ) {
    // Within one file, only rows with the same moment and weight are duplicates. Such rows have the
    // same id, so the usual day needs no other check.
    let isFromOneFile = day.allSatisfy { $0.fileNumber == day.first?.fileNumber }
    if diaryEntries.isEmpty, isFromOneFile {
      for row in day where takenIDs.insert(row.id).inserted { rows.append((row.id, row.weighIn)) }
      return
    }

    var known = SameDayIndex()
    for entry in diaryEntries { known.insert(entry.weighIn, fileNumber: SameDayIndex.diary) }
    var keptIndices: [Int] = []
    let bestFirst = day.indices.sorted { Precedence(day[$0]) < Precedence(day[$1]) }
    for index in bestFirst {
      let row = day[index]
      // A row of our own export is a duplicate only if its id is taken.
      if !row.hasIDFromFile, known.hasMatch(for: row.weighIn, outsideFile: row.fileNumber) {
        continue
      }
      guard takenIDs.insert(row.id).inserted else { continue }
      known.insert(row.weighIn, fileNumber: row.fileNumber)
      keptIndices.append(index)
    }
    for index in keptIndices.sorted() { rows.append((day[index].id, day[index].weighIn)) }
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
