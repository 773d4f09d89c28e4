import HealthBeatModel
import Platform

/// An entry that was changed on two computers while they were apart.
package struct Conflict: Equatable, Sendable {
  /// The entry as the diary shows it.
  package let entry: Entry
  /// The changes that lost, newest first.
  package let setAside: [Revision]
}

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

  /// Adds rows as one change, in their order, and returns how many were added.
  ///
  /// `chooseRows` is given the diary as it is at that moment. A row whose id was deleted comes
  /// back, and one whose id is in the diary is left out. Of `settings`, only those that the diary
  /// has no value for are taken.
  @discardableResult
  package func addImported(
    settings: Settings = Settings(), progress: WorkProgress = WorkProgress(),
    chooseRows: (History) throws -> [(id: EntryID, weighIn: WeighIn)]
  ) throws -> (value: Int, change: ChangeID?) {
    try change(.import) { writer in
      let database = writer.database
      let rows = try chooseRows(history(in: database))
      // This checks the stored text and not the parsed settings, so that a value which only a later
      // release understands is not overwritten.
      let newKeys = try Settings.Key.allCases.filter { key in
        try settings[key] != nil && database.settingTable.lineage(of: key.rawValue).content == nil
      }
      guard !rows.isEmpty || !newKeys.isEmpty else { return 0 }
      try takeSnapshot(of: database, before: .import)
      var addedCount = 0
      try progress.forEach(of: rows) { row in
        let lineage = try database.entryTable.lineage(of: row.id)
        guard lineage.content == nil else { return }
        try writer.put(row.weighIn, at: row.id, in: lineage, source: .file)
        addedCount += 1
      }
      for key in newKeys { try writer.set(key.rawValue, to: settings[key], source: .file) }
      return addedCount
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

  /// Returns the changes to an entry that lost to one made on another computer, newest first.
  package func revisionsSetAside(for id: EntryID) throws -> [Revision] {
    try read { try $0.entryTable.lineage(of: id).losingChanges } ?? []
  }

  /// Returns every entry that has a change set aside, oldest first.
  package func conflicts() throws -> [Conflict] {
    let conflicts = try read { database in
      let table = database.entryTable
      return try table.changedEntryIDs().compactMap { Conflict(try table.lineage(of: $0)) }
    }
    return (conflicts ?? []).sorted { left, right in
      (left.entry.moment.sortKey, left.entry.created)
        < (right.entry.moment.sortKey, right.entry.created)
    }
  }

  /// Takes a snapshot before a large change, which must not go ahead without one. Call it within
  /// the change's transaction, before writing. Returns nil for an empty diary, which needs none.
  @discardableResult
  func takeSnapshot(of database: Database, before reason: Snapshot.Reason) throws -> Snapshot? {
    try database.position().isAtStart ? nil : automaticBackups.takeSnapshot(before: reason)
  }
}

extension Conflict {
  /// Returns nil if the entry is deleted, or has nothing set aside.
  init?(_ lineage: Lineage<Revision>) {
    let setAside = lineage.losingChanges
    guard let shown = lineage.shownRevision, !setAside.isEmpty else { return nil }
    self.init(entry: shown.entry, setAside: setAside)
  }
}

extension WorkProgress {
  /// Calls `body` with each item, reporting now and then how far it is.
  func forEach<Item>(of items: [Item], _ body: (Item) throws -> Void) throws {
    let itemsBetweenReports = 1024
    for (index, item) in items.enumerated() {
      if index % itemsBetweenReports == 0 { try report(Double(index) / Double(items.count)) }
      try body(item)
    }
  }
}

extension Database {
  fileprivate func weighIn(_ id: EntryID) throws -> WeighIn {
    guard let weighIn = try entryTable.lineage(of: id).content else {
      throw StoreError.noSuchEntry(id)
    }
    return weighIn
  }
}
