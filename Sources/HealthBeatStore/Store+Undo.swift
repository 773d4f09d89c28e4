import HealthBeatModel
import HealthBeatWording
import Platform

/// Names one undoable change.
package struct ChangeID: Hashable, Sendable {
  fileprivate let row: Int64
}

/// What a change was. The raw values are stored.
package enum ChangeKind: String, Sendable {
  case add, edit, delete, `import`, restore, setting
}

/// What an undo or a redo did.
package struct Reversal: Equatable, Sendable {
  package let kind: ChangeKind?
  package let isUndo: Bool
  /// The first entry that it touched.
  package fileprivate(set) var entry: Entry?
  /// Entries and settings left alone, because they were changed again since.
  package fileprivate(set) var keptCount = 0

  package var message: String {
    let done = isUndo ? tr("Undone: {change}", subject) : tr("Redone: {change}", subject)
    guard keptCount > 0 else { return done }
    return trn(
      "{done}, except for {count} item that was changed again since",
      "{done}, except for {count} items that were changed again since", keptCount, done)
  }

  private var subject: String {
    let date = entry?.date.text ?? ""
    return switch kind {
    case .add: tr("adding the weigh-in of {date}", date)
    case .edit: tr("editing the weigh-in of {date}", date)
    case .delete: tr("deleting the weigh-in of {date}", date)
    case .import: tr("the import")
    case .restore: tr("restoring a backup")
    case .setting: tr("changing a setting")
    case nil: tr("the last change")
    }
  }
}

extension Store {
  /// Takes back a change, by default this computer's last. Returns none where there is none.
  package func undo(_ change: ChangeID? = nil) throws -> Reversal? {
    try reverse(
      isUndo: true, choosing: "undone IS NULL AND id = coalesce(?, id) ORDER BY id DESC", change)
  }

  /// Repeats the change that was undone last.
  package func redo() throws -> Reversal? {
    try reverse(
      isUndo: false, choosing: "undone IS NOT NULL AND id = coalesce(?, id) ORDER BY undone DESC",
      nil)
  }

  /// Runs `body` as one undoable change. Where it changes nothing, there is nothing to undo.
  @discardableResult
  func change<Value>(
    _ kind: ChangeKind, _ body: (inout Writer) throws -> Value
  ) throws -> (value: Value, change: ChangeID?) {
    try write { writer in
      let database = writer.database
      let before = try database.position()
      let value = try body(&writer)
      let after = try database.position()
      guard after != before else { return (value, nil) }
      try database.run("DELETE FROM change WHERE undone IS NOT NULL")
      try database.run(
        """
        INSERT INTO change (kind, entries_after, entries_until, settings_after, settings_until)
        VALUES (?, ?, ?, ?, ?)
        """,
        SQLValue(kind.rawValue), SQLValue(before.entries), SQLValue(after.entries),
        SQLValue(before.settings), SQLValue(after.settings))
      return (value, ChangeID(row: database.lastInsertedRow))
    }
  }

  /// Undo and redo are new revisions. They touch only what is still as the change left it, so that
  /// they never wipe out an edit from another device.
  private func reverse(isUndo: Bool, choosing filter: String, _ id: ChangeID?) throws -> Reversal? {
    try write { writer in
      let database = writer.database
      guard let change = try database.change(where: filter, id) else { return nil }
      var reversal = Reversal(kind: change.kind, isUndo: isUndo)
      var previous: EntryID?
      for revision in try database.revisions(after: change.from.entries, until: change.to.entries)
      where revision.entry.id != previous {
        previous = revision.entry.id
        reversal.entry = reversal.entry ?? revision.entry
        let lineage = try database.lineage(of: revision.entry.id)
        let before = lineage.parent(of: revision)?.weighIn
        let (old, new) = isUndo ? (revision.weighIn, before) : (before, revision.weighIn)
        if lineage.current?.weighIn == old {
          try writer.put(new, at: revision.entry.id, lineage: lineage)
        } else if lineage.current?.weighIn != new {
          reversal.keptCount += 1
        }
      }
      for revision in try database.settingRevisions(
        after: change.from.settings, until: change.to.settings)
      {
        let all = try database.settingRevisions().filter { $0.key == revision.key }
        let before = all.last { $0.stamp == revision.parent }?.value
        let (old, new) = isUndo ? (revision.value, before) : (before, revision.value)
        if all.last?.value == old {
          try writer.set(revision.key, to: new)
        } else if all.last?.value != new {
          reversal.keptCount += 1
        }
      }
      let order = isUndo ? try database.integer("SELECT max(undone) FROM change") + 1 : nil
      try database.run(
        "UPDATE change SET undone = ? WHERE id = ?", SQLValue(order), SQLValue(change.id))
      return reversal
    }
  }
}

/// A row of the change table: the revisions between two positions.
private struct Change {
  let id: Int64
  let kind: ChangeKind?
  let from: Database.Position
  let to: Database.Position
}

extension Database {
  fileprivate func change(where filter: String, _ id: ChangeID?) throws -> Change? {
    try rows(
      """
      SELECT id, kind, entries_after, settings_after, entries_until, settings_until FROM change
      WHERE \(filter) LIMIT 1
      """, SQLValue(id?.row)
    ) {
      Change(
        id: $0.int64(0), kind: $0.text(1).flatMap(ChangeKind.init),
        from: Position(entries: $0.int64(2), settings: $0.int64(3)),
        to: Position(entries: $0.int64(4), settings: $0.int64(5)))
    }.first
  }
}
