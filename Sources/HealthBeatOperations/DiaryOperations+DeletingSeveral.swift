import HealthBeatModel
import HealthBeatStore

extension DiaryOperations {
  /// Deletes entries as one change. Returns how many were still there to delete, and the change that
  /// `undo(_:)` takes.
  @discardableResult
  package func delete(all ids: [EntryID]) throws -> (value: Int, change: ChangeID?) {
    try store.delete(all: ids)
  }
}
