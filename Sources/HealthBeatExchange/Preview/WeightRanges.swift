import HealthBeatModel

/// Tells apart people who share a scale, by their weights alone.
///
/// The readings are strung into tracks, each of which looks like one body's weight. Two tracks are
/// different people only if they take turns again and again, with a wide gap between them. One
/// person's loss or a baby's growth never takes turns with itself, and typing slips are too few.
enum WeightRanges {
  /// How many of the most recently continued tracks a reading may join.
  private static let openTrackLimit = 12
  /// How many of the longest tracks are compared. The readings of the others join the nearest person.
  private static let comparedTrackLimit = 100

  /// Returns each person's indices among some weigh-ins, which must be sorted by time. The person
  /// with the longest track comes first. The result is empty unless there are plainly several people.
  static func people(among weighIns: [WeighIn]) -> [[Int]] {
    let readings = weighIns.enumerated().map { Reading($1, index: $0) }
    let tracks = tracks(of: readings).sorted { $0.readings.count > $1.readings.count }
    var people: [Track] = []
    var strays = tracks.dropFirst(comparedTrackLimit).flatMap(\.readings)
    for track in tracks.prefix(comparedTrackLimit) {
      let comparisons = people.map { Comparison(of: track, with: $0) }
      // A long track that runs beside nobody's is taken for someone's return after a break.
      let isReturn = track.isLong && !comparisons.contains(where: \.takesTurns)
      let candidates = comparisons.indices.filter { isReturn || comparisons[$0].isSameBody }
      let nearest = candidates.min { comparisons[$0].usualRatio < comparisons[$1].usualRatio }
      if let nearest {
        people[nearest].add(track.readings)
      } else if people.isEmpty || comparisons.contains(where: \.isAnotherBody) {
        people.append(track)
      } else {
        strays += track.readings
      }
    }
    let isPlain = strays.count * 4 < readings.count && !people.contains(where: \.isErratic)
    guard people.count > 1, isPlain else { return [] }

    var indices = people.map { $0.readings.map(\.index) }
    for stray in strays {
      let ratios = people.map { stray.ratio(to: $0.reading(nearest: stray)) }
      let nearest = ratios.indices.min { ratios[$0] < ratios[$1] } ?? 0
      indices[nearest].append(stray.index)
    }
    return indices.map { $0.sorted() }
  }

  /// Each reading continues the open track whose last weight is nearest, if it can.
  private static func tracks(of readings: [Reading]) -> [Track] {
    var tracks: [Track] = []
    // The most recently continued track comes last.
    var openTracks: [(number: Int, end: Reading)] = []
    for reading in readings {
      var nearest: (place: Int, ratio: Double)?
      for (place, open) in openTracks.enumerated() where open.end.agrees(with: reading) {
        let ratio = open.end.ratio(to: reading)
        if ratio <= nearest?.ratio ?? .infinity { nearest = (place, ratio) }
      }
      let number = nearest.map { openTracks.remove(at: $0.place).number } ?? tracks.count
      if number == tracks.count { tracks.append(Track()) }
      tracks[number].readings.append(reading)
      openTracks.append((number, reading))
      if openTracks.count > openTrackLimit { openTracks.removeFirst() }
    }
    return tracks
  }
}

private struct Reading {
  /// One body's weights agree within 5%, plus 0.2% for each day between them, up to 25%.
  private static let sameDayRatio = 1.05
  private static let extraRatioPerDay = 0.002
  private static let greatestRatio = 1.25
  /// A small body grows faster than that, and is weighed less exactly.
  private static let sameDayKilograms = 1.0
  private static let extraKilogramsPerDay = 0.03
  private static let greatestKilograms = 5.0

  /// Its place among all the readings, which are in order of time.
  let index: Int
  let dayNumber: Int
  let kilograms: Double

  init(_ weighIn: WeighIn, index: Int) {
    self.index = index
    dayNumber = weighIn.moment.date.dayNumber
    kilograms = weighIn.weight.kilograms
  }

  /// The heavier of the two weights divided by the lighter.
  func ratio(to other: Reading) -> Double {
    max(kilograms, other.kilograms) / min(kilograms, other.kilograms)
  }

