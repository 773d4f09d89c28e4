import HealthBeatModel

extension Store {
  /// Deletes entries as one change, and returns how many. One that is gone already is passed over.
  @discardableResult
  package func delete(all ids: [EntryID]) throws -> (value: Int, change: ChangeID?) {
    try change(.delete) { writer in
      var deletedCount = 0
      for id in ids {
        let lineage = try writer.database.entryTable.lineage(of: id)
        guard lineage.content != nil else { continue }
        try writer.put(nil, at: id, in: lineage, source: .person)
        deletedCount += 1
      }
      return deletedCount
    }
  }
}
