/// The items that are selected in History. It holds ids, so it outlasts changes to the diary.
struct EntrySelection: Equatable {
  private(set) var ids: Set<TimelineItem.ID> = []
  /// The item that a range starts from.
  private var anchor: TimelineItem.ID?
  /// What was selected when the anchor was set. A range that shrinks again leaves these selected.
  private var idsBesideRange: Set<TimelineItem.ID> = []

  mutating func toggle(_ id: TimelineItem.ID) {
    ids.formSymmetricDifference([id])
    anchor = id
    idsBesideRange = ids
  }

  /// Selects the items from the anchor to a row. Without an anchor, the range starts at `startRow`.
  mutating func extend(to row: Int, startingAt startRow: Int, in rows: HistoryRows) {
    if anchor == nil { anchor = (rows.item(inRow: startRow) ?? rows.item(inRow: row))?.id }
    let anchorRow = anchor.flatMap(rows.row(of:)) ?? row
    let range = min(anchorRow, row)...max(anchorRow, row)
    ids = idsBesideRange.union(range.compactMap { rows.item(inRow: $0)?.id })
  }

  mutating func selectAll(in rows: HistoryRows) {
    ids = Set(rows.listed.map { rows.timeline[$0].id })
    anchor = nil
    idsBesideRange = []
  }

  /// Drops the items that are no longer listed, so that nothing unseen can be deleted.
  mutating func keepOnlyThose(in rows: HistoryRows) {
    ids = Set(items(in: rows).map(\.id))
    idsBesideRange.formIntersection(ids)
    if anchor.flatMap(rows.row(of:)) == nil { anchor = nil }
  }

  func items(in rows: HistoryRows) -> [TimelineItem] {
    rows.listed.lazy.map { rows.timeline[$0] }.filter { ids.contains($0.id) }
  }
}