  func agrees(with other: Reading) -> Bool {
    let days = Double(abs(dayNumber - other.dayNumber))
    let allowedRatio = min(Self.greatestRatio, Self.sameDayRatio + Self.extraRatioPerDay * days)
    let allowedKilograms = min(
      Self.greatestKilograms, Self.sameDayKilograms + Self.extraKilogramsPerDay * days)
    return ratio(to: other) <= allowedRatio || abs(kilograms - other.kilograms) <= allowedKilograms
  }
}

/// Some readings in order of time. It is never empty once it is built.
private struct Track {
  /// Of a longer track, this many readings are looked at, evenly spread.
  private static let sampleSize = 500

  var readings: [Reading] = []

  /// Whether it has more readings than typing slips would put together.
  var isLong: Bool { readings.count >= 8 }

  var samplePlaces: some Sequence<Int> {
    stride(from: 0, to: readings.count, by: readings.count / Self.sampleSize + 1)
  }

  /// The usual change from one reading to the next, as a share of the weight.
  var usualStep: Double {
    median(of: samplePlaces.dropFirst().map { readings[$0].ratio(to: readings[$0 - 1]) - 1 })
  }

  /// Whether more than one reading in ten jumps away from the one before it.
  var isErratic: Bool {
    let jumps = zip(readings, readings.dropFirst()).count { !$0.agrees(with: $1) }
    return jumps > 1 && jumps * 10 > readings.count
  }

  mutating func add(_ others: [Reading]) {
    readings = (readings + others).sorted { $0.index < $1.index }
  }

  /// How many of this track's readings come before another reading.
  func place(of reading: Reading) -> Int { readings.partitionPoint { $0.index >= reading.index } }

  func reading(nearest other: Reading) -> Reading {
    let place = place(of: other)
    let before = readings[max(0, place - 1)]
    let after = readings[min(place, readings.count - 1)]
    return other.dayNumber - before.dayNumber <= after.dayNumber - other.dayNumber ? before : after
  }
}

/// How a track lies beside the readings of a person.
private struct Comparison {
  /// A track must come between the person's readings at this many places, or share this many days
  /// with them, to take turns with them.
  private static let leastTurns = 3
  /// The gap must be this many times as wide as the usual step within either.
  private static let leastGapInSteps = 6.0
  /// A misplaced decimal mark, or pounds for kilograms, gives these ratios.
  private static let slipRatios = [10, 1 / WeightUnit.pounds.kilogramsPerStoredUnit]

  /// The median ratio of the track's weights to the person's nearest in time.
  let usualRatio: Double
  let takesTurns: Bool
  let isSameBody: Bool
  let isAnotherBody: Bool

  init(of track: Track, with person: Track) {
    let sample = track.samplePlaces.map { track.readings[$0] }
    let pairs = sample.map { ($0, person.reading(nearest: $0)) }
    let usualRatio = median(of: pairs.map { $0.ratio(to: $1) })
    let agreeingCount = pairs.count { $0.agrees(with: $1) }
    let places = Set(sample.map(person.place(of:)))

    let sharedDays = Set(pairs.filter { $0.dayNumber == $1.dayNumber }.map(\.0.dayNumber))
    let takesTurns = max(places.count, sharedDays.count) >= Self.leastTurns
    let hasWideGap =
      agreeingCount * 10 <= pairs.count
      && usualRatio - 1 >= Self.leastGapInSteps * min(track.usualStep, person.usualStep)
    let count = track.readings.count
    let personsCountMeanwhile = (places.max() ?? 0) - (places.min() ?? 0)
    let isSlip = Self.slipRatios.contains { slip in
      pairs.count { abs($0.ratio(to: $1) / slip - 1) < 0.03 } * 2 > pairs.count
    }
    // A short track needs one reading for every three of the person's. A long one needs only one for
    // every 50 that they have in the same time.
    let isFrequent =
      count * 3 >= person.readings.count
      || (track.isLong && count * 50 >= personsCountMeanwhile && !isSlip)

    // A track that goes on where the person's readings end is theirs, however far it then moves.
    let ends = [track.readings[0], track.readings[count - 1]]
    let continues = !takesTurns && ends.contains { $0.agrees(with: person.reading(nearest: $0)) }
    self.usualRatio = usualRatio
    self.takesTurns = takesTurns
    isSameBody = continues || (takesTurns && !hasWideGap)
    isAnotherBody = takesTurns && hasWideGap && isFrequent
  }
}

/// Returns 0 if there are no values.
private func median(of values: [Double]) -> Double {
  values.isEmpty ? 0 : values.sorted()[values.count / 2]
}
