import HealthBeatModel

/// The part of a `RestorePlan` that is about the entries, or about the records.
struct TableRestore<Stored: StoredRevision>: Sendable {
  var changes = ItemChanges<Stored.Item>()
  /// The backup's current revision of each item.
  private(set) var originals: [Stored.Item.ID: Stored] = [:]

  init(diary: [Stored.Item], backup: RevisionTable<Stored>) throws {
    try backup.forEachShownRevision { originals[$0.item.id] = $0 }
    for item in diary { changes.note(old: item, new: originals[item.id]?.item) }
    let idsInDiary = Set(diary.lazy.map(\.id))
    changes.added = originals.values.map(\.item).filter { !idsInDiary.contains($0.id) }
    changes.sort()
  }

  /// Gives each item its content in the backup, unless it has changed since the plan was made.
  func apply(with writer: inout Writer, counting steps: inout StepCounter) throws {
    let table = RevisionTable<Stored>(database: writer.database)
    let present = changes.removed + changes.changed.map(\.old)
    let expectations: [(id: Stored.Item.ID, content: Stored.Content?)] =
      present.map { ($0.id, $0.content) } + changes.added.map { ($0.id, nil) }
    for expected in expectations {
      try steps.advance()
      let lineage = try table.lineage(of: expected.id)
      guard lineage.content == expected.content else { continue }
      let original = originals[expected.id]
      try writer.put(
        original?.content, at: expected.id, in: lineage, source: .file, original: original)
    }
  }
}
