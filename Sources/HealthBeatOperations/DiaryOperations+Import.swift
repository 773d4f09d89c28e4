import HealthBeatExchange
import HealthBeatModel
import HealthBeatStore
import Platform

extension DiaryOperations {
  /// Adds a preview's rows as one change, leaving out any that the diary has gained since. It
  /// refuses a household's files until a group has been picked with `ImportPreview.only`.
  @discardableResult
  package func importRows(of preview: ImportPreview, progress: WorkProgress) throws -> ImportOutcome
  {
    guard !preview.wouldMergePeople else {
      throw Failure(badInput: tr("The rows are those of several people."))
    }
    var rechecked = preview
    let result = try store.addImported(settings: preview.settings, progress: progress) {
      history, records in
      rechecked = preview.rechecked(against: history, records: records)
      return ImportBatch(
        entries: rechecked.rows, completions: rechecked.completions, records: rechecked.records)
    }
    return ImportOutcome(preview: rechecked, change: result.change)
  }
}

/// What an import did.
package struct ImportOutcome: Sendable {
  /// The preview, compared with the diary as it was at the moment of the import.
  package let preview: ImportPreview
  /// Nil if the import changed nothing.
  package let change: ChangeID?

  package var addedCount: Int { preview.rows.count }
}
