/// One version of an entry. Revisions never change, so merging diaries is a union of sets, which
/// is commutative, associative and idempotent.
package struct Revision: Hashable, Sendable {
  /// A deletion holds the entry as it last was.
  package var entry: Entry
  package var stamp: Stamp
  /// The revision that this one replaced. A creation has none.
  package var parent: Stamp?
  package var isDeletion: Bool

  package init(entry: Entry, stamp: Stamp, parent: Stamp?, isDeletion: Bool = false) {
    (self.entry, self.stamp, self.parent, self.isDeletion) = (entry, stamp, parent, isDeletion)
  }

  /// What the diary holds while this revision is current.
  package var weighIn: WeighIn? { isDeletion ? nil : entry.weighIn }
}

/// Every known revision of one entry, and the rule that picks the current one.
package struct Lineage: Sendable {
  package let revisions: [Revision]
  /// The revisions that nothing has replaced, the winner first. Only devices that were apart make
  /// more than one.
  package let heads: [Revision]

  package init(_ revisions: [Revision]) {
    self.revisions = revisions
    guard revisions.count > 1 else {
      heads = revisions
      return
    }
    // An edit beats a deletion or a second import that was made without seeing it, so that typed
    // words never vanish. Otherwise the newest wins.
    func rank(_ head: Revision) -> (Int, Stamp) {
      (head.parent != nil && !head.isDeletion ? 1 : 0, head.stamp)
    }
    let replaced = Set(revisions.compactMap(\.parent))
    heads = revisions.filter { !replaced.contains($0.stamp) }.sorted { rank($0) > rank($1) }
  }

  package var current: Revision? { heads.first }

  /// Changes made on another device that lost, newest first. One that says the same as a revision
  /// on the winner's own line is left out: it was no conflict, or it has been taken up since.
  package var setAside: [Revision] {
    let byStamp = Dictionary(revisions.map { ($0.stamp, $0) }) { first, _ in first }
    let line = sequence(first: current) { $0?.parent.flatMap { byStamp[$0] } }
      .prefix(revisions.count).compactMap { $0 }
    return heads.dropFirst().filter { head in
      !line.contains {
        $0.weighIn == head.weighIn
          && ($0 == current || $0.stamp > head.stamp || head.parent == nil)
      }
    }
    .sorted { $0.stamp > $1.stamp }
  }

  /// The revisions that make `weighIn` current, or that delete the entry for none. The first
  /// replaces the current revision.
  package func revising(_ id: EntryID, to weighIn: WeighIn?, clock: inout StampClock) -> [Revision]
  {
    guard let weighIn else {
      // Every living head is closed, or one that had lost would take over.
      return heads.filter { !$0.isDeletion }.map {
        Revision(entry: $0.entry, stamp: clock.next(), parent: $0.stamp, isDeletion: true)
      }
    }
    let stamp = clock.next()
    let entry = Entry(id: id, created: current?.entry.created ?? stamp, weighIn: weighIn)
    return [Revision(entry: entry, stamp: stamp, parent: current?.stamp)]
  }
}

/// One version of a setting. The newest is current.
package struct SettingRevision: Hashable, Sendable {
  /// Text and not a `Settings.Key`, so that a later release's settings pass through unharmed.
  package var key: String
  /// None clears the setting.
  package var value: String?
  package var stamp: Stamp
  package var parent: Stamp?

  package init(key: String, value: String?, stamp: Stamp, parent: Stamp?) {
    (self.key, self.value, self.stamp, self.parent) = (key, value, stamp, parent)
  }
}
