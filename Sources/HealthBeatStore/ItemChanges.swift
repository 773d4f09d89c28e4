import HealthBeatModel

/// How a merge or a restore changes the entries of a diary, or its records.
package struct ItemChanges<Item: DiaryItem>: Equatable, Sendable {
  package struct Edit: Equatable, Sendable {
    package let old: Item
    package let new: Item
  }

  package var added: [Item] = []
  package var changed: [Edit] = []
  package var removed: [Item] = []

  package var count: Int { added.count + changed.count + removed.count }
  package var isEmpty: Bool { count == 0 }

  /// Notes what becomes of one item. Nil stands for an item that is not in the diary.
  mutating func note(old: Item?, new: Item?) {
    switch (old, new) {
    case (nil, let new?): added.append(new)
    case (let old?, nil): removed.append(old)
    case (let old?, let new?) where old.content != new.content:
      changed.append(Edit(old: old, new: new))
    default: break
    }
  }

  /// Puts each list in the order of a history.
  mutating func sort() {
    added.sort { $0.precedes($1) }
    changed.sort { $0.new.precedes($1.new) }
    removed.sort { $0.precedes($1) }
  }
}

extension ItemChanges<StoredRecord> {
  /// Returns the changes as they are shown, with each measurement at the moment of its weigh-in in
  /// the diary that it is from.
  func placed(oldIn before: Database, newIn after: Database) throws -> Self {
    Self(
      added: try added.map(after.placing),
      changed: try changed.map {
        Edit(old: try before.placing($0.old), new: try after.placing($0.new))
      },
      removed: try removed.map(before.placing))
  }
}
