import HealthBeatModel
import Platform

extension Store {
  /// Returns an entry as it was first saved, even if it has been changed or deleted since. Nil if
  /// the diary has never had it.
  package func firstVersion(of id: EntryID) throws -> WeighIn? {
    try read { try $0.entryTable.lineage(of: id).revisions.min()?.entry.weighIn } ?? nil
  }

  /// Adds a scale's reading as one change, under ids that every computer derives alike. Returns nil,
  /// and adds nothing, if the diary has or ever had that entry.
  package func addFromScale(_ weighIn: WeighIn, at id: EntryID, measurements: [Measurement]) throws
    -> ChangeID?
  {
    try change(.add) { writer in
      guard try writer.addFromScale(weighIn, at: id, as: Revision.self) else { return }
      for var measurement in measurements {
        measurement.weighIn = id
        let recordID = RecordID(derivedFrom: "scale \(id) \(measurement.kind.name)")
        try writer.addFromScale(Record(measurement), at: recordID, as: RecordRevision.self)
      }
    }.change
  }
}

extension Writer {
  /// Returns false if the id has been used.
  @discardableResult
  fileprivate func addFromScale<Stored: StoredRevision>(
    _ content: Stored.Content, at id: Stored.Item.ID, as type: Stored.Type
  ) throws -> Bool {
    let lineage = try RevisionTable<Stored>(database: database).lineage(of: id)
    guard lineage.revisions.isEmpty else { return false }
    let stamp = Stamp(clock: Stamp.earliestOrdinaryClock, device: clock.device)
    let item = Stored.Item(id: id, created: stamp, content: try Stored.storable(content))
    try append([Stored(item: item, stamp: stamp, parent: nil, isDeletion: false)], to: lineage)
    return true
  }
}

extension DiaryFiles {
  /// The folder of this computer's scales, which the whole household shares.
  package var scalesFolder: String { household.folder + "/scales" }

  /// Runs `body` while no other program changes the scales or saves one of their readings.
  package func withScalesLock<Value>(timeout: Double, _ body: () throws -> Value) throws -> Value {
    try Files.makeFolder(scalesFolder)
    return try withLock(on: scalesFolder, timeout: timeout, body)
  }
}
