import HealthBeatModel

/// What an undo or a redo did.
package struct Reversal: Equatable, Sendable {
  /// Nil for a kind of change that only a later release knows.
  package let kind: ChangeKind?
  package let direction: ReversalDirection
  /// The first entry that the change touched.
  package fileprivate(set) var entry: Entry?
  /// How many entries the change touched.
  package fileprivate(set) var entryCount = 0
  /// The first record that the change touched.
  package fileprivate(set) var record: Record?
  /// How many records the change touched, apart from the measurements of its entries.
  package fileprivate(set) var recordCount = 0
  /// How many items and settings were left alone, because they were changed again since.
  package fileprivate(set) var changedSinceCount = 0
  /// How many items and settings stay as they are, because another computer added or changed them
  /// separately.
  package fileprivate(set) var heldElsewhereCount = 0

  /// Adds what was left alone in the other diary of a move.
  func counting(_ other: Reversal?) -> Reversal {
    var sum = self
    sum.changedSinceCount += other?.changedSinceCount ?? 0
    sum.heldElsewhereCount += other?.heldElsewhereCount ?? 0
    return sum
  }
}

extension Store {
  /// Takes back a change, by default this computer's last. Returns nil if there is none.
  package func undo(_ id: ChangeID? = nil) throws -> Reversal? {
    try write { writer in
      try writer.database.changeTable.changeToUndo(id).map { try writer.reverse($0, .undo) }
    }
  }

  /// Repeats a change, by default the one that was undone last. Returns nil if there is none.
  package func redo(_ id: ChangeID? = nil) throws -> Reversal? {
    try write { writer in
      try writer.database.changeTable.changeToRedo(id).map { try writer.reverse($0, .redo) }
    }
  }

  /// Runs `body` as one undoable change. If it changes nothing, there is no change to undo.
  @discardableResult
  func change<Value>(
    _ kind: ChangeKind, _ body: (inout Writer) throws -> Value
  ) throws -> (value: Value, change: ChangeID?) {
    try write(isImport: kind == .import) { writer in
      let start = try writer.database.position()
      let value = try body(&writer)
      let end = try writer.database.position()
      guard end != start else { return (value, nil) }
      return (value, try writer.database.changeTable.record(kind, from: start, to: end))
    }
  }
}

extension Writer {
  /// Undoes or redoes a change by adding new revisions.
  fileprivate mutating func reverse(_ change: Change, _ direction: ReversalDirection) throws
    -> Reversal
  {
    var reversal = Reversal(kind: change.kind, direction: direction)
    let entryRevisions = try database.entryTable.revisions(
      after: change.start.entries, until: change.end.entries)
    reversal.entry = entryRevisions.first?.entry
    let entryIDs = try reverse(entryRevisions, counting: &reversal)
    reversal.entryCount = entryIDs.count
    let recordRevisions = try database.recordTable.revisions(
      after: change.start.records, until: change.end.records)
    try reverse(recordRevisions, counting: &reversal)
    let separateRecords = recordRevisions.map(\.item).filter { stored in
      stored.content.weighIn.map(entryIDs.contains) != true
    }
    reversal.record = try separateRecords.first.map(database.placing)?.content
    reversal.recordCount = Set(separateRecords.map(\.id)).count
    let settingRevisions = try database.settingTable.revisions(
      after: change.start.settings, until: change.end.settings)
    for (key, revisions) in settingRevisions.groupedInOrder(by: \.key) {
      let lineage = try database.settingTable.lineage(of: key)
      try append(reverse(revisions, in: lineage, counting: &reversal), to: lineage)
    }
    try database.changeTable.mark(change, isUndone: direction == .undo)
    return reversal
  }

  /// Reverses the revisions that a change added to one table, and returns the ids of their items.
  @discardableResult
  private mutating func reverse<Stored: StoredRevision>(
    _ written: [Stored], counting reversal: inout Reversal
  ) throws -> Set<Stored.Item.ID> {
    let table = RevisionTable<Stored>(database: database)
    let groups = written.groupedInOrder(by: \.item.id)
    for (id, revisions) in groups {
      let lineage = try table.lineage(of: id)
      try append(reverse(revisions, in: lineage, counting: &reversal), to: lineage)
    }
    return Set(groups.map(\.key))
  }

  /// Returns the revisions that reverse a change to one item or setting. There are none if it is
  /// no longer as the change left it, so that a later edit is never wiped out.
  private mutating func reverse<Item>(
    _ written: [Item], in lineage: Lineage<Item>, counting reversal: inout Reversal
  ) -> [Item] {
    let changed = written.filter { !$0.isRepair }
    guard let first = changed.first else { return [] }
    let (old, new) = lineage.contents(reversing: first, reversal.direction)
    guard lineage.content == old else {
      if lineage.content != new { reversal.changedSinceCount += 1 }
      return []
    }
    // Undoing an added entry, or redoing a deletion, is a person's wish to be rid of that entry.
    let isDeliberateRemoval = [.add, .delete, .moveIn, .moveOut].contains(reversal.kind)
    let revisions = lineage.revisions(
      reversing: changed, reversal.direction, withdrawing: !isDeliberateRemoval, clock: &clock)
    let reversed = lineage.adding(revisions)
    if revisions.isEmpty {
      reversal.changedSinceCount += 1
    } else if reversed.adding(reversed.repairs).content != new {
      reversal.heldElsewhereCount += 1
    }
    return revisions
  }
}
