import HealthBeatModel

/// The weigh-ins of one day, indexed by minute and weight. It finds a near match without comparing
/// every pair, so that even a day with thousands of rows is checked quickly.
struct SameDayIndex {
  /// The file number under which the diary's own entries are inserted.
  static let diary = -1

  /// Weights this close match. The tiny addition keeps a difference of exactly 0.03 within it.
  private static let toleranceKilograms = 0.03 + 1e-9

  enum TimeKey: Hashable {
    /// The minute that the clock on the wall showed.
    case minuteOfDay(Int)
    /// The minute since 1970 in UTC, for a weigh-in that has an offset.
    case instant(minute: Int)
    /// Holds the weigh-ins that have only a date.
    case noTime
    /// Holds every weigh-in, with or without a time.
    case anyTime

    init(clockOf moment: Moment) {
      self = moment.time.map { .minuteOfDay($0.secondOfDay / 60) } ?? .noTime
    }

    init?(instantOf moment: Moment) {
      guard moment.time != nil, moment.utcOffset != nil else { return nil }
      self = .instant(minute: Int((Double(moment.unixSeconds) / 60).rounded(.down)))
    }
  }

  private struct Bucket: Hashable {
    let time: TimeKey
    /// The weight divided by the tolerance. All the weights in one band match each other.
    let weightBand: Int
  }

  private struct Known {
    let kilograms: Double
    let original: Original
  }

  /// The lightest and heaviest weigh-in of each bucket, by the number of the file that they came
  /// from. If any weigh-in of the bucket matches, one of these two does.
  private var extremes: [Bucket: [Int: (lightest: Known, heaviest: Known)]] = [:]

  mutating func insert(_ weighIn: WeighIn, as original: Original, fileNumber: Int) {
    let known = Known(kilograms: weighIn.weight.kilograms, original: original)
    let times = [TimeKey(clockOf: weighIn.moment), TimeKey(instantOf: weighIn.moment), .anyTime]
    for case let time? in times {
      let bucket = Bucket(time: time, weightBand: Self.band(of: known.kilograms))
      var pair = extremes[bucket]?[fileNumber] ?? (known, known)
      if known.kilograms < pair.lightest.kilograms { pair.lightest = known }
      if known.kilograms > pair.heaviest.kilograms { pair.heaviest = known }
      extremes[bucket, default: [:]][fileNumber] = pair
    }
  }

  /// Returns the weigh-in of the diary or of another file that is nearest to a weight at this time,
  /// if it is near enough.
  func match(for weight: Weight, at time: TimeKey, outsideFile fileNumber: Int) -> Original? {
    let kilograms = weight.kilograms
    let ownBand = Self.band(of: kilograms)
    var best: (gap: Double, original: Original)?
    for band in (ownBand - 1)...(ownBand + 1) {
      let pairs = extremes[Bucket(time: time, weightBand: band)] ?? [:]
      for (file, pair) in pairs where file != fileNumber {
        for known in [pair.lightest, pair.heaviest] {
          let candidate = (gap: abs(known.kilograms - kilograms), original: known.original)
          guard candidate.gap <= Self.toleranceKilograms else { continue }
          if best.map({ candidate < $0 }) ?? true { best = candidate }
        }
      }
    }
    return best?.original
  }

  private static func band(of kilograms: Double) -> Int { Int(kilograms / toleranceKilograms) }
}
