/// One version of an entry.
package struct Revision: ItemRevision {
  /// A deletion holds the entry as it last was.
  package var entry: Entry
  package var stamp: Stamp
  package var parent: Stamp?
  package var isDeletion: Bool

  package init(entry: Entry, stamp: Stamp, parent: Stamp?, isDeletion: Bool = false) {
    self.entry = entry
    self.stamp = stamp
    self.parent = parent
    self.isDeletion = isDeletion
  }

  package init(item: Entry, stamp: Stamp, parent: Stamp?, isDeletion: Bool) {
    self.init(entry: item, stamp: stamp, parent: parent, isDeletion: isDeletion)
  }

  package var item: Entry { entry }

  /// What the diary holds while this revision is current. Nil for a deletion.
  package var weighIn: WeighIn? { isDeletion ? nil : entry.weighIn }
  package var content: WeighIn? { weighIn }

  /// When release 1.0 restored an entry, it kept the entry's `created` stamp and gave the revision
  /// a new stamp, so the two differ.
  package var mayBeUnmarkedCopy: Bool {
    parent == nil && !stamp.isFromFile && entry.created != stamp
  }

  /// Cloned computers can give two revisions one stamp. Their values then decide, so that every
  /// device still orders them alike.
  package static func < (left: Revision, right: Revision) -> Bool {
    guard left.stamp == right.stamp else { return left.stamp < right.stamp }
    return left.tieBreaker.lexicographicallyPrecedes(right.tieBreaker)
  }

  /// Every value of the revision as a number. Release 1.0 compares them in this order too.
  private var tieBreaker: [Int64] {
    let note = entry.weighIn.note
    let values = [
      entry.moment.sortKey,
      entry.moment.utcOffset?.minutes ?? .min,
      entry.weight.thousandths,
      entry.weight.unit == .pounds ? 1 : 0,
      entry.weighIn.bodyFat?.thousandths ?? 0,
      isDeletion ? 0 : 1,
      note == nil ? 0 : 1,
    ]
    let stamps = [
      parent?.clock ?? -1, parent?.device ?? 0, entry.created.clock, entry.created.device,
    ]
    return values.map(Int64.init) + stamps + (note ?? "").utf8.map(Int64.init)
  }
}
