import HealthBeatModel
import HealthBeatOperations

/// What a valid entry form saves, as one change.
struct EntryDraft: Equatable, Sendable {
  /// Nil for measurements without a weight.
  var weighIn: WeighIn?
  /// The entry that `weighIn` is an edit of.
  var editedEntry: Entry?
  /// The unit that was chosen for the weight.
  let unit: WeightUnit
  let measurements: MeasurementEdits
  /// The note of new measurements, which have no weigh-in to hold it.
  var note: DiaryEvent?

  /// Returns what was saved, for History to reveal.
  func save(with operations: DiaryOperations) throws -> TimelineItem.ID? {
    if let weighIn, let editedEntry {
      return .entry(
        try operations.saveEdit(of: editedEntry, as: weighIn, measurements: measurements))
    }
    if let weighIn {
      return .entry(try operations.add(weighIn, measurements: measurements.typed, chosenUnit: unit))
    }
    guard measurements.originalIDs.isEmpty else {
      try operations.save(measurements)
      let kept = measurements.originalIDs.first { !measurements.removed.contains($0) }
      return kept.map(TimelineItem.ID.record)
    }
    var values: [any RecordValue] = measurements.typed
    if let note { values.append(note) }
    return try operations.add(all: values).value.first.map(TimelineItem.ID.record)
  }
}
