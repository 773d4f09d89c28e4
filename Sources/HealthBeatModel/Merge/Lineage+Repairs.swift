// The diary shows `current`, which is picked by the rule of release 1.0 and is sometimes wrong. For
// example, two computers import the same row, and one then undoes its import. That deletion has the
// latest stamp, so it wins, and the other computer loses its entry.
//
// `winner` is what ought to be shown. Where the two differ, a repair is added: a revision that no
// person made, and that causes the old rule to pick the same content.
extension Lineage {
  /// One chain of revisions for each version that devices have arrived at separately.
  var branches: [Branch<Item>] { Branch.all(among: revisions) }

  /// The branch that ought to be shown, or nil if the entry ought to be gone. A deletion ends only
  /// its own branch, so it never removes a version that the deleting device had not received.
  var winner: Branch<Item>? { Branch.contenders(among: branches).first }

  /// The repairs to add so that `current` has the winner's content. Usually there are none.
  ///
  /// Every device that knows the same revisions computes the same repairs, stamps included.
  /// `winner` ignores repairs, so one that was made before all revisions had arrived is corrected
  /// later.
  package var repairs: [Item] {
    guard let current, let latestStamp, heads.count > 1 || current.isRepair else { return [] }
    let clock = latestStamp.clock + 1
    // A stamp past the end of the clock's range could not be read back.
    guard Stamp.validClocks.contains(clock) else { return [] }

    func repair(of revision: Item, content: Item.Content?) -> Item {
      let device = revision.stamp.deviceIDOfRepair(isDeletion: content == nil)
      return revision.successor(content: content, stamp: Stamp(clock: clock, device: device))
    }

    guard let winningRevision = winner?.head else {
      guard current.content != nil else { return [] }
      return heads.filter { $0.content != nil }.map { repair(of: $0, content: nil) }
    }
    // Release 1.0 clears a setting only on the branch that it shows. For a setting, equal content
    // is therefore not enough, and `current` must also be on the winning branch.
    let isOnWinningBranch = current.originalStamp == winningRevision.stamp
    let needsOtherBranch = !Item.firstReleaseDeletesEveryBranch && !isOnWinningBranch
    guard current.content != winningRevision.content || needsOtherBranch else { return [] }
    return [repair(of: winningRevision, content: winningRevision.content)]
  }
}
