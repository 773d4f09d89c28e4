/// Every known revision of one entry or setting.
///
/// Each revision has a stamp, which says when and on which device it was made, and names the stamp
/// of the revision that it replaced, its parent. Devices that changed an entry while they were
/// apart leave several revisions that nothing has replaced.
///
/// The diary shows `current`, which every release picks by the rule of release 1.0. That rule is
/// sometimes wrong, and Lineage+Repairs.swift adds revisions to correct it.
package struct Lineage<Item: Mergeable>: Sendable {
  package let revisions: [Item]
  /// The revisions that nothing has replaced, best first by the rule of release 1.0: an edit of an
  /// entry beats a deletion or a creation, and otherwise the later stamp wins.
  package let heads: [Item]

  package init(_ revisions: [Item]) {
    self.revisions = revisions
    guard revisions.count > 1 else {
      heads = revisions
      return
    }
    let replaced = Set(revisions.compactMap(\.parent))
    heads = revisions.filter { !replaced.contains($0.stamp) }.sorted { left, right in
      left.isEditOfEntry == right.isEditOfEntry ? left > right : left.isEditOfEntry
    }
  }

  /// The revision that the diary shows, which may be a deletion.
  package var current: Item? { heads.first }

  /// What the diary holds. Nil if it is deleted, or was never there.
  package var content: Item.Content? { current?.content }

  /// The highest stamp of any revision. A new revision needs a higher one.
  var latestStamp: Stamp? { heads.map(\.stamp).max() }

  package func adding(_ more: [Item]) -> Lineage { more.isEmpty ? self : Lineage(revisions + more) }

  /// Returns the revision that `revision` replaced. Cloned computers can give two revisions one
  /// stamp, and then every device picks the greater.
  package func parent(of revision: Item) -> Item? {
    revisions.lazy.filter { $0.stamp == revision.parent }.max()
  }
}
