import HealthBeatModel
import HealthBeatStore
import HealthBeatWording
import Platform

extension Reversal {
  /// What was undone or redone, and what of it was left alone.
  package var message: String {
    var text =
      direction == .undo ? tr("Undone: {change}", changeText) : tr("Redone: {change}", changeText)
    if changedSinceCount > 0 {
      text = trn(
        "{done}, except for {count} item that was changed again since",
        "{done}, except for {count} items that were changed again since", changedSinceCount, text)
    }
    if heldElsewhereCount > 0 {
      text = trn(
        "{done}. {count} item stays as another computer has it",
        "{done}. {count} items stay as another computer has them", heldElsewhereCount, text)
    }
    return text
  }

  private var changeText: String {
    if kind == .delete, entryCount + recordCount > 1, recordCount > 0 {
      return trn("deleting {count} item", "deleting {count} items", entryCount + recordCount)
    }
    if entry == nil, let record, let text = changeText(about: record) { return text }
    let date = entry?.date.text ?? ""
    return switch kind {
    case .add: tr("adding the weigh-in of {date}", date)
    case .edit: tr("editing the weigh-in of {date}", date)
    case .delete where entryCount > 1:
      trn("deleting {count} weigh-in", "deleting {count} weigh-ins", entryCount)
    case .delete: tr("deleting the weigh-in of {date}", date)
    case .import: tr("the import")
    case .moveIn, .moveOut: tr("moving the weigh-in of {date}", entry?.date.text ?? "")
    case .restore: tr("restoring a backup")
    case .setting: tr("changing a setting")
    case nil: tr("the last change")
    }
  }

  /// Names a change to records alone. It gives no value, as calm mode may be hiding those. Returns
  /// nil for an import or a restore.
  private func changeText(about record: Record) -> String? {
    let date = record.moment?.date.text ?? ""
    return switch (kind, RecordMeaning(record)) {
    case (.add, .measurement) where recordCount > 1:
      trn("adding {count} measurement", "adding {count} measurements", recordCount)
    case (.add, .measurement): tr("adding the measurement of {date}", date)
    case (.edit, .measurement): tr("editing the measurement of {date}", date)
    case (.delete, .measurement): tr("deleting the measurement of {date}", date)
    case (.add, .event): tr("adding the event of {date}", date)
    case (.edit, .event): tr("editing the event of {date}", date)
    case (.delete, .event): tr("deleting the event of {date}", date)
    case (.add, .kind(let own)): tr("adding “{name}”", own.name.withoutControlCharacters)
    case (.add, _), (.edit, _), (.delete, _): tr("the last change")
    default: nil
    }
  }
}
