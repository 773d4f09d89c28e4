/// A revision that no person has replaced, with all the revisions that led to it. An entry has
/// several branches only if devices changed it while they were apart.
package struct Branch<Item: Mergeable>: Sendable {
  /// The newest revision.
  package let head: Item
  /// The head, its parent and so on, back to a first revision. Repairs are left out.
  let revisions: [Item]

  /// The oldest revision, which created, imported or restored the entry.
  var root: Item { revisions.last ?? head }

  var isDeleted: Bool { head.content == nil }

  /// The oldest revision that has the head's content.
  var sourceOfContent: Item { revisions.last { $0.content == head.content } ?? head }

  /// Whether the head brings back what its parent deleted.
  var undoesDeletion: Bool { revisions.count > 1 && revisions[1].content == nil }

  /// Whether this branch only repeats a version that `other` has too, because one of the two came
  /// from a backup. `other` then also has whatever was done to that version later, so this branch
  /// is ignored.
  func isSuperseded(by other: Branch) -> Bool {
    guard other.head != head, other.head.stamp.isPersonsChange else { return false }
    // Two computers heard one weigh-in, perhaps a second apart. What a person did to either version
    // holds for both, and of two untouched versions one is enough.
    if head.stamp.isFromScale, other.root.stamp.isFromScale { return other.head > head }
    return other.revisions.contains { candidate in
      // A revision that both branches descend from is no copy.
      guard candidate.content == head.content, !revisions.contains(candidate) else { return false }
      return isMarkedCopy(sharedWith: candidate) || isUnmarkedCopy(of: candidate, in: other)
    }
  }

  /// Whether one of the two revisions was restored from the other, or both from a third. A restored
  /// revision is marked as coming from a file, and its clock says which revision it is a copy of.
  private func isMarkedCopy(sharedWith candidate: Item) -> Bool {
    let own = head.stamp.isFromFile ? sourceOfContent.stamp : head.stamp
    let theirs = candidate.stamp
    return (own.isFromFile || theirs.isFromFile) && own.clockOfCopy == theirs.clockOfCopy
  }

  /// Whether release 1.0 made this branch by restoring a backup that held `candidate`.
  private func isUnmarkedCopy(of candidate: Item, in other: Branch) -> Bool {
    guard head.mayBeUnmarkedCopy, head.sharesCreation(with: candidate) else { return false }
    // If the other branch is a deleted copy, it may be a restore that was undone.
    if other.isDeleted, candidate.mayBeUnmarkedCopy { return false }
    return candidate.stamp < head.stamp
  }
}

extension Branch {
  /// Returns the branches that are neither deleted nor superseded, best first.
  static func contenders(among branches: [Branch]) -> [Branch] {
    let living = branches.filter { branch in
      !branch.isDeleted && !branches.contains { other in branch.isSuperseded(by: other) }
    }
    return living.sorted { (Item.rank(of: $0), $0.head) > (Item.rank(of: $1), $1.head) }
  }

  /// Finds the branches among all the revisions of one entry or setting.
  static func all(among revisions: [Item]) -> [Branch] {
    let byStamp = Dictionary(revisions.map { ($0.stamp, $0) }, uniquingKeysWith: max)

    /// Repairs, which a merge adds and no person made, are left out of branches. The exception is a
    /// repair whose parent was lost to damage, which stands in for that parent.
    func isIgnored(_ revision: Item) -> Bool {
      revision.isRepair && revision.parent.flatMap { byStamp[$0] } != nil
    }

    func parent(of revision: Item) -> Item? {
      let ancestors = sequence(first: revision) { $0.parent.flatMap { byStamp[$0] } }
      return ancestors.dropFirst().first { !isIgnored($0) }
    }

    let changes = revisions.filter { !isIgnored($0) }
    let replaced = Set(changes.compactMap { parent(of: $0)?.stamp })
    return changes.filter { !replaced.contains($0.stamp) }.map { head in
      Branch(head: head, revisions: Array(sequence(first: head, next: parent)))
    }
  }
}
