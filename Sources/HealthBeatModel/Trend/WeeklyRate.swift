import Glibc

/// A day's first weigh-in, which the trend does not take for an outlier.
struct TrustedReading {
  let date: LocalDate
  let kilograms: Double
}

/// How fast weight is changing, and how sure that is.
public struct WeeklyRate: Equatable, Sendable {
  public let kilograms: Double
  /// The standard error.
  public let errorKilograms: Double
  /// The average of the weights that the rate was fitted to.
  package let bodyKilograms: Double

  /// Whether the rate is more than two standard errors from zero, and so unlikely to be chance.
  public var isClear: Bool { abs(kilograms) > 2 * errorKilograms }
}

// The rate now: a least-squares slope in which newer readings count more.
extension WeeklyRate {
  /// A rate needs this many recent readings.
  static let fewestReadings = 4
  /// A rate needs this many days between its first reading and its last.
  package static let shortestSpanDays = 7

  /// A reading counts 1/e as much after this many days, unless the person weighs seldom.
  private static let usualFadeDays = 12.0
  /// For someone who seldom weighs in, a reading counts 1/e as much after this many times their
  /// usual gap between weigh-ins.
  private static let fadeGaps = 1.5
  /// A reading is left out once its age is this many times the fade time.
  private static let mostFades = 5.0
  private static let mostReadings = Int(mostFades * usualFadeDays)
  /// How much a reading counts at each age in days, worked out once for the usual case.
  private static let usualFading = (0..<mostReadings).map { exp(-Double($0) / usualFadeDays) }

  /// Returns nil if the readings, which are oldest first, are too few or too close together.
  init?(of readings: [TrustedReading], on today: LocalDate) {
    guard readings.count >= Self.fewestReadings else { return nil }
    let fadeDays = Self.fadeDays(usualGap: Self.medianOfLastThreeGaps(in: readings))
    let recent = readings.suffix(Self.mostReadings).drop {
      Double(today - $0.date) >= Self.mostFades * fadeDays
    }
    guard recent.count >= Self.fewestReadings, let first = recent.first, let last = recent.last,
      last.date - first.date >= Self.shortestSpanDays
    else { return nil }
    var fit = LineFit(origin: last)
    let usualFading = fadeDays == Self.usualFadeDays ? Self.usualFading : nil
    for reading in recent {
      let age = today - reading.date
      fit.add(reading, share: usualFading?[age] ?? exp(-Double(age) / fadeDays))
    }
    self = fit.weeklyRate
  }

  /// How many days old a reading may be and still count, for someone whose weigh-ins are usually
  /// `usualGap` days apart.
  static func reachDays(usualGap: Int) -> Int { Int(mostFades * fadeDays(usualGap: usualGap)) }

  private static func fadeDays(usualGap: Int) -> Double {
    max(usualFadeDays, fadeGaps * Double(usualGap))
  }

  private static func medianOfLastThreeGaps(in readings: [TrustedReading]) -> Int {
    let last = readings.count - 1
    let newest = readings[last].date - readings[last - 1].date
    let middle = readings[last - 1].date - readings[last - 2].date
    let oldest = readings[last - 2].date - readings[last - 3].date
    return oldest.clamped(to: min(newest, middle)...max(newest, middle))
  }
}

/// A weighted least-squares line through readings, which are added one at a time.
struct LineFit {
  /// The standard error is multiplied by this. Water weight carries over from day to day, so the
  /// readings hold less information than independent ones would.
  private static let errorWidening = 1.5
  /// The scatter is taken to be at least this share of the body's weight: 0.25 kg at 80 kg.
  private static let leastScatterShare = 1.0 / 320

  /// Days and weights are counted from this reading, which keeps the sums small and exact.
  private let origin: TrustedReading
  // Weighted sums over the readings, where x is days and y is kilograms. For example, `sumXY` adds
  // up share × x × y, and `sum` adds up the shares alone.
  private var sum = 0.0
  private var sumX = 0.0
  private var sumY = 0.0
  private var sumXX = 0.0
  private var sumXY = 0.0
  private var sumYY = 0.0
  // The same with the square of each share, for the standard error.
  private var squaredSum = 0.0
  private var squaredSumX = 0.0
  private var squaredSumXX = 0.0

  init(origin: TrustedReading) { self.origin = origin }

  /// `share` is how much the reading counts beside the others.
  mutating func add(_ reading: TrustedReading, share: Double = 1) {
    let x = Double(reading.date - origin.date)
    let y = reading.kilograms - origin.kilograms
    sum += share
    sumX += share * x
    sumY += share * y
    sumXX += share * x * x
    sumXY += share * x * y
    sumYY += share * y * y
    squaredSum += share * share
    squaredSumX += share * share * x
    squaredSumXX += share * share * x * x
  }

  /// The line's slope. It needs readings on at least two days.
  var weeklyRate: WeeklyRate {
    let meanX = sumX / sum
    let meanY = sumY / sum
    let varianceX = sumXX / sum - meanX * meanX
    let slope = (sumXY / sum - meanX * meanY) / varianceX

    let unexplained = max(0, sumYY / sum - meanY * meanY - slope * slope * varianceX)
    let effectiveCount = sum * sum / squaredSum
    let measuredScatter = (unexplained * effectiveCount / max(effectiveCount - 2, 1)).squareRoot()
    let bodyKilograms = origin.kilograms + meanY
    let scatter = max(measuredScatter, bodyKilograms * Self.leastScatterShare)

    let squaredLeverage = squaredSumXX - 2 * meanX * squaredSumX + meanX * meanX * squaredSum
    let error = scatter * max(0, squaredLeverage).squareRoot() / (sum * varianceX)
    return WeeklyRate(
      kilograms: 7 * slope, errorKilograms: 7 * Self.errorWidening * error,
      bodyKilograms: bodyKilograms)
  }
}
