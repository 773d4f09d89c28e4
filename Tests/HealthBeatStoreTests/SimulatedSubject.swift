import HealthBeatModel

@testable import HealthBeatStore

/// What a simulation adds, edits and deletes. Both must follow the same rules.
enum SimulatedSubject {
  case entries, records

  /// An entry with its note, or an event with its label.
  struct Item: Hashable {
    let id: Int64
    let text: String?
  }

  /// One revision of an item, which is nil for a deletion.
  struct Version {
    let stamp: Stamp
    let parent: Stamp?
    let item: Item?
  }

  var fileKind: SyncFile.Kind { self == .entries ? .weighIns : .records }

  func items(on computer: Computer) throws -> [Item] {
    switch self {
    case .entries: try computer.entries.map { Item(id: $0.id.bits, text: $0.weighIn.note) }
    case .records: try computer.records.events.map { Item(id: $0.id.bits, text: $0.value.label) }
    }
  }

  func add(_ text: String, on computer: Computer) throws {
    switch self {
    case .entries: try computer.add(text)
    case .records: try computer.addEvent(text)
    }
  }

  func edit(_ id: Int64, _ text: String, on computer: Computer) throws {
    switch self {
    case .entries: try computer.edit(EntryID(bits: id), text)
    case .records: try computer.edit(RecordID(bits: id), text)
    }
  }

  func delete(_ id: Int64, on computer: Computer) throws {
    switch self {
    case .entries: try computer.store.delete(EntryID(bits: id))
    case .records: try computer.store.delete(RecordID(bits: id))
    }
  }

  func importRows(_ rows: Range<Int>, on computer: Computer) throws {
    switch self {
    case .entries: try computer.importRows(rows)
    case .records: try computer.importEvents(rows)
    }
  }

  /// Returns every revision of an item, oldest first.
  func versions(of id: Int64, on computer: Computer) throws -> [Version] {
    func versions<Stored: StoredRevision>(
      in table: RevisionTable<Stored>, text: (Stored.Content) -> String?
    ) throws -> [Version] {
      try table.lineage(of: Stored.Item.ID(bits: id)).revisions.sorted().map { revision in
        let item = revision.content.map { Item(id: id, text: text($0)) }
        return Version(stamp: revision.stamp, parent: revision.parent, item: item)
      }
    }
    return try computer.store.read { database in
      switch self {
      case .entries: try versions(in: database.entryTable, text: \.note)
      case .records: try versions(in: database.recordTable) { $0.fields["label"] }
      }
    } ?? []
  }
}
