import HealthBeatModel

// A measurement that was taken with a weigh-in names it, and is at that weigh-in's moment. Moving
// the weigh-in therefore writes no record, and cannot conflict with a measurement's edit.
extension Database {
  /// Returns the measurements in the diary that were taken with these weigh-ins, including any of a
  /// kind that only a later release knows.
  func measurements(takenWith ids: Set<EntryID>) throws -> [StoredRecord] {
    guard let first = ids.first else { return [] }
    // SQLite passes over most rows, far more quickly than they could be read here.
    let clue = ids.count == 1 ? first.description : Record.weighInField
    let candidates = try recordTable.revisions(
      where: "shown AND instr(fields, ?)", [SQLValue(clue)])
    return candidates.map(\.item).filter { $0.content.weighIn.map(ids.contains) == true }
  }

  /// Returns where a weigh-in is, or where it last was if it is deleted. Returns nil for one that
  /// this diary has never had.
  func lastMoment(of id: EntryID) throws -> Moment? {
    try entryTable.lineage(of: id).current?.entry.moment
  }

  /// Returns the record as the diary shows it: a measurement is at the moment of its weigh-in.
  func placing(_ stored: StoredRecord) throws -> StoredRecord {
    guard let moment = try stored.content.weighIn.flatMap(lastMoment) else { return stored }
    var placed = stored
    placed.content.moment = moment
    return placed
  }
}
