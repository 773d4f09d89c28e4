import HealthBeatModel
import Platform

extension Store {
  @discardableResult
  package func add(_ weighIn: WeighIn) throws -> EntryID {
    var generator = SystemRandomNumberGenerator()
    let id = EntryID.random(using: &generator)
    try change(.add) { try $0.put(weighIn, at: id) }
    return id
  }

  /// Changes the entry as it is on disk now, so that the fields left alone keep any newer values.
  @discardableResult
  package func edit(_ id: EntryID, _ edit: (inout WeighIn) throws -> Void) throws -> WeighIn {
    try change(.edit) { writer in
      var weighIn = try writer.database.weighIn(id)
      try edit(&weighIn)
      try writer.put(weighIn, at: id)
      return weighIn
    }.value
  }

  /// Returns what was deleted, and the change that `undo(_:)` takes.
  @discardableResult
  package func delete(_ id: EntryID) throws -> (value: WeighIn, change: ChangeID?) {
    try change(.delete) { writer in
      let weighIn = try writer.database.weighIn(id)
      try writer.put(nil, at: id)
      return weighIn
    }
  }

  /// Adds rows as one change, in their order. `choose` is given the diary as it is at that moment.
  /// A row whose id was deleted revives it, and one whose id is in the diary is passed over.
  /// Of `settings`, those that the diary lacks are taken.
  @discardableResult
  package func addImported(
    settings: Settings = Settings(), progress: WorkProgress = WorkProgress(),
    choose: (History) throws -> [(id: EntryID, weighIn: WeighIn)]
  ) throws -> (value: Int, change: ChangeID?) {
    try change(.import) { writer in
      let rows = try choose(history(in: writer.database))
      let present = try writer.database.settings()
      let lacking = Settings.Key.allCases.filter { present[$0] == nil && settings[$0] != nil }
      if !rows.isEmpty || !lacking.isEmpty { try snapshot(writer.database, before: .import) }
      var added = 0
      for (index, row) in rows.enumerated() {
        if index % 1024 == 0 { try progress.report(Double(index) / Double(rows.count)) }
        let lineage = try writer.database.lineage(of: row.id)
        guard lineage.current?.weighIn == nil else { continue }
        try writer.put(row.weighIn, at: row.id, lineage: lineage)
        added += 1
      }
      for key in lacking { try writer.set(key.rawValue, to: settings[key]) }
      return added
    }
  }

  @discardableResult
  package func changeSettings(_ edit: (inout Settings) throws -> Void) throws -> ChangeID? {
    try change(.setting) { writer in
      let before = try writer.database.settings()
      var after = before
      try edit(&after)
      for key in Settings.Key.allCases where after[key] != before[key] {
        try writer.set(key.rawValue, to: after[key])
      }
    }.change
  }

  /// Changes to an entry that were made on another device, and lost.
  package func revisionsSetAside(for id: EntryID) throws -> [Revision] {
    try read { try $0.lineage(of: id).setAside } ?? []
  }
}

extension Database {
  fileprivate func weighIn(_ id: EntryID) throws -> WeighIn {
    guard let weighIn = try lineage(of: id).current?.weighIn else {
      throw StoreError.noSuchEntry(id)
    }
    return weighIn
  }
}
