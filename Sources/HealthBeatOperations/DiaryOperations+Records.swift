import HealthBeatModel
import HealthBeatStore
import HealthBeatWording

// Measurements, events and the user's own kinds. Each function that writes is one undoable change.
extension DiaryOperations {
  @discardableResult
  package func add(_ value: some RecordValue) throws -> RecordID {
    try add(all: [value]).value[0]
  }

  /// Returns the ids in the order of the values, and the change that `undo(_:)` takes.
  @discardableResult
  package func add(all values: [any RecordValue]) throws -> (value: [RecordID], change: ChangeID?) {
    try store.add(all: values)
  }

  /// Changes the record as it is on disk now, so that the fields left alone keep any newer values.
  /// A measurement that is given another moment leaves its weigh-in.
  @discardableResult
  package func edit<Value: RecordValue>(_ id: RecordID, _ change: (inout Value) throws -> Void)
    throws -> Value
  {
    try store.edit(id, change)
  }

  /// Saves a form that was opened on `original`. Only the fields that differ from it are written.
  /// If the record was deleted meanwhile, what was typed is added as a new one.
  @discardableResult
  package func saveEdit<Value>(of original: Saved<Value>, as typed: Value) throws -> RecordID {
    do {
      try edit(original.id) { (current: inout Value) in
        current = current.applying(changesFrom: original.value, to: typed)
      }
      return original.id
    } catch StoreError.noSuchRecord {
      return try add(typed)
    }
  }

  /// Saves a form of measurements that have no weigh-in, with anything else that it adds, such as a
  /// note.
  @discardableResult
  package func save(_ edits: MeasurementEdits, adding others: [any RecordValue] = []) throws
    -> ChangeID?
  {
    try store.save(edits, adding: others)
  }

  /// Returns what was deleted, and the change that `undo(_:)` takes.
  @discardableResult
  package func delete(_ id: RecordID) throws -> (value: StoredRecord, change: ChangeID?) {
    try store.delete(id)
  }

  /// Adds a kind of the user's own, and returns it. One that the diary has already, with the same
  /// unit, is only returned.
  @discardableResult
  package func defineKind(named name: String, unit: String) throws -> MeasurementKind {
    let records = try diary().records
    let kind = try records.ownKind(named: name, unit: unit)
    if !records.definedKinds.contains(where: { $0.value == kind }) { try add(kind) }
    return kind
  }

  // MARK: Conflicts

  /// The changes to a record that lost to one made on another computer, newest first.
  package func revisionsSetAside(for id: RecordID) throws -> [RecordRevision] {
    try store.revisionsSetAside(for: id)
  }

  /// Returns every record that has a change set aside, oldest first.
  package func recordConflicts() throws -> [RecordConflict] { try store.recordConflicts() }

  /// Resolves a sync conflict in favour of the change that had lost.
  package func takeUp(_ revision: RecordRevision) throws {
    try store.takeUp(revision)
    // The change is already saved, so failing to remove its notice is not an error.
    try? sync.dismissConflictNotice(for: revision.item.id)
  }
}

extension RecordValue {
  /// Takes the fields that differ between `old` and `new`, and keeps the others. Returns `new` if
  /// the mixture would not be a valid value.
  fileprivate func applying(changesFrom old: Self, to new: Self) -> Self {
    let before = Record(old).fields
    let after = Record(new).fields
    var mixed = Record(self)
    for group in Self.fieldGroups where group.contains(where: { before[$0] != after[$0] }) {
      for name in group { mixed.fields[name] = after[name] }
    }
    return Self(mixed) ?? new
  }
}
