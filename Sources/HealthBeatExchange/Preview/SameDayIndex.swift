import HealthBeatModel

/// The weigh-ins of one day, indexed by minute and weight. It finds a near match without comparing
/// every pair, so that even a day with thousands of rows is checked quickly.
struct SameDayIndex {
  /// The file number under which the diary's own entries are inserted.
  static let diary = -1

  /// Weights this close match. The tiny addition keeps a difference of exactly 0.03 within it.
  private static let toleranceKilograms = 0.03 + 1e-9

  private enum TimeKey: Hashable {
    case minuteOfDay(Int)
    /// Holds the weigh-ins that have only a date.
    case noTime
    /// Holds every weigh-in, with or without a time.
    case anyTime
  }

  private struct Bucket: Hashable {
    let time: TimeKey
    /// The weight divided by the tolerance. A match is in the same band or a neighbouring one.
    let weightBand: Int
  }

  /// The lowest and highest kilograms in each bucket, by the number of the file that they came
  /// from.
  private var weightRanges: [Bucket: [Int: ClosedRange<Double>]] = [:]

  mutating func insert(_ weighIn: WeighIn, fileNumber: Int) {
    let kilograms = weighIn.weight.kilograms
    for time in [Self.timeKey(of: weighIn), .anyTime] {
      let bucket = Bucket(time: time, weightBand: Self.band(of: kilograms))
      let range = weightRanges[bucket]?[fileNumber] ?? kilograms...kilograms
      let widened = min(range.lowerBound, kilograms)...max(range.upperBound, kilograms)
      weightRanges[bucket, default: [:]][fileNumber] = widened
    }
  }

  /// Whether the diary or another file has nearly this weight in the same minute. A weigh-in with
  /// no time matches one at any time.
  func hasMatch(for weighIn: WeighIn, outsideFile fileNumber: Int) -> Bool {
    let kilograms = weighIn.weight.kilograms
    let nearWeights = (kilograms - Self.toleranceKilograms)...(kilograms + Self.toleranceKilograms)
    let ownBand = Self.band(of: kilograms)
    let ownTime = Self.timeKey(of: weighIn)
    let times: [TimeKey] = ownTime == .noTime ? [.anyTime] : [ownTime, .noTime]
    for time in times {
      for band in (ownBand - 1)...(ownBand + 1) {
        let ranges = weightRanges[Bucket(time: time, weightBand: band)] ?? [:]
        let isMatch = ranges.contains { file, range in
          file != fileNumber && range.overlaps(nearWeights)
        }
        if isMatch { return true }
      }
    }
    return false
  }

  private static func band(of kilograms: Double) -> Int { Int(kilograms / toleranceKilograms) }

  private static func timeKey(of weighIn: WeighIn) -> TimeKey {
    guard let time = weighIn.moment.time else { return .noTime }
    return .minuteOfDay(time.secondOfDay / 60)
  }
}
