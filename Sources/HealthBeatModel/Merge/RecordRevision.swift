/// One version of a record.
package struct RecordRevision: ItemRevision {
  /// A deletion holds the record as it last was.
  package var item: StoredRecord
  package var stamp: Stamp
  package var parent: Stamp?
  package var isDeletion: Bool

  package init(item: StoredRecord, stamp: Stamp, parent: Stamp?, isDeletion: Bool = false) {
    self.item = item
    self.stamp = stamp
    self.parent = parent
    self.isDeletion = isDeletion
  }

  package var content: Record? { isDeletion ? nil : item.content }

  /// Release 1.0 knows no records, so every restored one is marked.
  package var mayBeUnmarkedCopy: Bool { false }

  /// Cloned computers can give two revisions one stamp. Their values then decide, so that every
  /// device still orders them alike.
  package static func < (left: RecordRevision, right: RecordRevision) -> Bool {
    guard left.stamp == right.stamp else { return left.stamp < right.stamp }
    return left.tieBreaker.lexicographicallyPrecedes(right.tieBreaker)
  }

  /// Every value of the revision as a number. No byte is negative, so -1 can end a text.
  private var tieBreaker: [Int64] {
    let numbers = [
      isDeletion ? 0 : 1, parent?.clock ?? -1, parent?.device ?? 0, item.created.clock,
      item.created.device,
    ]
    let texts = [item.content.kind] + item.content.sortedFields.flatMap { [$0.key, $0.value] }
    return numbers + texts.flatMap { $0.utf8.map(Int64.init) + [-1] }
  }
}
