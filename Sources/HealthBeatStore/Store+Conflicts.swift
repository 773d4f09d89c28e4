import HealthBeatModel

/// An entry or a record that was changed on two computers while they were apart.
package struct ItemConflict<Change: ItemRevision>: Equatable, Sendable {
  /// The entry or record as the diary shows it.
  package let item: Change.Item
  /// The changes that lost, newest first.
  package let setAside: [Change]
}

package typealias Conflict = ItemConflict<Revision>
package typealias RecordConflict = ItemConflict<RecordRevision>

extension ItemConflict {
  /// Returns nil if the item is deleted, or has nothing set aside.
  init?(_ lineage: Lineage<Change>) {
    let setAside = lineage.losingChanges
    guard let shown = lineage.shownRevision, !setAside.isEmpty else { return nil }
    self.init(item: shown.item, setAside: setAside)
  }
}

extension Conflict {
  package var entry: Entry { item }
}

extension Store {
  /// Returns the changes to an entry that lost to one made on another computer, newest first.
  package func revisionsSetAside(for id: EntryID) throws -> [Revision] {
    try read { try $0.entryTable.lineage(of: id).losingChanges } ?? []
  }

  /// Returns the changes to a record that lost to one made on another computer, newest first.
  package func revisionsSetAside(for id: RecordID) throws -> [RecordRevision] {
    try read { database in
      try database.recordTable.lineage(of: id).losingChanges.map(database.placing)
    } ?? []
  }

  /// Returns every entry that has a change set aside, oldest first.
  package func conflicts() throws -> [Conflict] {
    let conflicts = try read { try $0.entryTable.conflicts() } ?? []
    return conflicts.sorted { left, right in
      (left.entry.moment.sortKey, left.entry.created)
        < (right.entry.moment.sortKey, right.entry.created)
    }
  }

  /// Returns every record that has a change set aside, oldest first.
  package func recordConflicts() throws -> [RecordConflict] {
    let conflicts = try read { try $0.recordTable.conflicts().map($0.placing) } ?? []
    return conflicts.sorted { $0.item.precedes($1.item) }
  }

  /// Makes a change that had lost the one that the diary shows.
  package func takeUp(_ revision: RecordRevision) throws {
    let id = revision.item.id
    try change(revision.isDeletion ? .delete : .edit) { writer in
      let lineage = try writer.database.recordTable.lineage(of: id)
      guard lineage.content != nil else { throw StoreError.noSuchRecord(id) }
      // The stored version is used, because the caller's may be at the moment of a moved weigh-in.
      let stored = try lineage.revisions.first { try writer.database.placing($0) == revision }
      try writer.put((stored ?? revision).content, at: id)
    }
  }
}

extension RevisionTable {
  fileprivate func conflicts() throws -> [ItemConflict<Stored>] {
    try changedIDs().compactMap { ItemConflict(try lineage(of: $0)) }
  }
}

extension Database {
  func placing(_ conflict: RecordConflict) throws -> RecordConflict {
    RecordConflict(item: try placing(conflict.item), setAside: try conflict.setAside.map(placing))
  }

  fileprivate func placing(_ revision: RecordRevision) throws -> RecordRevision {
    var placed = revision
    placed.item = try placing(revision.item)
    return placed
  }
}
