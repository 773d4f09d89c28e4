import HealthBeatModel

/// A person's answers that decide how files are read. Changing one means reading the files again.
package struct ReadingOptions: Equatable, Sendable {
  /// The encoding of tables and JSON files. If it is nil, each file's encoding is detected.
  package var encoding: TextEncoding?
  /// Of two choices for one column, the later holds.
  package var columns: [ColumnChoice]
  /// The kinds of measurement that the user defined. A column with the name of one holds it.
  package var ownKinds: [MeasurementKind]

  package init(
    encoding: TextEncoding? = nil, columns: [ColumnChoice] = [], ownKinds: [MeasurementKind] = []
  ) {
    self.encoding = encoding
    self.columns = columns
    self.ownKinds = ownKinds
  }
}
