extension Lineage {
  /// The edits and deletions that lost to a change on another device, newest first. The user is
  /// shown these, and can choose one.
  package var losingChanges: [Item] {
    guard heads.count > 1 else { return [] }
    let branches = branches
    let contenders = Branch.contenders(among: branches)
    guard let winner = contenders.first else { return [] }
    // Deleting a separate import of the same row, or undoing an import, conflicts with nothing.
    let deletions = branches.filter { branch in
      branch.isDeleted && branch.head.stamp.isPersonsChange && branch.root == winner.root
    }
    let losers = (contenders.dropFirst() + deletions).filter { !winner.alreadyIncludes($0) }
    return losers.map(\.head).sorted(by: >)
  }
}

extension Branch {
  /// Whether this branch has, or once had, the loser's content, so that nothing was really lost.
  fileprivate func alreadyIncludes(_ loser: Branch) -> Bool {
    let sameContent = revisions.filter { $0.content == loser.head.content }
    let loserOnlyAdds =
      loser.head.parent == nil || loser.undoesDeletion || loser.head.stamp.isFromFile
    if loserOnlyAdds { return !sameContent.isEmpty }
    // An edit back to older content is still a conflict. It is settled only if this branch has that
    // content now, or took it up after the edit was made.
    return sameContent.contains { $0 == head || $0.stamp > loser.head.stamp }
  }
}
