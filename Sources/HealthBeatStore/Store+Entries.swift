import HealthBeatModel

extension Store {
  @discardableResult
  package func add(_ weighIn: WeighIn) throws -> EntryID {
    try add(weighIn, measurements: []).value
  }

  /// Adds a weigh-in and the measurements that were taken with it, as one change. The records in
  /// `replacing` are deleted in the same change.
  @discardableResult
  package func add(_ weighIn: WeighIn, measurements: [Record], replacing: [RecordID] = []) throws
    -> (value: EntryID, change: ChangeID?)
  {
    var generator = SystemRandomNumberGenerator()
    let id = EntryID.random(using: &generator)
    return try change(.add) { writer in
      try writer.put(weighIn, at: id)
      for var measurement in measurements {
        measurement.attach(to: id, at: weighIn.moment)
        try writer.add(measurement)
      }
      for replaced in replacing { try writer.put(nil, at: replaced) }
      return id
    }
  }

  /// Changes the entry as it is on disk now, so that the fields left alone keep any newer values.
  /// The edits of its measurements are part of the same change.
  @discardableResult
  package func edit(
    _ id: EntryID, measurements: MeasurementEdits = MeasurementEdits(),
    _ edit: (inout WeighIn) throws -> Void
  ) throws -> WeighIn {
    try change(.edit) { writer in
      var weighIn = try writer.database.weighIn(id)
      try edit(&weighIn)
      try writer.put(weighIn, at: id)
      try writer.apply(measurements) { $0.attach(to: id, at: weighIn.moment) }
      return weighIn
    }.value
  }

  /// Deletes an entry with its measurements. Returns what it held, and the change that `undo(_:)`
  /// takes.
  @discardableResult
  package func delete(_ id: EntryID) throws -> (value: WeighIn, change: ChangeID?) {
    try change(.delete) { writer in
      let weighIn = try writer.database.weighIn(id)
      try writer.deleteWithMeasurements([id])
      return weighIn
    }
  }

  /// Deletes entries with their measurements, and other records, as one change. One that is gone
  /// already is passed over. Returns how many of those that were named were still there.
  @discardableResult
  package func delete(all ids: [EntryID], records: [RecordID] = []) throws
    -> (value: Int, change: ChangeID?)
  {
    try change(.delete) { writer in
      var deletedCount = 0
      for id in records where try writer.put(nil, at: id) { deletedCount += 1 }
      return try deletedCount + writer.deleteWithMeasurements(ids)
    }
  }

  @discardableResult
  package func changeSettings(_ edit: (inout Settings) throws -> Void) throws -> ChangeID? {
    try change(.setting) { writer in
      let before = try writer.database.settingTable.settings()
      var after = before
      try edit(&after)
      for key in Settings.Key.allCases where after[key] != before[key] {
        try writer.set(key.rawValue, to: after[key])
      }
    }.change
  }

  /// Takes a snapshot before a large change, which must not go ahead without one. Call it within
  /// the change's transaction, before writing. Returns nil for an empty diary, which needs none.
  @discardableResult
  func takeSnapshot(of database: Database, before reason: Snapshot.Reason) throws -> Snapshot? {
    try database.position().isAtStart ? nil : automaticBackups.takeSnapshot(before: reason)
  }
}

extension Writer {
  /// Returns how many of the entries were still there.
  @discardableResult
  mutating func deleteWithMeasurements(_ ids: [EntryID]) throws -> Int {
    var deleted = Set<EntryID>()
    for id in ids where try put(nil, at: id) { deleted.insert(id) }
    for measurement in try database.measurements(takenWith: deleted) {
      try put(nil, at: measurement.id)
    }
    return deleted.count
  }
}

extension Database {
  func weighIn(_ id: EntryID) throws -> WeighIn {
    guard let weighIn = try entryTable.lineage(of: id).content else {
      throw StoreError.noSuchEntry(id)
    }
    return weighIn
  }
}
