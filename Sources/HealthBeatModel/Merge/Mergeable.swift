/// One version of something that devices change independently, such as an entry or a setting.
///
/// Revisions never change, so merging two diaries is a union of sets, and the order in which
/// revisions arrive does not matter. Revisions are ordered by stamp.
package protocol Mergeable: Hashable, Comparable, Sendable {
  associatedtype Content: Hashable, Sendable

  var stamp: Stamp { get }
  /// The stamp of the revision that this one replaced. A first revision has none.
  var parent: Stamp? { get }
  /// What the diary holds while this revision is current. Nil for a deletion.
  var content: Content? { get }

  /// Returns the revision that replaces this one. Nil content makes it a deletion.
  func successor(content: Content?, stamp: Stamp) -> Self

  /// Whether it gives an existing entry new content. Release 1.0 lets such a revision beat later
  /// deletions and creations. It is false for every revision of a setting.
  var isEditOfEntry: Bool { get }

  /// Whether deleting it in release 1.0 deletes every branch, and not only the one that is shown.
  static var firstReleaseDeletesEveryBranch: Bool { get }

  /// Whether release 1.0 may have made this revision by restoring a backup. That release did not
  /// mark restored revisions as coming from a file, so this cannot be known for certain.
  var mayBeUnmarkedCopy: Bool { get }

  /// Whether the two revisions can descend from one act of creation.
  func sharesCreation(with other: Self) -> Bool

  /// Decides between branches that were changed apart. The highest rank wins.
  static func rank(of branch: Branch<Self>) -> BranchRank
}

extension Mergeable {
  /// Whether a merge wrote this revision, so that release 1.0 picks the same winner as we do.
  package var isRepair: Bool {
    parent?.deviceIDOfRepair(isDeletion: content == nil) == stamp.device
  }

  /// The stamp under which a person made this version. For a repair, that is its parent's.
  package var originalStamp: Stamp { isRepair ? parent ?? stamp : stamp }
}

/// Orders the competing versions of one entry or setting. The highest is the one that is shown.
package struct BranchRank: Comparable, Sendable {
  /// What a person typed beats what was only created or copied.
  let isTyped: Bool
  let clock: Int64

  package static func < (left: BranchRank, right: BranchRank) -> Bool {
    left.isTyped == right.isTyped ? left.clock < right.clock : right.isTyped
  }
}
