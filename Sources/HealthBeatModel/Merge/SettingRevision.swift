/// One version of a setting.
package struct SettingRevision: Mergeable {
  /// Text and not a `Settings.Key`, so that a later release's settings pass through unharmed.
  package var key: String
  /// Nil clears the setting.
  package var value: String?
  package var stamp: Stamp
  package var parent: Stamp?

  package init(key: String, value: String?, stamp: Stamp, parent: Stamp?) {
    self.key = key
    self.value = value
    self.stamp = stamp
    self.parent = parent
  }

  package var content: String? { value }

  package func successor(content: String?, stamp: Stamp) -> SettingRevision {
    SettingRevision(key: key, value: content, stamp: stamp, parent: self.stamp)
  }

  package var isEditOfEntry: Bool { false }

  package static var firstReleaseDeletesEveryBranch: Bool { false }

  /// In release 1.0, a restored setting looks the same as one that was typed for the first time.
  package var mayBeUnmarkedCopy: Bool { parent == nil && !stamp.isFromFile }

  /// A setting does not record its creation.
  package func sharesCreation(with other: SettingRevision) -> Bool { true }

  /// The latest choice wins.
  package static func rank(of branch: Branch<SettingRevision>) -> BranchRank {
    BranchRank(isTyped: !branch.head.stamp.isFromFile, clock: branch.head.stamp.clock)
  }

  /// Between equal stamps, which only cloned computers make, the value decides.
  package static func < (left: SettingRevision, right: SettingRevision) -> Bool {
    guard left.stamp == right.stamp else { return left.stamp < right.stamp }
    guard let leftValue = left.value else { return right.value != nil }
    return leftValue.utf8.lexicographicallyPrecedes((right.value ?? "").utf8)
  }
}
