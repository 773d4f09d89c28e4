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
    func rank(_ head: Revision) -> (Int, Revision) {
      (head.parent != nil && !head.isDeletion ? 1 : 0, head)
    }
    let replaced = Set(revisions.compactMap(\.parent))
    heads = revisions.filter { !replaced.contains($0.stamp) }.sorted { rank($0) > rank($1) }
  }

  package var current: Revision? { heads.first }

  /// The revision that `revision` replaced.
  package func parent(of revision: Revision) -> Revision? {
    revisions.lazy.filter { $0.stamp == revision.parent }.max()
  }

  /// Changes made on another device that lost, newest first. One that says the same as a revision
  /// on the winner's own line is left out: it was no conflict, or it has been taken up since.
  package var setAside: [Revision] {
    guard let current, heads.count > 1 else { return [] }
    let line = Array(sequence(first: current, next: parent).prefix(revisions.count))
    return heads.dropFirst().filter { head in
      !line.contains {
        $0.weighIn == head.weighIn
          && ($0 == current || $0.stamp > head.stamp || head.parent == nil)
      }
    }
    .sorted(by: >)
  }

  /// The revisions that make `weighIn` current, or that delete the entry for none. The first
  /// replaces the current revision. `created` is for an entry that was first made elsewhere.
  package func revising(
    _ id: EntryID, to weighIn: WeighIn?, created: Stamp? = nil, clock: inout StampClock
  ) -> [Revision] {
    guard let weighIn else {
      // Every living head is closed, or one that had lost would take over.
      return heads.filter { !$0.isDeletion }.map {
        Revision(
          entry: $0.entry, stamp: clock.next(after: $0.stamp), parent: $0.stamp, isDeletion: true)
      }
    }
    let stamp = clock.next(after: heads.max()?.stamp)
    let entry = Entry(id: id, created: current?.entry.created ?? created ?? stamp, weighIn: weighIn)
    return [Revision(entry: entry, stamp: stamp, parent: current?.stamp)]
  }
}
