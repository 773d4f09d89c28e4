import HealthBeatModel
import HealthBeatScales

/// Names a waiting reading on this computer. It is written as an `EntryID` is.
package struct ReadingID: Hashable, Sendable, LosslessStringConvertible {
  private let id: RecordID

  package init?(_ text: String) {
    guard let id = RecordID(text) else { return nil }
    self.id = id
  }

  init(of reading: ScaleReading) {
    id = reading.derivedID("at \((reading.clock ?? reading.moment).unixSeconds)")
  }

  package var description: String { id.description }
}

// Every computer that hears a weigh-in gives it the same entry id, so sync makes one entry of it,
// and a diary that has deleted the entry knows it again. Stored diaries depend on these texts.
extension ScaleReading {
  private static let secondsPerDay = 86_400

  /// Returns the id for this reading's entry, or nil if the weigh-in has been saved before.
  /// `firstVersion` returns the entry that was first saved under an id, in anyone's diary.
  ///
  /// A scale's clock tells its weigh-ins apart. Without one, the id goes by the day in UTC and by how
  /// many weigh-ins of that day had the very same weight.
  func unusedEntryID(firstVersion: (EntryID) throws -> WeighIn?) rethrows -> EntryID? {
    if let clock {
      let id = entryID("at \(clock.unixSeconds)")
      return try firstVersion(id) == nil ? id : nil
    }
    let seconds = moment.unixSeconds
    let days = [-repeatSeconds, 0, repeatSeconds].map { (seconds + $0) / Self.secondsPerDay }
    var unusedID: EntryID?
    for day in Set(days) {
      var count = 0
      while let earlier = try firstVersion(entryID("on \(day) \(count)")) {
        if isRepeat(ofWeighInAt: earlier.moment.unixSeconds) { return nil }
        count += 1
      }
      if day == seconds / Self.secondsPerDay { unusedID = entryID("on \(day) \(count)") }
    }
    return unusedID
  }

  /// Whether a weigh-in of the same weight, at this instant, is this one.
  func isRepeat(ofWeighInAt unixSeconds: Int) -> Bool {
    abs(moment.unixSeconds - unixSeconds) <= repeatSeconds
  }

  /// Three minutes cover a scale's repeats, and two computers' clocks that differ a little.
  private var repeatSeconds: Int { mayBeOld ? Self.secondsPerDay : 180 }

  private func entryID(_ when: String) -> EntryID { EntryID(bits: derivedID(when).bits) }

  fileprivate func derivedID(_ when: String) -> RecordID {
    RecordID(derivedFrom: "scale \(address) \(weight.storedText) \(when)")
  }
}
