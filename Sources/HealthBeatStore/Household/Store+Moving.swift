import HealthBeatModel

/// What a move did. Undoing either change undoes both.
package struct MovedWeighIn: Sendable {
  /// The weigh-in's id in the diary that it went to.
  package let id: EntryID
  /// Nil if that diary had the weigh-in already.
  package let addition: ChangeID?
  package let removal: ChangeID?
}

/// The change that a move made in one of its two diaries.
private struct MoveHalf {
  let store: Store
  let change: Change
  let entry: Entry

  /// Whether reversing the change puts the weigh-in into this diary.
  func gains(on direction: ReversalDirection) -> Bool {
    (change.kind == .moveOut) == (direction == .undo)
  }

  func reverse(_ direction: ReversalDirection) throws -> Reversal? {
    try direction == .undo ? store.undo(change.id) : store.redo(change.id)
  }
}

// Two diaries cannot share a transaction. So the one that gains the weigh-in always commits first,
// and a crash leaves the weigh-in in both and never in neither.
extension Store {
  /// Moves a weigh-in and its measurements to another diary. They keep their ids, so moving them again
  /// after a crash, or on a second computer, doubles nothing.
  package func move(_ id: EntryID, to other: Store) throws -> MovedWeighIn {
    var arrival: (value: EntryID, change: ChangeID?)?
    do {
      let removal = try change(.moveOut) { writer in
        let weighIn = try writer.database.weighIn(id)
        let measurements = try writer.database.measurements(takenWith: [id])
        arrival = try other.takeIn(weighIn, at: id, measurements: measurements)
        try writer.deleteWithMeasurements([id])
      }
      return MovedWeighIn(
        id: arrival?.value ?? id, addition: arrival?.change, removal: removal.change)
    } catch {
      // If this fails too, the weigh-in is in both diaries.
      if let addition = arrival?.change, (try? holds(id)) == true { _ = try? other.undo(addition) }
      throw error
    }
  }

  /// Undoes or redoes a change, by default the one whose turn it is. If that is half of a move, the
  /// other half is reversed too. Returns nil if there is nothing to reverse.
  package func reverseWithOtherHalf(_ id: ChangeID?, _ direction: ReversalDirection) throws
    -> Reversal?
  {
    let own = try read { database in
      let table = database.changeTable
      let change = try direction == .undo ? table.changeToUndo(id) : table.changeToRedo(id)
      return try change.flatMap { try half(of: $0, in: database) }
    }
    guard let own = own ?? nil else { return try direction == .undo ? undo(id) : redo(id) }

    let others = try everyonesStores().filter { $0.files.person != files.person }
    guard let other = others.lazy.compactMap({ try? $0.otherHalf(of: own, direction) }).first else {
      // After a crash the other half may be reversed already.
      let isSafe =
        own.gains(on: direction) || others.contains { (try? $0.holds(own.entry.id)) == true }
      guard isSafe else { throw MoveCannotBeReversed() }
      return try own.reverse(direction)
    }
    let (gaining, losing) = own.gains(on: direction) ? (own, other) : (other, own)
    let gain = try gaining.reverse(direction)
    guard try gaining.store.holds(gaining.entry.id) else { throw MoveCannotBeReversed() }
    let loss = try losing.reverse(direction)
    return own.gains(on: direction) ? gain?.counting(loss) : loss?.counting(gain)
  }

  private func takeIn(_ weighIn: WeighIn, at id: EntryID, measurements: [StoredRecord]) throws
    -> (value: EntryID, change: ChangeID?)
  {
    try change(.moveIn) { writer in
      // Two people's diaries can have one imported row, which one of them has edited since.
      let present = try writer.database.entryTable.lineage(of: id).content
      let keepsIDs = present == nil || present == weighIn
      var generator = SystemRandomNumberGenerator()
      let newID = keepsIDs ? id : .random(using: &generator)
      try writer.put(weighIn, at: newID)
      for measurement in measurements {
        var record = measurement.content
        record.attach(to: newID, at: weighIn.moment)
        try writer.put(record, at: keepsIDs ? measurement.id : .random(using: &generator))
      }
      return newID
    }
  }

  private func holds(_ id: EntryID) throws -> Bool {
    try read { try $0.entryTable.lineage(of: id).content != nil } ?? false
  }

  /// Returns nil unless the change is half of a move.
  private func half(of change: Change, in database: Database) throws -> MoveHalf? {
    guard change.kind == .moveIn || change.kind == .moveOut else { return nil }
    let revisions = try database.entryTable.revisions(
      after: change.start.entries, until: change.end.entries)
    return revisions.first.map { MoveHalf(store: self, change: change, entry: $0.entry) }
  }

  /// Returns this diary's latest half of a move of the same weigh-in that is still to be reversed.
  private func otherHalf(of own: MoveHalf, _ direction: ReversalDirection) throws -> MoveHalf? {
    let kind: ChangeKind = own.change.kind == .moveIn ? .moveOut : .moveIn
    let halves = try read { database in
      try database.changeTable.changes(of: kind, undone: direction == .redo).compactMap {
        try half(of: $0, in: database)
      }
    }
    return halves?.first { $0.entry.weighIn == own.entry.weighIn }
  }
}

/// One of a move's two diaries has changed, so that undoing or redoing it would lose the weigh-in.
package struct MoveCannotBeReversed: Error {}
