import HealthBeatModel
import HealthBeatScales
import HealthBeatStore
import Platform

/// A scale's reading that has become a weigh-in.
package struct SavedReading: Sendable {
  package let address: BluetoothAddress
  package let person: Person
  package let id: EntryID
  package let weighIn: WeighIn
  package let measurements: [Measurement]
  /// The unit of the person's diary.
  package let unit: WeightUnit
  /// What `undo(_:)` takes, in the person's diary.
  package let change: ChangeID
  /// What went wrong after the save, such as a failed backup.
  package let warnings: [SaveWarning]
}

/// What became of a new reading.
package enum ReadingOutcome: Sendable {
  case saved(SavedReading)
  case waiting(WaitingReading)
}

// A reading is first written to a file of its own, and only then looked at. A diary that is locked
// or damaged, or a program that is killed, therefore loses none.
extension ScaleOperations {
  /// Puts a reading safely on the disk, for `deliver` to find. One that has been here before, or
  /// that is not from an added scale, is dropped.
  package func receive(_ reading: ScaleReading) throws {
    try withLock {
      guard var stored = files.scale(at: reading.address), !stored.isRemoved else { return }
      if reading.clock == nil, let last = stored.lastReading, last.weight == reading.weight,
        reading.mayBeOld || reading.isRepeat(ofWeighInAt: last.unixSeconds)
      {
        return
      }
      let waiting = WaitingReading(arriving: reading)
      guard !files.isWaitingOrDiscarded(waiting.id) else { return }
      try files.save(waiting)
      guard reading.clock == nil else { return }
      stored.lastReading = (reading.weight, reading.moment.unixSeconds)
      try files.save(stored)
    }
  }

  /// Gives each received reading to the one person whose trend it fits, or leaves it waiting for
  /// someone to say whose it is. If this throws, the rest are there for the next call.
  package func deliver(reporting report: (ReadingOutcome) -> Void) throws {
    var arrived = try files.waiting().filter { $0.reason == .notSaved }
    guard !arrived.isEmpty else { return }
    let people = try household.people()
    // An empty diary takes any reading, and a scale's memory is the whole household's. The newest
    // is the likeliest to be from the person who has just added the scale.
    if try isAloneWithEmptyDiary(people) { arrived.reverse() }
    for id in arrived.map(\.id) {
      // Another program may have dealt with it meanwhile.
      let outcome = try withLock { () -> ReadingOutcome? in
        guard let waiting = files.waiting(id), waiting.reason == .notSaved else { return nil }
        return try deliver(waiting, among: people)
      }
      if let outcome { report(outcome) }
    }
  }

  /// Returns the readings that wait, oldest first. Those that another computer has saved meanwhile
  /// wait no longer.
  package func waitingReadings() throws -> [WaitingReading] {
    try files.waiting().filter { waiting in
      // While a diary cannot be read, the reading is still shown.
      guard (try? unusedEntryID(for: waiting.reading) == nil) == true else { return true }
      try? files.removeWaiting(waiting.id)
      return false
    }
  }

  /// Returns the people whose trend a reading fits, the nearest first.
  package func candidates(for reading: ScaleReading) throws -> [Person] {
    try fit(of: reading, among: household.people()).candidates
  }

  /// Saves a waiting reading in a person's diary. `moment` takes the place of the reading's own.
  package func assign(_ id: ReadingID, to person: PersonID, at moment: Moment? = nil) throws
    -> SavedReading
  {
    let person = try household.person(person)
    return try withLock {
      guard let waiting = files.waiting(id) else { throw ScaleError.notWaiting(id) }
      guard let saved = try save(waiting, for: person, at: moment) else {
        throw ScaleError.alreadySaved
      }
      return saved
    }
  }

  /// Drops a waiting reading for good, as one would a guest's.
  package func discard(_ id: ReadingID) throws {
    guard files.waiting(id) != nil else { throw ScaleError.notWaiting(id) }
    try withLock { try files.discard(id) }
  }

  // MARK: Whose it is

  private func deliver(_ arrived: WaitingReading, among people: [Person]) throws -> ReadingOutcome?
  {
    guard try unusedEntryID(for: arrived.reading) != nil else {
      try files.removeWaiting(arrived.id)
      return nil
    }
    var waiting = arrived
    waiting.reason = .undated
    if arrived.reading.isDated {
      let isFirst = try isAloneWithEmptyDiary(people)
      switch isFirst ? .one(people[0]) : try fit(of: arrived.reading, among: people) {
      case .one(let person): return try save(arrived, for: person).map(ReadingOutcome.saved)
      case .nobody: waiting.reason = .fitsNobody
      case .several: waiting.reason = .fitsSeveral
      }
    }
    try files.save(waiting)
    return .waiting(waiting)
  }

  private func isAloneWithEmptyDiary(_ people: [Person]) throws -> Bool {
    try people.count == 1 && operations(for: people[0].id).diary().history.isEmpty
  }

  private func fit(of reading: ScaleReading, among people: [Person]) throws -> WeightFit<Person> {
    var trends: [PersonID: Trend] = [:]
    for person in people { trends[person.id] = try operations(for: person.id).diary().trend }
    return WeightFit(of: reading.weight, on: reading.moment.date, among: people) {
      trends[$0.id] ?? Trend(History(), method: .adaptive)
    }
  }

  // MARK: Saving once

  /// Returns nil if anyone's diary has the weigh-in, or had it and deleted it.
  private func unusedEntryID(for reading: ScaleReading) throws -> EntryID? {
    let present = try household.peopleAsLastSeen().map { operations(for: $0.id) }
    let removed = try household.removedPeople().map { operations(for: $0.id) }
    // A scale may give one weigh-in slightly different times, in its broadcasts and in its memory.
    let day = reading.moment.date
    for diary in present where reading.isDated && reading.clock != nil {
      let isThere = try diary.diary().history[day - 1...day + 1].contains { entry in
        entry.created.isFromScale && entry.weight == reading.weight
          && reading.isRepeat(ofWeighInAt: entry.moment.unixSeconds)
      }
      if isThere { return nil }
    }
    return try reading.unusedEntryID { id in
      try present.compactMap { try $0.store.firstVersion(of: id) }.first
        ?? removed.compactMap { try? $0.store.firstVersion(of: id) }.first
    }
  }

  /// Moves a waiting reading into a diary. Returns nil if it had been saved before.
  private func save(_ waiting: WaitingReading, for person: Person, at chosen: Moment? = nil) throws
    -> SavedReading?
  {
    let reading = waiting.reading
    let diary = operations(for: person.id)
    let moment = chosen ?? reading.moment
    var weighIn = reading.weighIn
    weighIn.moment = moment
    // A value that is absurd for its kind is left out, and costs the weight nothing.
    let measurements = MeasurementKind.builtIn.compactMap { kind in
      reading.composition.measurements[kind].flatMap {
        try? Measurement(kind, thousandths: $0, unit: kind.metricUnit, at: moment)
      }
    }
    let unit = try diary.diary().unit
    guard let id = try unusedEntryID(for: reading),
      let change = try diary.store.addFromScale(weighIn, at: id, measurements: measurements)
    else {
      try files.removeWaiting(waiting.id)
      return nil
    }
    // The weigh-in is saved. If its file stays behind, it is known for a repeat later.
    try? files.removeWaiting(waiting.id)
    return SavedReading(
      address: reading.address, person: person, id: id, weighIn: weighIn,
      measurements: measurements, unit: unit, change: change, warnings: diary.saveWarnings)
  }
}
