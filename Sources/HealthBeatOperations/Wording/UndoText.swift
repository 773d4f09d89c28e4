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
    let date = entry?.date.text ?? ""
    return switch kind {
    case .add: tr("adding the weigh-in of {date}", date)
    case .edit: tr("editing the weigh-in of {date}", date)
    case .delete where entryCount > 1:
      trn("deleting {count} weigh-in", "deleting {count} weigh-ins", entryCount)
    case .delete: tr("deleting the weigh-in of {date}", date)
    case .import: tr("the import")
    case .restore: tr("restoring a backup")
    case .setting: tr("changing a setting")
    case nil: tr("the last change")
    }
  }
}
