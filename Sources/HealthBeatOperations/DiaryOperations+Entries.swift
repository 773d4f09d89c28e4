import HealthBeatModel
import HealthBeatStore
import Platform

extension DiaryOperations {
  /// Adds a weigh-in and the measurements that were taken with it, as one change. They get its
  /// moment. The records in `replacing` are deleted, for a form that had no weight when it opened.
  @discardableResult
  package func add(_ weighIn: WeighIn, measurements: [Measurement] = [], replacing: [RecordID] = [])
    throws -> EntryID
  {
    try store.add(weighIn, measurements: measurements.map { Record($0) }, replacing: replacing)
      .value
  }

  /// Adds a weigh-in from a form that has a unit chooser. If the diary is empty, the unit that was
  /// chosen becomes the diary's.
  @discardableResult
  package func add(_ weighIn: WeighIn, measurements: [Measurement] = [], chosenUnit: WeightUnit)
    throws -> EntryID
  {
    let diary = try diary()
    if diary.history.isEmpty, chosenUnit != diary.unit { try setUnit(chosenUnit) }
    return try add(weighIn, measurements: measurements)
  }

  /// Changes the entry as it is on disk now, so that the fields left alone keep any newer values.
  @discardableResult
  package func edit(_ id: EntryID, _ change: (inout WeighIn) throws -> Void) throws -> WeighIn {
    try store.edit(id, change)
  }

  /// Saves a form that was opened on `original`, as one change. Only the fields and measurements
  /// that differ are written. If the entry was deleted meanwhile, what was typed is added anew.
  package func saveEdit(
    of original: Entry, as typed: WeighIn, measurements: MeasurementEdits = MeasurementEdits()
  ) throws -> EntryID {
    do {
      try store.edit(original.id, measurements: measurements) {
        $0.apply(changesFrom: original.weighIn, to: typed)
      }
      return original.id
    } catch StoreError.noSuchEntry {
      return try add(typed, measurements: measurements.typed, replacing: measurements.originalIDs)
    }
  }

  /// Deletes an entry with its measurements. Returns what it held, and the change that `undo(_:)`
  /// takes.
  @discardableResult
  package func delete(_ id: EntryID) throws -> (value: WeighIn, change: ChangeID?) {
    try store.delete(id)
  }

  /// Deletes entries with their measurements, and other records, as one change. Returns how many of
  /// those that were named were still there, and the change that `undo(_:)` takes.
  @discardableResult
  package func delete(all ids: [EntryID], records: [RecordID] = []) throws
    -> (value: Int, change: ChangeID?)
  {
    try store.delete(all: ids, records: records)
  }

  /// Moves a weigh-in and its measurements to another diary. It is added there first, so that it is
  /// never in neither.
  @discardableResult
  package func move(_ id: EntryID, to other: DiaryOperations) throws -> MovedWeighIn {
    guard other.store.files.folder != store.files.folder else { throw HouseholdError.samePerson }
    try other.household.requirePresent(other.personID)
    return try store.move(id, to: other.store)
  }

  /// The changes to an entry that lost to one made on another computer, newest first.
  package func revisionsSetAside(for id: EntryID) throws -> [Revision] {
    try store.revisionsSetAside(for: id)
  }

  /// Returns every entry that has a change set aside, oldest first.
  package func conflicts() throws -> [Conflict] { try store.conflicts() }

  /// Resolves a sync conflict in favour of the change that had lost.
  package func takeUp(_ revision: Revision) throws {
    if let weighIn = revision.weighIn {
      try edit(revision.entry.id) { $0 = weighIn }
    } else {
      try delete(revision.entry.id)
    }
    // The change is already saved, so failing to remove its notice is not an error.
    try? sync.dismissConflictNotices(for: [revision.entry.id])
  }
}

extension WeighIn {
  /// Copies the fields that differ between `old` and `new`, and leaves the others.
  fileprivate mutating func apply(changesFrom old: WeighIn, to new: WeighIn) {
    if new.moment != old.moment { moment = new.moment }
    if new.weight != old.weight { weight = new.weight }
    if new.bodyFat != old.bodyFat { bodyFat = new.bodyFat }
    if new.note != old.note { note = new.note }
  }
}
