import HealthBeatModel

/// The entries that are selected in History. It holds ids, so it outlasts changes to the diary.
struct EntrySelection: Equatable {
  private(set) var ids: Set<EntryID> = []
  /// The entry that a range starts from.
  private var anchor: EntryID?
  /// What was selected when the anchor was set. A range that shrinks again leaves these selected.
  private var idsBesideRange: Set<EntryID> = []

  mutating func toggle(_ id: EntryID) {
    ids.formSymmetricDifference([id])
    anchor = id
    idsBesideRange = ids
  }

  /// Selects the entries from the anchor to a row. Without an anchor, the range starts at `startRow`.
  mutating func extend(to row: Int, startingAt startRow: Int, in rows: HistoryRows) {
    if anchor == nil { anchor = (rows.entry(inRow: startRow) ?? rows.entry(inRow: row))?.id }
    let anchorRow = anchor.flatMap(rows.row(of:)) ?? row
    let range = min(anchorRow, row)...max(anchorRow, row)
    ids = idsBesideRange.union(range.compactMap { rows.entry(inRow: $0)?.id })
  }

  mutating func selectAll(in rows: HistoryRows) {
    ids = Set(rows.listed.map { rows.history[$0].id })
    anchor = nil
    idsBesideRange = []
  }

  /// Drops the entries that are no longer listed, so that nothing unseen can be deleted.
  mutating func keepOnlyThose(in rows: HistoryRows) {
    ids = Set(entries(in: rows).map(\.id))
    idsBesideRange.formIntersection(ids)
    if anchor.flatMap(rows.row(of:)) == nil { anchor = nil }
  }

  func entries(in rows: HistoryRows) -> [Entry] {
    rows.listed.lazy.map { rows.history[$0] }.filter { ids.contains($0.id) }
  }
}
