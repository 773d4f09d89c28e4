import HealthBeatModel

extension Store {
  /// Adds values as one change, and returns their ids in the same order.
  @discardableResult
  package func add(all values: [any RecordValue]) throws -> (value: [RecordID], change: ChangeID?) {
    try change(.add) { writer in
      try values.map { try writer.add(Record(checking: $0)) }
    }
  }

  /// Changes the record as it is on disk now, so that the fields left alone keep any newer values.
  /// The fields that only a later release knows are kept.
  @discardableResult
  package func edit<Value: RecordValue>(_ id: RecordID, _ edit: (inout Value) throws -> Void) throws
    -> Value
  {
    try change(.edit) { writer in
      var record = try writer.database.record(id).content
      guard let original = Value(record) else { throw StoreError.noSuchRecord(id) }
      var value = original
      try edit(&value)
      guard value != original else { return value }
      let moment = record.moment
      try record.write(checking: value)
      // A measurement that is given a moment of its own leaves its weigh-in.
      if record.weighIn != nil, record.moment != moment { record.weighIn = nil }
      try writer.put(record, at: id)
      return Value(record) ?? value
    }.value
  }

  /// Saves a form of measurements that have no weigh-in, and adds any other values, as one change.
  @discardableResult
  package func save(_ edits: MeasurementEdits, adding others: [any RecordValue] = []) throws
    -> ChangeID?
  {
    let isDeletion = edits.typed.isEmpty && others.isEmpty
    return try change(edits.originalIDs.isEmpty ? .add : isDeletion ? .delete : .edit) { writer in
      try writer.apply(edits) { _ in }
      for value in others { try writer.add(Record(checking: value)) }
    }.change
  }

  /// Returns what was deleted, and the change that `undo(_:)` takes.
  @discardableResult
  package func delete(_ id: RecordID) throws -> (value: StoredRecord, change: ChangeID?) {
    try change(.delete) { writer in
      let record = try writer.database.record(id)
      try writer.put(nil, at: id)
      return record
    }
  }
}

extension Writer {
  /// Adds a record under a new id.
  @discardableResult
  mutating func add(_ record: Record) throws -> RecordID {
    var generator = SystemRandomNumberGenerator()
    let id = RecordID.random(using: &generator)
    try put(record, at: id)
    return id
  }

  /// Writes what differs in a form. `adjust` is given each record before it is written. A changed
  /// measurement that was deleted meanwhile comes back, so that nothing typed is lost.
  mutating func apply(_ edits: MeasurementEdits, adjusting adjust: (inout Record) -> Void) throws {
    for changed in edits.changed {
      let last = try database.recordTable.lineage(of: changed.id).current?.item.content
      var record = last ?? Record(kind: Measurement.recordKind)
      try record.write(checking: changed.value)
      adjust(&record)
      try put(record, at: changed.id)
    }
    for measurement in edits.added {
      var record = try Record(checking: measurement)
      adjust(&record)
      try add(record)
    }
    for id in edits.removed { try put(nil, at: id) }
  }
}

extension Record {
  fileprivate init<Value: RecordValue>(checking value: Value) throws {
    self.init(kind: Value.recordKind)
    try write(checking: value)
  }

  /// Refuses a value that could not be read back, which only its date can cause.
  fileprivate mutating func write<Value: RecordValue>(checking value: Value) throws {
    value.write(to: &self)
    guard Value(self) == value else { throw InputError.dateOutOfRange }
  }
}

extension Database {
  fileprivate func record(_ id: RecordID) throws -> StoredRecord {
    guard let stored = try recordTable.lineage(of: id).shownRevision?.item else {
      throw StoreError.noSuchRecord(id)
    }
    return try placing(stored)
  }
}
