import HealthBeatModel

/// Finds readings that are far from their neighbours in time, such as a typing slip or a second
/// person on the scale.
///
/// The readings are first strung into tracks, each of which looks like one person's weight. A
/// reading is unusual if two of its neighbours disagree with it and belong to a longer track.
/// Comparing with a median would not work: where two people take turns, it flags both or neither.
enum UnusualReadings {
  /// How many readings on each side count as neighbours.
  private static let neighbourCount = 6
  /// How many neighbours must disagree with a reading to make it unusual.
  private static let disagreementsNeeded = 2
  /// How many of the most recently continued tracks a reading may join.
  private static let openTrackLimit = 8
  /// A track is preferred if its last reading is at most this many days old.
  private static let recentDays = 30
  /// A track is preferred if its last weight is within this ratio of the reading's.
  private static let closeRatio = 1.05

  private struct TrackedReading {
    /// Two weights agree within 10%, plus 0.2% for each day between them, up to a factor of two.
    private static let sameDayRatio = 1.1
    private static let extraRatioPerDay = 0.002
    private static let greatestRatio = 2.0

    let dayNumber: Int
    let kilograms: Double
    /// The reading's index among the new weigh-ins. It is nil for an entry of the diary.
    let newIndex: Int?
    /// The number of its track. Tracks are numbered in the order in which they begin.
    var track = 0

    init(_ weighIn: WeighIn, newIndex: Int?) {
      dayNumber = weighIn.moment.date.dayNumber
      kilograms = weighIn.weight.kilograms
      self.newIndex = newIndex
    }

    /// The heavier of the two weights divided by the lighter.
    func ratio(to other: TrackedReading) -> Double {
      max(kilograms, other.kilograms) / min(kilograms, other.kilograms)
    }

    func agrees(with other: TrackedReading) -> Bool {
      let daysApart = Double(abs(dayNumber - other.dayNumber))
      let allowedRatio = Self.sameDayRatio + Self.extraRatioPerDay * daysApart
      return ratio(to: other) <= min(Self.greatestRatio, allowedRatio)
    }
  }

  /// Returns the indices of the unusual ones among some new weigh-ins, which must be sorted by
  /// time. The diary's entries serve as neighbours too.
  static func indices(among weighIns: [WeighIn], history: History) -> [Int] {
    var readings = merge(weighIns, with: history)
    let trackLengths = assignTracks(to: &readings)

    /// Of two tracks with the same length, the one that began first counts as the longer.
    func isLonger(_ track: Int, than other: Int) -> Bool {
      guard trackLengths[track] != trackLengths[other] else { return track < other }
      return trackLengths[track] > trackLengths[other]
    }

    return readings.indices.compactMap { position in
      let reading = readings[position]
      let window = (position - neighbourCount)..<(position + neighbourCount + 1)
      let disagreements = readings[window.clamped(to: readings.indices)].count { neighbour in
        isLonger(neighbour.track, than: reading.track) && !neighbour.agrees(with: reading)
      }
      return disagreements >= disagreementsNeeded ? reading.newIndex : nil
    }
  }

  /// Puts the new weigh-ins and the diary's entries into one list, in order of time.
  private static func merge(_ weighIns: [WeighIn], with history: History) -> [TrackedReading] {
    var readings: [TrackedReading] = []
    var entries = history[...]
    for (index, weighIn) in weighIns.enumerated() {
      while let entry = entries.first, entry.moment.sortKey <= weighIn.moment.sortKey {
        readings.append(TrackedReading(entry.weighIn, newIndex: nil))
        entries.removeFirst()
      }
      readings.append(TrackedReading(weighIn, newIndex: index))
    }
    return readings
      + entries.prefix(neighbourCount).map { TrackedReading($0.weighIn, newIndex: nil) }
  }

  /// Sets each reading's track, and returns the length of each track.
  private static func assignTracks(to readings: inout [TrackedReading]) -> [Int] {
    var trackLengths: [Int] = []
    // The last reading of each open track. The most recently continued track comes last.
    var trackEnds: [TrackedReading] = []
    for position in readings.indices {
      var reading = readings[position]

      /// Lower is better. A recent track is preferred, then a close one, then a long one. Length
      /// counts so that a track begun by one stray reading does not take over the main one.
      func rank(_ end: TrackedReading) -> (Int, Int, Int) {
        let isRecent = reading.dayNumber - end.dayNumber <= recentDays
        let isClose = end.ratio(to: reading) <= closeRatio
        return (isRecent ? 0 : 1, isClose ? 0 : 1, -trackLengths[end.track])
      }

      let agreeing = trackEnds.indices.filter { trackEnds[$0].agrees(with: reading) }
      if let best = agreeing.min(by: { rank(trackEnds[$0]) < rank(trackEnds[$1]) }) {
        reading.track = trackEnds.remove(at: best).track
        trackLengths[reading.track] += 1
      } else {
        reading.track = trackLengths.count
        trackLengths.append(1)
      }
      readings[position] = reading
      trackEnds.append(reading)
      if trackEnds.count > openTrackLimit { trackEnds.removeFirst() }
    }
    return trackLengths
  }
}
