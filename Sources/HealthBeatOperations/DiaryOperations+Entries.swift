import HealthBeatExchange
import HealthBeatModel
import HealthBeatStore
import Platform

extension DiaryOperations {
  @discardableResult
  package func add(_ weighIn: WeighIn) throws -> EntryID { try store.add(weighIn) }

  /// Adds a weigh-in from a form that has a unit chooser. If the diary is empty, the unit that was
  /// chosen becomes the diary's.
  @discardableResult
  package func add(_ weighIn: WeighIn, chosenUnit: WeightUnit) throws -> EntryID {
    let diary = try diary()
    if diary.history.isEmpty, chosenUnit != diary.unit { try setUnit(chosenUnit) }
    return try add(weighIn)
  }

  /// Changes the entry as it is on disk now, so that the fields left alone keep any newer values.
  @discardableResult
  package func edit(_ id: EntryID, _ change: (inout WeighIn) throws -> Void) throws -> WeighIn {
    try store.edit(id, change)
  }

  /// Saves a form that was opened on `original`. Only the fields that differ from it are written.
  /// If the entry was deleted meanwhile, what was typed is added as a new one.
  package func saveEdit(of original: Entry, as typed: WeighIn) throws -> EntryID {
    do {
      try edit(original.id) { $0.apply(changesFrom: original.weighIn, to: typed) }
      return original.id
    } catch StoreError.noSuchEntry {
      return try add(typed)
    }
  }

  /// Returns what was deleted, and the change that `undo(_:)` takes.
  @discardableResult
  package func delete(_ id: EntryID) throws -> (value: WeighIn, change: ChangeID?) {
    try store.delete(id)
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

  /// Adds a preview's rows as one change, leaving out any that the diary has gained since.
  @discardableResult
  package func importRows(of preview: ImportPreview, progress: WorkProgress) throws -> ImportOutcome
  {
    var rechecked = preview
    let result = try store.addImported(settings: preview.settings, progress: progress) { history in
      rechecked = preview.rechecked(against: history)
      return rechecked.rows
    }
    return ImportOutcome(preview: rechecked, addedCount: result.value, change: result.change)
  }
}

/// What an import did.
package struct ImportOutcome: Sendable {
  /// The preview, compared with the diary as it was at the moment of the import.
  package let preview: ImportPreview
  package let addedCount: Int
  /// Nil if the import changed nothing.
  package let change: ChangeID?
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
