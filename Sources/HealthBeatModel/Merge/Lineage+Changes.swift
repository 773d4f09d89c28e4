/// Where the content of a change comes from.
package enum ChangeSource: Sendable {
  /// A person typed it, or asked for the deletion.
  case person
  /// An import or a restore took it from a file.
  case file
}

/// Which way a change is being reversed.
package enum ReversalDirection: Sendable {
  case undo, redo
}

// These functions return the revisions to add. The caller stores them, together with any repairs
// (see Lineage+Repairs.swift).
extension Lineage {
  /// Returns the revisions that give an existing entry new content, or delete it for nil. The first
  /// of them replaces the revision that was shown.
  package func revisions(
    changingTo content: Item.Content?, source: ChangeSource, clock: inout StampClock
  ) -> [Item] {
    var added: [Item] = []

    func replace(_ branch: Branch<Item>, with content: Item.Content?, isWithdrawal: Bool = false) {
      let lineageSoFar = adding(added)
      let stamp = lineageSoFar.nextStamp(keepingFileMark: source == .file, clock: &clock)
      let parent = lineageSoFar.tip(of: branch)
      added.append(
        parent.successor(content: content, stamp: isWithdrawal ? stamp.asWithdrawal : stamp))
    }

    let branches = branches
    let latestDeletion = branches.filter(\.isDeleted).max { $0.head < $1.head }
    guard let shown = winner ?? latestDeletion else { return [] }
    replace(shown, with: content)
    guard content != nil else {
      // Every other branch is deleted too, or one that had lost would take over.
      for branch in branches where !branch.isDeleted && branch.head != shown.head {
        replace(branch, with: nil)
      }
      return added
    }
    // A change back to earlier content can rank below a branch that had lost. The person made the
    // change with that branch already in the diary, so the branch is withdrawn to let the change
    // win.
    while branches.count > 1, let rival = adding(added).winner, rival.head.content != content {
      replace(rival, with: nil, isWithdrawal: true)
    }
    return added
  }

  /// Returns what the entry held before and after a change's first revision, in the order in which
  /// an undo or a redo goes through them.
  package func contents(
    reversing revision: Item, _ direction: ReversalDirection
  ) -> (from: Item.Content?, to: Item.Content?) {
    let before = parent(of: revision)?.content
    return direction == .undo ? (revision.content, before) : (before, revision.content)
  }

  /// Returns the revisions that undo or redo a change. `change` holds the revisions that this
  /// device added to the entry in that change. Only branches that no other device has touched since
  /// are continued, so nothing that another device typed, imported or restored is reversed.
  ///
  /// With `withdrawing`, a removal is marked as a withdrawal, which only takes back this device's
  /// own revision. Otherwise it counts as a person's deletion, which can conflict with an edit on
  /// another device.
  package func revisions(
    reversing change: [Item], _ direction: ReversalDirection, withdrawing: Bool,
    clock: inout StampClock
  ) -> [Item] {
    var added: [Item] = []
    let branches = branches
    // The first revision is reversed last, so that its branch has the latest stamp again.
    for revision in change.reversed() {
      let (old, new) = contents(reversing: revision, direction)
      let authors = [revision.stamp.author, clock.device]
      let ownBranches = branches.filter { branch in
        guard branch.head.content == old, let place = branch.revisions.firstIndex(of: revision)
        else { return false }
        return branch.revisions[..<place].allSatisfy { authors.contains($0.stamp.author) }
      }
      for branch in ownBranches {
        let stamp = adding(added).nextStamp(keepingFileMark: true, clock: &clock)
        let isWithdrawal = withdrawing && new == nil
        added.append(
          tip(of: branch).successor(content: new, stamp: isWithdrawal ? stamp.asWithdrawal : stamp))
      }
    }
    return added
  }

  private func nextStamp(keepingFileMark: Bool, clock: inout StampClock) -> Stamp {
    guard keepingFileMark, let latestStamp else { return clock.next(after: latestStamp) }
    return clock.nextKeepingFileMark(after: latestStamp)
  }

  /// Returns the revision that a change to the branch replaces: its head, or a repair that repeats
  /// the head. A repair that was left standing would look like a conflict in release 1.0.
  private func tip(of branch: Branch<Item>) -> Item {
    let head = branch.head
    let repair = heads.first {
      $0.isRepair && $0.parent == head.stamp && $0.content == head.content
    }
    return repair ?? head
  }
}
