/// Every known revision of one entry or setting, and the rules that pick the one to show.
///
/// There are two rules. `current` is the one of release 1.0, which the stored formats follow and
/// which can lose an entry. `winner` is the right one. Where they differ, `repairs` are revisions
/// that make the first agree with the second, so that devices on any release show the same.
package struct Lineage<Item: Mergeable>: Sendable {
  package let revisions: [Item]
  /// The revisions that nothing has replaced, best first by the rule of release 1.0.
  package let heads: [Item]

  package init(_ revisions: [Item]) {
    self.revisions = revisions
    guard revisions.count > 1 else {
      heads = revisions
      return
    }
    let replaced = Set(revisions.compactMap(\.parent))
    heads = revisions.filter { !replaced.contains($0.stamp) }.sorted { left, right in
      guard left.hasPriorityInFirstRelease == right.hasPriorityInFirstRelease else {
        return left.hasPriorityInFirstRelease
      }
      return left > right
    }
  }

  /// The revision that the diary shows, which may be a deletion.
  package var current: Item? { heads.first }

  /// What the diary holds. Nil if it is deleted, or was never there.
  package var content: Item.Content? { current?.content }

  package func adding(_ more: [Item]) -> Lineage { more.isEmpty ? self : Lineage(revisions + more) }

  /// Returns the revision that `revision` replaced.
  package func parent(of revision: Item) -> Item? {
    revisions.lazy.filter { $0.stamp == revision.parent }.max()
  }

  var branches: [Branch<Item>] { Branch.all(among: revisions) }

  /// The latest stamp of all. A new revision must follow it.
  var latestStamp: Stamp? { heads.map(\.stamp).max() }

  /// The branch that ought to be shown, or nil if the entry ought to be gone. A deletion ends only
  /// its own branch, so it never removes something that it has not seen.
  var winner: Branch<Item>? { Self.contenders(among: branches).first }

  /// The branches that are neither deleted nor outdated, best first.
  private static func contenders(among branches: [Branch<Item>]) -> [Branch<Item>] {
    let living = branches.filter { branch in
      !branch.isDeleted && !branches.contains(where: branch.isOutdated)
    }
    return living.sorted { (Item.rank(of: $0), $0.head) > (Item.rank(of: $1), $1.head) }
  }

  /// The revisions to add so that `current` agrees with `winner`. Usually there are none.
  ///
  /// Every device that knows the same revisions computes the same repairs, stamps included. A
  /// repair has no say in who wins, so one that was made too early does no harm.
  package var repairs: [Item] {
    guard let current, let latestStamp, heads.count > 1 || current.isRepair else { return [] }
    let clock = latestStamp.clock + 1
    guard Stamp.validClocks.contains(clock) else { return [] }

    func repair(of revision: Item, content: Item.Content?) -> Item {
      let device = revision.stamp.repairDevice(isDeletion: content == nil)
      return revision.successor(content: content, stamp: Stamp(clock: clock, device: device))
    }

    guard let winner = winner?.head else {
      guard current.content != nil else { return [] }
      return heads.filter { $0.content != nil }.map { repair(of: $0, content: nil) }
    }
    // Where release 1.0 deletes only the branch that it shows, that has to be the winner's.
    let isOnRightBranch =
      Item.firstReleaseDeletesEveryBranch || current.originalStamp == winner.stamp
    if current.content == winner.content, isOnRightBranch { return [] }
    return [repair(of: winner, content: winner.content)]
  }

  /// The edits and deletions that lost to a change on another device, newest first.
  package var setAside: [Item] {
    guard heads.count > 1 else { return [] }
    let branches = branches
    let contenders = Self.contenders(among: branches)
    guard let winner = contenders.first else { return [] }
    let deletions = branches.filter { branch in
      let isOwnHistory = branch.revisions.last == winner.revisions.last
      let stamp = branch.head.stamp
      return branch.isDeleted && isOwnHistory && !stamp.isWithdrawal && !stamp.isBackdated
    }
    let losers = (contenders.dropFirst() + deletions).filter { !winner.covers($0) }
    return losers.map(\.head).sorted(by: >)
  }
}

extension Branch {
  /// Whether `loser` is no conflict, because it says nothing new or has been taken up since.
  fileprivate func covers(_ loser: Branch) -> Bool {
    let wasTyped = loser.head.parent != nil && !loser.isRevival && !loser.head.stamp.isBackdated
    return revisions.contains { revision in
      guard revision.content == loser.head.content else { return false }
      return !wasTyped || revision == head || revision.stamp > loser.head.stamp
    }
  }
}
