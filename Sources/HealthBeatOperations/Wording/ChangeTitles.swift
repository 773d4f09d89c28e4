import HealthBeatModel
import HealthBeatStore
import Platform

/// The titles of the three lists of an `ItemChanges`.
package struct ChangeTitles {
  package let removed: String
  package let changed: String
  /// It is worded for a restore, which brings items back.
  package let added: String

  /// Returns the titles of the lists that are not empty.
  func thatApply<Item>(to changes: ItemChanges<Item>) -> [String] {
    let counts = [changes.removed.count, changes.changed.count, changes.added.count]
    return zip([removed, changed, added], counts).filter { $1 > 0 }.map(\.0)
  }
}

extension ItemChanges<Entry> {
  package var titles: ChangeTitles {
    ChangeTitles(
      removed: trn(
        "{count} weigh-in will be removed", "{count} weigh-ins will be removed", removed.count),
      changed: trn(
        "{count} weigh-in will be changed", "{count} weigh-ins will be changed", changed.count),
      added: trn(
        "{count} weigh-in will be brought back", "{count} weigh-ins will be brought back",
        added.count))
  }
}

extension ItemChanges<StoredRecord> {
  package var titles: ChangeTitles {
    ChangeTitles(
      removed: trn(
        "{count} measurement or event will be removed",
        "{count} measurements and events will be removed", removed.count),
      changed: trn(
        "{count} measurement or event will be changed",
        "{count} measurements and events will be changed", changed.count),
      added: trn(
        "{count} measurement or event will be brought back",
        "{count} measurements and events will be brought back", added.count))
  }
}
