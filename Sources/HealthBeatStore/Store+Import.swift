import HealthBeatModel
import Platform

/// What an import adds to a diary. An id that was deleted comes back, and one that is in the diary
/// is left out.
package struct ImportBatch: Sendable {
  package var entries: [(id: EntryID, weighIn: WeighIn)]
  /// Entries that are in the diary. Each takes the body fat and the note of its weigh-in here, but
  /// only where it has none.
  package var completions: [(id: EntryID, weighIn: WeighIn)]
  package var records: [(id: RecordID, record: Record)]

  package init(
    entries: [(id: EntryID, weighIn: WeighIn)] = [],
    completions: [(id: EntryID, weighIn: WeighIn)] = [],
    records: [(id: RecordID, record: Record)] = []
  ) {
    self.entries = entries
    self.completions = completions
    self.records = records
  }

  fileprivate var count: Int { entries.count + completions.count + records.count }
}

/// How much of an `ImportBatch` changed the diary.
package struct ImportCounts: Equatable, Sendable {
  package var entries = 0
  package var completions = 0
  /// The records of every kind, measurements included.
  package var records = 0
  package var measurements = 0
}

extension Store {
  /// Adds a batch as one change, in its order.
  ///
  /// `choose` is given the diary as it is at that moment. Of `settings`, only those that the diary
  /// has no value for are taken.
  @discardableResult
  package func addImported(
    settings: Settings = Settings(), progress: WorkProgress = WorkProgress(),
    choose: (History, Records) throws -> ImportBatch
  ) throws -> (value: ImportCounts, change: ChangeID?) {
    try change(.import) { writer in
      let database = writer.database
      let contents = try contents(of: database)
      let batch = try choose(contents.history, contents.records)
      // This checks the stored text and not the parsed settings, so that a value which only a later
      // release understands is not overwritten.
      let newKeys = try Settings.Key.allCases.filter { key in
        try settings[key] != nil && database.settingTable.lineage(of: key.rawValue).content == nil
      }
      guard batch.count > 0 || !newKeys.isEmpty else { return ImportCounts() }
      try takeSnapshot(of: database, before: .import)
      let counts = try writer.add(batch, progress: progress)
      for key in newKeys { try writer.set(key.rawValue, to: settings[key], source: .file) }
      return counts
    }
  }

  /// Does the same for weigh-ins alone, and returns how many were added.
  @discardableResult
  package func addImported(
    settings: Settings = Settings(), progress: WorkProgress = WorkProgress(),
    chooseRows: (History) throws -> [(id: EntryID, weighIn: WeighIn)]
  ) throws -> (value: Int, change: ChangeID?) {
    let result = try addImported(settings: settings, progress: progress) { history, _ in
      ImportBatch(entries: try chooseRows(history))
    }
    return (result.value.entries, result.change)
  }
}

extension Writer {
  fileprivate mutating func add(_ batch: ImportBatch, progress: WorkProgress) throws -> ImportCounts
  {
    var counts = ImportCounts()
    var steps = StepCounter(total: batch.count, progress: progress)
    for row in batch.entries {
      try steps.advance()
      let lineage = try database.entryTable.lineage(of: row.id)
      guard lineage.content == nil else { continue }
      try put(row.weighIn, at: row.id, in: lineage, source: .file)
      counts.entries += 1
    }
    for row in batch.completions {
      try steps.advance()
      let lineage = try database.entryTable.lineage(of: row.id)
      guard var weighIn = lineage.content else { continue }
      weighIn.bodyFat = weighIn.bodyFat ?? row.weighIn.bodyFat
      weighIn.note = weighIn.note ?? row.weighIn.note
      if try put(weighIn, at: row.id, in: lineage, source: .file) { counts.completions += 1 }
    }
    for row in batch.records {
      try steps.advance()
      let lineage = try database.recordTable.lineage(of: row.id)
      guard lineage.content == nil else { continue }
      try put(row.record, at: row.id, in: lineage, source: .file)
      counts.records += 1
      if row.record.kind == Measurement.recordKind { counts.measurements += 1 }
    }
    return counts
  }
}
