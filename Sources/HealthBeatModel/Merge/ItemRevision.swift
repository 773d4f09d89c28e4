/// Names an entry or a record on every computer.
package protocol ItemID: Hashable, Sendable, CustomStringConvertible {
  var bits: Int64 { get }

  init(bits: Int64)
}

extension EntryID: ItemID {}
extension RecordID: ItemID {}

/// Something that a diary has many of: an entry or a record.
package protocol DiaryItem: Hashable, Identifiable, Sendable where ID: ItemID {
  associatedtype Content: Hashable, Sendable

  /// When it was first saved.
  var created: Stamp { get }
  var content: Content { get }

  init(id: ID, created: Stamp, content: Content)

  /// Whether it comes first in a list: by moment, then by creation, then by id.
  func precedes(_ other: Self) -> Bool
}

extension Entry: DiaryItem {
  package var content: WeighIn { weighIn }

  package init(id: EntryID, created: Stamp, content: WeighIn) {
    self.init(id: id, created: created, weighIn: content)
  }
}

/// One version of an entry or of a record. Both are merged, undone and restored by the same rules.
package protocol ItemRevision: Mergeable {
  associatedtype Item: DiaryItem where Item.Content == Content

  /// A deletion holds the item as it last was.
  var item: Item { get }
  var isDeletion: Bool { get }

  init(item: Item, stamp: Stamp, parent: Stamp?, isDeletion: Bool)
}

extension ItemRevision {
  package func successor(content: Content?, stamp: Stamp) -> Self {
    let changed = Item(id: item.id, created: item.created, content: content ?? item.content)
    return Self(item: changed, stamp: stamp, parent: self.stamp, isDeletion: content == nil)
  }

  package var isEditOfEntry: Bool { parent != nil && !isDeletion }

  package static var firstReleaseDeletesEveryBranch: Bool { true }

  package func sharesCreation(with other: Self) -> Bool { item.created == other.item.created }

  /// A branch ranks by when its content was first written. Deleting and undoing, or editing and
  /// undoing, therefore never beats words that were typed on another device.
  package static func rank(of branch: Branch<Self>) -> BranchRank {
    let source = branch.sourceOfContent
    let isTyped = source.parent != nil && !source.stamp.isFromFile
    let clock = isTyped ? source.stamp.clock : source.stamp.clockOfCopy
    return BranchRank(isTyped: isTyped, clock: clock)
  }
}
